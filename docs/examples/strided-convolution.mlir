// The first layer of a ResNet. With stride 2 the last window ends one row and
// one column before the padding does. `padlint check --diff` shows the fix.

func.func @stem(%image: tensor<1x224x224x3xf32>, %weights: tensor<7x7x3x64xf32>, %bias: tensor<1x112x112x64xf32>) -> tensor<1x112x112x64xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %image low[0, 3, 3, 0] high[0, 3, 3, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    tensor.yield %zero : f32
  } : tensor<1x224x224x3xf32> to tensor<1x230x230x3xf32>
  %features = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>}
      ins(%padded, %weights : tensor<1x230x230x3xf32>, tensor<7x7x3x64xf32>)
      outs(%bias : tensor<1x112x112x64xf32>) -> tensor<1x112x112x64xf32>
  return %features : tensor<1x112x112x64xf32>
}
