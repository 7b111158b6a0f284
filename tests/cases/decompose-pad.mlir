// action decompose-pad: fill + insert_slice in @fire_*; tensor.generate, never a fill, in @keep_*.

func.func @fire_inside(%x: tensor<3xf32>) -> tensor<6xf32> {
  %pad = tensor.pad %x low[1] high[2] {
  ^bb0(%i0: index):
    %c = arith.constant 7.0 : f32
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<6xf32>
  return %pad : tensor<6xf32>
}

func.func @fire_dynamic(%x: tensor<3xf32>, %y: index) -> tensor<?xf32> {
  %c = arith.constant 4.0 : f32
  %pad = tensor.pad %x low[%y] high[2] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<?xf32>
  return %pad : tensor<?xf32>
}

// ARGS @fire_static_result_dynamic_amount: 1
func.func @fire_static_result_dynamic_amount(%x: tensor<3xf32>, %y: index) -> tensor<6xf32> {
  %c = arith.constant 4.0 : f32
  %pad = tensor.pad %x low[%y] high[2] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<6xf32>
  return %pad : tensor<6xf32>
}

func.func @fire_nofold_zero(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x nofold low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<3xf32>
  return %pad : tensor<3xf32>
}

func.func @keep_index(%x: tensor<3xf32>) -> tensor<6xf32> {
  %pad = tensor.pad %x low[1] high[2] {
  ^bb0(%i0: index):
    %n = arith.index_cast %i0 : index to i32
    %f = arith.sitofp %n : i32 to f32
    tensor.yield %f : f32
  } : tensor<3xf32> to tensor<6xf32>
  return %pad : tensor<6xf32>
}

func.func @keep_yields_argument(%x: tensor<3xindex>) -> tensor<6xindex> {
  %pad = tensor.pad %x low[1] high[2] {
  ^bb0(%i0: index):
    tensor.yield %i0 : index
  } : tensor<3xindex> to tensor<6xindex>
  return %pad : tensor<6xindex>
}
