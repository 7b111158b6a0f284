// ARGS @tiles: 2, 3, 9.0
func.func @tiles(%x: tensor<4x6xf32>, %m: index, %n: index, %v: f32) -> tensor<4x4xf32> {
  %c4 = arith.constant 4 : index
  %rows = tensor.extract_slice %x[1, 0] [%m, 6] [1, 1] : tensor<4x6xf32> to tensor<?x6xf32>
  %below = arith.subi %c4, %m : index
  %p = tensor.pad %rows low[0, 0] high[%below, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x6xf32> to tensor<4x6xf32>
  %tile = tensor.extract_slice %p[0, 1] [4, %n] [1, 1] : tensor<4x6xf32> to tensor<4x?xf32>
  %right = arith.subi %c4, %n : index
  %q = tensor.pad %tile nofold low[0, 0] high[0, %right] {  // <- hint: by low[0, 0] high[%below, 0] and then by low[0, 0] high[0, %right]
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<4x?xf32> to tensor<4x4xf32>
  return %q : tensor<4x4xf32>
}
//= safe: Merge into one slice and one pad
//-   %rows = tensor.extract_slice %x[1, 0] [%m, 6] [1, 1] : tensor<4x6xf32> to tensor<?x6xf32>
//-   %p = tensor.pad %rows low[0, 0] high[%below, 0] {
//-   ^bb0(%i: index, %j: index):
//-     tensor.yield %v : f32
//-   } : tensor<?x6xf32> to tensor<4x6xf32>
//-   %tile = tensor.extract_slice %p[0, 1] [4, %n] [1, 1] : tensor<4x6xf32> to tensor<4x?xf32>
//+   %tile = tensor.extract_slice %x[1, 1] [%m, %n] [1, 1] : tensor<4x6xf32> to tensor<?x?xf32>
//-   %q = tensor.pad %tile nofold low[0, 0] high[0, %right] {
//+   %q = tensor.pad %tile nofold low[0, 0] high[%below, %right] {
//-   } : tensor<4x?xf32> to tensor<4x4xf32>
//+   } : tensor<?x?xf32> to tensor<4x4xf32>

func.func @tosa_with_low_padding(%x: tensor<4x6xf32>) -> tensor<4x4xf32> {
  %rows_at = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rows_size = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %rows = tosa.slice %x, %rows_at, %rows_size : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
  %p_by = tosa.const_shape {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p_with = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %rows, %p_by, %p_with : (tensor<2x5xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x5xf32>
  %tile_at = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %tile_size = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %tile = tosa.slice %p, %tile_at, %tile_size : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x3xf32>
  %q_by = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %q_with = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %q = tosa.pad %tile, %q_by, %q_with : (tensor<4x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x4xf32>  // <- hint
  return %q : tensor<4x4xf32>
}
//= safe: Merge into one slice and one pad
//-   %rows_at = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %rows_size = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %rows = tosa.slice %x, %rows_at, %rows_size : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
//-   %p_by = tosa.const_shape {values = dense<[1, 1, 0, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
//-   %p_with = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %rows, %p_by, %p_with : (tensor<2x5xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x5xf32>
//-   %tile_at = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %tile_size = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %tile = tosa.slice %p, %tile_at, %tile_size : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<4x3xf32>
//-   %q_by = tosa.const_shape {values = dense<[0, 0, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
//+   %tile_at = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
//+   %tile_size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
//+   %tile = tosa.slice %x, %tile_at, %tile_size : (tensor<4x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
//+   %q_by = tosa.const_shape {values = dense<[1, 1, 1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
//-   %q = tosa.pad %tile, %q_by, %q_with : (tensor<4x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x4xf32>
//+   %q = tosa.pad %tile, %q_by, %q_with : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<4x4xf32>

func.func @cuts_first_padding(%x: tensor<4x6xf32>, %v: f32) -> tensor<3x4xf32> {
  %rows = tensor.extract_slice %x[1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
  %p = tensor.pad %rows low[0, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<2x6xf32> to tensor<4x6xf32>
  %tile = tensor.extract_slice %p[0, 1] [3, 3] [1, 1] : tensor<4x6xf32> to tensor<3x3xf32>
  %q = tensor.pad %tile low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<3x3xf32> to tensor<3x4xf32>
  return %q : tensor<3x4xf32>
}

func.func @first_is_nofold(%x: tensor<4x6xf32>, %v: f32) -> tensor<4x4xf32> {
  %rows = tensor.extract_slice %x[1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
  %p = tensor.pad %rows nofold low[0, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<2x6xf32> to tensor<4x6xf32>
  %tile = tensor.extract_slice %p[0, 1] [4, 3] [1, 1] : tensor<4x6xf32> to tensor<4x3xf32>
  %q = tensor.pad %tile low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<4x3xf32> to tensor<4x4xf32>
  return %q : tensor<4x4xf32>
}

func.func @strided(%x: tensor<4x6xf32>, %v: f32) -> tensor<4x4xf32> {
  %rows = tensor.extract_slice %x[1, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>
  %p = tensor.pad %rows low[0, 0] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<2x6xf32> to tensor<4x6xf32>
  %tile = tensor.extract_slice %p[0, 1] [4, 3] [1, 2] : tensor<4x6xf32> to tensor<4x3xf32>
  %q = tensor.pad %tile low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<4x3xf32> to tensor<4x4xf32>
  return %q : tensor<4x4xf32>
}
