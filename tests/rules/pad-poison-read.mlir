func.func @sum(%x: tensor<3xf32>, %init: tensor<f32>) -> tensor<f32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[0] high[1] {  // <- warning: poison padding is reduced by linalg.reduce
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<3xf32> to tensor<4xf32>
  %r = linalg.reduce { arith.addf } ins(%p : tensor<4xf32>) outs(%init : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
//= unsafe: Pad with 0.0
//-   %p_value = ub.poison : f32
//+   %zero = arith.constant 0.0 : f32
//-     tensor.yield %p_value : f32
//+     tensor.yield %zero : f32

func.func @through_exp(%x: tensor<3xf32>, %init: tensor<f32>) -> tensor<f32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[1] high[0] {  // <- warning: passes through math.exp
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<3xf32> to tensor<4xf32>
  %v = math.exp %p : tensor<4xf32>
  %r = linalg.reduce { arith.addf } ins(%v : tensor<4xf32>) outs(%init : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
//= unsafe: Pad with -inf
//-   %p_value = ub.poison : f32
//+   %neg_inf = arith.constant 0xFF800000 : f32
//-     tensor.yield %p_value : f32
//+     tensor.yield %neg_inf : f32

func.func @matmul(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>, %init: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[0, 0] high[0, 1] {  // <- warning: matmul
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : f32
  } : tensor<2x3xf32> to tensor<2x4xf32>
  %q_value = ub.poison : f32
  %q = tensor.pad %y low[0, 0] high[1, 0] {  // <- warning: matmul
  ^bb0(%i0: index, %i1: index):
    tensor.yield %q_value : f32
  } : tensor<3x2xf32> to tensor<4x2xf32>
  %r = linalg.matmul ins(%p, %q : tensor<2x4xf32>, tensor<4x2xf32>) outs(%init : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
//= unsafe: Pad with 0.0
//-   %p_value = ub.poison : f32
//+   %zero = arith.constant 0.0 : f32
//-     tensor.yield %p_value : f32
//+     tensor.yield %zero : f32
//-   %q_value = ub.poison : f32
//-     tensor.yield %q_value : f32
//+     tensor.yield %zero : f32
//= unsafe: Pad with 0.0
//-   %p_value = ub.poison : f32
//+   %zero = arith.constant 0.0 : f32
//-     tensor.yield %p_value : f32
//+     tensor.yield %zero : f32
//-   %q_value = ub.poison : f32
//-     tensor.yield %q_value : f32
//+     tensor.yield %zero : f32

func.func @convolution(%x: tensor<3xf32>, %w: tensor<3xf32>, %init: tensor<3xf32>) -> tensor<3xf32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[1] high[1] {  // <- warning: conv_1d
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<3xf32> to tensor<5xf32>
  %r = linalg.conv_1d ins(%p, %w : tensor<5xf32>, tensor<3xf32>) outs(%init : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
//= unsafe: Pad with 0.0
//-   %p_value = ub.poison : f32
//+   %zero = arith.constant 0.0 : f32
//-     tensor.yield %p_value : f32
//+     tensor.yield %zero : f32

func.func @tosa(%x: tensor<3xf32>) -> tensor<1xf32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = ub.poison : tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>  // <- warning: tosa.reduce_max
  %r = tosa.reduce_max %p {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
//= unsafe: Pad with -inf
//-   %p_value = ub.poison : tensor<1xf32>
//-   %p = tosa.pad %x, %p_amounts, %p_value : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
//+   %neg_inf = "tosa.const"() <{values = dense<0xFF800000> : tensor<1xf32>}> : () -> tensor<1xf32>
//+   %p = tosa.pad %x, %p_amounts, %neg_inf : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>

func.func @sliced_away(%x: tensor<3xf32>, %init: tensor<f32>) -> tensor<f32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<3xf32> to tensor<4xf32>
  %s = tensor.extract_slice %p[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
  %r = linalg.reduce { arith.addf } ins(%s : tensor<3xf32>) outs(%init : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

func.func @parallel(%x: tensor<2x3xf32>, %init: tensor<3xf32>) -> tensor<3xf32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : f32
  } : tensor<2x3xf32> to tensor<3x3xf32>
  %r = linalg.reduce { arith.addf } ins(%p : tensor<3x3xf32>) outs(%init : tensor<3xf32>) dimensions = [1]
  return %r : tensor<3xf32>
}

func.func @masked(%x: tensor<3xf32>, %mask: tensor<4xi1>, %init: tensor<f32>) -> tensor<f32> {
  %p_value = ub.poison : f32
  %p = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<3xf32> to tensor<4xf32>
  %r = linalg.generic {
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
      iterator_types = ["reduction"]}
      ins(%p, %mask : tensor<4xf32>, tensor<4xi1>) outs(%init : tensor<f32>) {
  ^bb0(%a: f32, %b: i1, %acc: f32):
    %s = arith.addf %a, %acc : f32
    %m = arith.select %b, %s, %acc : f32
    linalg.yield %m : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}
