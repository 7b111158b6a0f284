// error pad-negative-extent in @fire_*: low + size + high wraps around int64 and the verifier accepts the wrapped size.
// NOEXEC

// NOEXEC @fire_ub_wraps: it has no defined result
func.func @fire_ub_wraps(%x: tensor<4xf32>) -> tensor<2xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[9223372036854775807] high[9223372036854775807] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<2xf32>
  return %pad : tensor<2xf32>
}

func.func @keep_small(%x: tensor<4xf32>) -> tensor<6xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %pad : tensor<6xf32>
}
