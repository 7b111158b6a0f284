func.func @constant_inside(%x: tensor<3x6xf32>, %init: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %p = tensor.pad %x low[0, 0] high[0, 2] {
  ^bb0(%i: index, %j: index):
    %value = arith.constant 9.0 : f32
    tensor.yield %value : f32
  } : tensor<3x6xf32> to tensor<3x8xf32>
  %r = linalg.pack %p outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x8xf32> -> tensor<2x3x4xf32>  // <- hint: high[0, 2] only completes tiles of [4]
  return %r : tensor<2x3x4xf32>
}
//= safe: Pack the source with a padding_value
//-   %p = tensor.pad %x low[0, 0] high[0, 2] {
//-   ^bb0(%i: index, %j: index):
//-     %value = arith.constant 9.0 : f32
//-     tensor.yield %value : f32
//-   } : tensor<3x6xf32> to tensor<3x8xf32>
//-   %r = linalg.pack %p outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x8xf32> -> tensor<2x3x4xf32>
//+   %value = arith.constant 9.0 : f32
//+   %r = linalg.pack %x padding_value(%value : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x6xf32> -> tensor<2x3x4xf32>

func.func @same_padding_value(%x: tensor<5xf32>, %v: f32, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %p = tensor.pad %x low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<5xf32> to tensor<6xf32>
  %r = linalg.pack %p padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<6xf32> -> tensor<2x4xf32>  // <- hint
  return %r : tensor<2x4xf32>
}
//= safe: Pack the source with a padding_value
//-   %p = tensor.pad %x low[0] high[1] {
//-   ^bb0(%i: index):
//-     tensor.yield %v : f32
//-   } : tensor<5xf32> to tensor<6xf32>
//-   %r = linalg.pack %p padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<6xf32> -> tensor<2x4xf32>
//+   %r = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<5xf32> -> tensor<2x4xf32>

func.func @tosa(%x: tensor<6xf32>, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %p_by = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_with = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<6xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
  %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<8xf32> -> tensor<2x4xf32>  // <- hint
  return %r : tensor<2x4xf32>
}
//= safe: Pack the source with a padding_value
//-   %p_by = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %p_with = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<6xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<8xf32>
//-   %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<8xf32> -> tensor<2x4xf32>
//+   %cst = arith.constant 9.0 : f32
//+   %r = linalg.pack %x padding_value(%cst : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<6xf32> -> tensor<2x4xf32>

func.func @starts_a_new_tile(%x: tensor<3xf32>, %v: f32, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %p = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<5xf32>
  %r = linalg.pack %p padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<5xf32> -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @may_add_a_whole_tile(%x: tensor<?xf32>, %n: index, %v: f32, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %p = tensor.pad %x low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<8xf32>
  %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<8xf32> -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @index(%x: tensor<6xf32>, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %p = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    %int = arith.index_cast %i : index to i32
    %float = arith.sitofp %int : i32 to f32
    tensor.yield %float : f32
  } : tensor<6xf32> to tensor<8xf32>
  %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<8xf32> -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// -----

// SIZES @rounds_up_at_run_time: 5
// SIZES @rounds_up_at_run_time: 8
func.func @rounds_up_at_run_time(%x: tensor<?xf32>, %v: f32) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %x, %c0 : tensor<?xf32>
  %tiles = affine.apply affine_map<()[s0] -> (s0 ceildiv 4)>()[%size]
  %high = affine.apply affine_map<()[s0] -> ((s0 ceildiv 4) * 4 - s0)>()[%size]
  %p = tensor.pad %x low[0] high[%high] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %empty = tensor.empty(%tiles) : tensor<?x4xf32>
  %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %empty : tensor<?xf32> -> tensor<?x4xf32>  // <- hint: high[%high]
  return %r : tensor<?x4xf32>
}
//= safe: Pack the source with a padding_value
//-   %high = affine.apply affine_map<()[s0] -> ((s0 ceildiv 4) * 4 - s0)>()[%size]
//-   %p = tensor.pad %x low[0] high[%high] {
//-   ^bb0(%i: index):
//-     tensor.yield %v : f32
//-   } : tensor<?xf32> to tensor<?xf32>
//-   %r = linalg.pack %p inner_dims_pos = [0] inner_tiles = [4] into %empty : tensor<?xf32> -> tensor<?x4xf32>
//+   %r = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %empty : tensor<?xf32> -> tensor<?x4xf32>
