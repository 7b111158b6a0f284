func.func @permuted(%x: tensor<3x8xf32>, %v: f32, %init: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %r = linalg.pack %x padding_value(%v : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x8xf32> -> tensor<2x3x4xf32>  // <- hint: tiles of [4] divide 3x8 exactly
  return %r : tensor<2x3x4xf32>
}
//= safe: Drop padding_value
//-   %r = linalg.pack %x padding_value(%v : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x8xf32> -> tensor<2x3x4xf32>
//+   %r = linalg.pack %x outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [4] into %init : tensor<3x8xf32> -> tensor<2x3x4xf32>

// SIZES @tile_of_one: 3, 3
func.func @tile_of_one(%x: tensor<?xf32>, %init: tensor<?x1xf32>) -> tensor<?x1xf32> {
  %v = arith.constant 9.0 : f32
  %r = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [1] into %init : tensor<?xf32> -> tensor<?x1xf32>  // <- hint
  return %r : tensor<?x1xf32>
}
//= safe: Drop padding_value
//-   %v = arith.constant 9.0 : f32
//-   %r = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [1] into %init : tensor<?xf32> -> tensor<?x1xf32>
//+   %r = linalg.pack %x inner_dims_pos = [0] inner_tiles = [1] into %init : tensor<?xf32> -> tensor<?x1xf32>

func.func @unknown_size(%x: tensor<?xf32>, %v: f32, %init: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %r = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<?xf32> -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @spare_tile_behind_cast(%x: tensor<8xf32>, %v: f32, %init: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %any = tensor.cast %x : tensor<8xf32> to tensor<?xf32>
  %r = linalg.pack %any padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<?xf32> -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}
