func.func @max(%x: tensor<12xf32>, %init: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.maximumf } ins(%x : tensor<12xf32>) outs(%init : tensor<f32>) dimensions = [0]  // <- refactor: of 8  // <- refactor: of 16
  return %r : tensor<f32>
}

func.func @matmul(%x: tensor<16x8xf32>, %y: tensor<8x16xf32>, %init: tensor<16x16xf32>) -> tensor<16x16xf32> {
  %r = linalg.matmul ins(%x, %y : tensor<16x8xf32>, tensor<8x16xf32>) outs(%init : tensor<16x16xf32>) -> tensor<16x16xf32>  // <- refactor: of 16
  return %r : tensor<16x16xf32>
}

func.func @quantized(%x: tensor<8x8xi8>, %y: tensor<8x8xi8>, %init: tensor<8x8xi32>) -> tensor<8x8xi32> {
  %x_zp = arith.constant 3 : i32
  %y_zp = arith.constant 5 : i32
  %r = linalg.quantized_matmul ins(%x, %y, %x_zp, %y_zp : tensor<8x8xi8>, tensor<8x8xi8>, i32, i32) outs(%init : tensor<8x8xi32>) -> tensor<8x8xi32>  // <- refactor: of 16
  return %r : tensor<8x8xi32>
}

func.func @convolution(%x: tensor<5xf32>, %w: tensor<3xf32>, %init: tensor<3xf32>) -> tensor<3xf32> {
  %r = linalg.conv_1d ins(%x, %w : tensor<5xf32>, tensor<3xf32>) outs(%init : tensor<3xf32>) -> tensor<3xf32>  // <- refactor: of 4  // <- refactor: of 8  // <- refactor: of 16
  return %r : tensor<3xf32>
}

func.func @strided_pool(%x: tensor<1x18x1xf32>, %w: tensor<3xf32>, %init: tensor<1x8x1xf32>) -> tensor<1x8x1xf32> {
  %r = linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>} ins(%x, %w : tensor<1x18x1xf32>, tensor<3xf32>) outs(%init : tensor<1x8x1xf32>) -> tensor<1x8x1xf32>  // <- refactor: of 16
  return %r : tensor<1x8x1xf32>
}

func.func @float_division(%x: tensor<8xf32>, %y: tensor<8xf32>) -> tensor<8xf32> {
  %r = linalg.div ins(%x, %y : tensor<8xf32>, tensor<8xf32>) outs(%x : tensor<8xf32>) -> tensor<8xf32>  // <- refactor: of 16
  return %r : tensor<8xf32>
}

// SIZES @unbounded_rows: 3, 3
func.func @unbounded_rows(%x: tensor<?x8xf32>, %init: tensor<?xf32>) -> tensor<?xf32> {
  %r = linalg.reduce { arith.mulf } ins(%x : tensor<?x8xf32>) outs(%init : tensor<?xf32>) dimensions = [1]  // <- refactor: of 16
  return %r : tensor<?xf32>
}

func.func @aligned(%x: tensor<32xf32>, %init: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.addf } ins(%x : tensor<32xf32>) outs(%init : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

func.func @no_reducer(%x: tensor<3xf32>, %init: tensor<f32>) -> tensor<f32> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]}
      ins(%x : tensor<3xf32>) outs(%init : tensor<f32>) {
  ^bb0(%a: f32, %acc: f32):
    %twice = arith.addf %acc, %acc : f32
    %s = arith.addf %twice, %a : f32
    linalg.yield %s : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}
