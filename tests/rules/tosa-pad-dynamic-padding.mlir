// NOEXEC: MLIR 22 rejects computed padding
func.func @concat(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<7xf32> {
  %low = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %high = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %by = tosa.concat_shape %low, %high : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %p = tosa.pad %x, %by, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>  // <- warning: tosa.concat_shape
  return %p : tensor<7xf32>
}
//= safe: Fold the padding to [1, 2]
//-   %low = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
//-   %high = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
//-   %by = tosa.concat_shape %low, %high : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
//-   %p = tosa.pad %x, %by, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
//+   %padding = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
//+   %p = tosa.pad %x, %padding, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>

func.func @arithmetic_on_a_static_size(%x: tensor<5xf32>, %v: tensor<1xf32>) -> tensor<?xf32> {
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.dim %x {axis = 0 : i32} : (tensor<5xf32>) -> !tosa.shape<1>
  %half = tosa.div_ceil_shape %size, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %by = tosa.concat_shape %half, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %p = tosa.pad %x, %by, %v : (tensor<5xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>  // <- warning
  return %p : tensor<?xf32>
}
//= safe: Fold the padding to [3, 2]
//-   %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
//-   %size = tosa.dim %x {axis = 0 : i32} : (tensor<5xf32>) -> !tosa.shape<1>
//-   %half = tosa.div_ceil_shape %size, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
//-   %by = tosa.concat_shape %half, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
//-   %p = tosa.pad %x, %by, %v : (tensor<5xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
//+   %padding = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
//+   %p = tosa.pad %x, %padding, %v : (tensor<5xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>

func.func @run_time_size_has_no_fix(%x: tensor<?xf32>, %v: tensor<1xf32>) -> tensor<?xf32> {
  %size = tosa.dim %x {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  %by = tosa.concat_shape %size, %size : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %p = tosa.pad %x, %by, %v : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>  // <- warning
  return %p : tensor<?xf32>
}

func.func @wrong_sum_has_no_fix(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<9xf32> {
  %one = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %by = tosa.add_shape %one, %one : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %p = tosa.pad %x, %by, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<9xf32>  // <- warning
  return %p : tensor<9xf32>
}

func.func @constant(%x: tensor<4xf32>) -> tensor<7xf32> {
  %p_by = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_with = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return %p : tensor<7xf32>
}

// -----

func.func @padding_from_unknown_op(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<7xf32> {
  %by = vendor.shape [1, 2] : !tosa.shape<2>
  %p = tosa.pad %x, %by, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return %p : tensor<7xf32>
}
