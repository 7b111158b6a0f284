func.func @negative(%x: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %low = arith.constant -5 : index
  %p = tensor.pad %x low[%low] high[0] {  // <- error: low -5 + size 4 + high 0 = -1
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}

func.func @wraps(%x: tensor<4xf32>, %v: f32) -> tensor<2xf32> {
  %p = tensor.pad %x low[9223372036854775807] high[9223372036854775807] {  // <- error: overflows 64 bits
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<2xf32>
  return %p : tensor<2xf32>
}

func.func @wraps_for_any_size(%x: tensor<?xf32>, %v: f32) -> tensor<?xf32> {
  %p = tensor.pad %x low[9223372036854775807] high[1] {  // <- error: overflows 64 bits
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}

func.func @tosa(%x: tensor<1xf32>) -> tensor<?xf32> {
  %p_amounts = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>  // <- error: = -1
  return %p : tensor<?xf32>
}

func.func @empty(%x: tensor<4xf32>, %v: f32) -> tensor<0xf32> {
  %p = tensor.pad %x low[-4] high[0] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<0xf32>
  return %p : tensor<0xf32>
}

func.func @unknown_high(%x: tensor<4xf32>, %v: f32, %n: index) -> tensor<?xf32> {
  %p = tensor.pad %x low[-5] high[%n] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}
