// error pad-negative-extent in @fire_*: the result size is below zero. @keep_crop gets only pad-negative-amount.

// NOEXEC @fire_ub_constants: it has no defined result
func.func @fire_ub_constants(%x: tensor<2xf32>) -> tensor<?xf32> {
  %c = arith.constant -3 : index
  %c1 = arith.constant -2 : index
  %c2 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c1] {
  ^bb0(%i0: index):
    tensor.yield %c2 : f32
  } : tensor<2xf32> to tensor<?xf32>
  return %pad : tensor<?xf32>
}

func.func @keep_crop(%x: tensor<4xf32>) -> tensor<3xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[-1] high[0] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<3xf32>
  return %pad : tensor<3xf32>
}
