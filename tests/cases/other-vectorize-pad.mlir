// Nothing is expected of a particular rule here; whatever is offered must keep the values.

func.func @case_high(%x: tensor<1x3xf32>) -> tensor<1x4xf32> {
  %c = arith.constant 9.0 : f32
  %pad = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %c : f32
  } : tensor<1x3xf32> to tensor<1x4xf32>
  return %pad : tensor<1x4xf32>
}

func.func @case_low(%x: tensor<1x3xf32>) -> tensor<1x4xf32> {
  %c = arith.constant 9.0 : f32
  %pad = tensor.pad %x low[0, 1] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %c : f32
  } : tensor<1x3xf32> to tensor<1x4xf32>
  return %pad : tensor<1x4xf32>
}

// ARGS @case_low_dynamic: 1
func.func @case_low_dynamic(%x: tensor<1x3xf32>, %y: index) -> tensor<1x4xf32> {
  %c = arith.constant 9.0 : f32
  %pad = tensor.pad %x low[0, %y] high[0, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %c : f32
  } : tensor<1x3xf32> to tensor<1x4xf32>
  return %pad : tensor<1x4xf32>
}
