// hint pad-noop in @fire_* only.

func.func @fire_zero(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %pad : tensor<4xf32>
}

func.func @fire_constant_zero(%x: tensor<4xf32>) -> tensor<?xf32> {
  %c = arith.constant 0 : index
  %pad = tensor.pad %x low[%c] high[%c] {
  ^bb0(%i0: index):
    %n = arith.index_cast %i0 : index to i32
    %f = arith.sitofp %n : i32 to f32
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %pad : tensor<?xf32>
}

func.func @keep_nofold(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x nofold low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %pad : tensor<4xf32>
}

func.func @keep_shift(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 9.0 : f32
  %pad = tensor.pad %x low[1] high[-1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %pad : tensor<4xf32>
}

// ARGS @keep_dynamic_shift: 0
func.func @keep_dynamic_shift(%x: tensor<4xf32>, %y: index) -> tensor<4xf32> {
  %c = arith.constant 0 : index
  %v = arith.subi %c, %y : index
  %c1 = arith.constant 9.0 : f32
  %pad = tensor.pad %x low[%y] high[%v] {
  ^bb0(%i0: index):
    tensor.yield %c1 : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %pad : tensor<4xf32>
}
