// error pad-element-type-mismatch in @fire_*: source and result element types differ.

// NOEXEC @fire_ub_widen: it has no defined result
func.func @fire_ub_widen(%x: tensor<3xi32>) -> tensor<5xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xi32> to tensor<5xf32>
  return %pad : tensor<5xf32>
}

func.func @keep_same(%x: tensor<3xi32>) -> tensor<5xi32> {
  %c = arith.constant 0 : i32
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : i32
  } : tensor<3xi32> to tensor<5xi32>
  return %pad : tensor<5xi32>
}
