func.func @stem(%image: tensor<1x224x224x3xf32>, %filter: tensor<7x7x3x64xf32>,
                %init: tensor<1x112x112x64xf32>) -> tensor<1x112x112x64xf32> {
  %c3 = arith.constant 3 : index
  %padded = tensor.pad %image low[0, %c3, %c3, 0] high[0, 3, 3, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    %zero = arith.constant 0.0 : f32
    tensor.yield %zero : f32
  } : tensor<1x224x224x3xf32> to tensor<1x230x230x3xf32>
  %conv = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>}
    ins(%padded, %filter : tensor<1x230x230x3xf32>, tensor<7x7x3x64xf32>)
    outs(%init : tensor<1x112x112x64xf32>) -> tensor<1x112x112x64xf32>
  return %conv : tensor<1x112x112x64xf32>
}

func.func @align(%features: tensor<112x112x60xf32>, %fill: f32) -> tensor<112x112x64xf32> {
  %aligned = tensor.pad %features low[0, 0, 0] high[0, 0, 4] {
  ^bb0(%h: index, %w: index, %c: index):
    tensor.yield %fill : f32
  } : tensor<112x112x60xf32> to tensor<112x112x64xf32>
  return %aligned : tensor<112x112x64xf32>
}
