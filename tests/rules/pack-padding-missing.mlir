func.func @partial(%x: tensor<7xf32>, %dest: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c = tensor.cast %x : tensor<7xf32> to tensor<?xf32>
  %p = linalg.pack %c inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>  // <- error: tiles of 4 do not divide the 7 elements of dimension 0
  return %p : tensor<2x4xf32>
}
//= unsafe: Add the padding value 0.0
//-   %p = linalg.pack %c inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>
//+   %zero = arith.constant 0.0 : f32
//+   %p = linalg.pack %c padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>

func.func @spare(%x: tensor<3xf32>, %dest: tensor<2x4xf32>, %v: f32) -> tensor<2x4xf32> {
  %c = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
  %p = linalg.pack %c padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>  // <- error: fill 1 of the 2 tiles
  return %p : tensor<2x4xf32>
}

func.func @permuted(%x: tensor<8x5xf32>, %dest: tensor<5x2x4xf32>) -> tensor<5x2x4xf32> {
  %c = tensor.cast %x : tensor<8x5xf32> to tensor<?x?xf32>
  %p = linalg.pack %c outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?x?xf32> -> tensor<5x2x4xf32>
  return %p : tensor<5x2x4xf32>
}

func.func @permuted_spare(%x: tensor<8x1xf32>, %dest: tensor<1x3x4xf32>) -> tensor<1x3x4xf32> {
  %c = tensor.cast %x : tensor<8x1xf32> to tensor<?x?xf32>
  %p = linalg.pack %c outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?x?xf32> -> tensor<1x3x4xf32>  // <- error: fill 2 of the 3
  return %p : tensor<1x3x4xf32>
}

func.func @padded(%x: tensor<7xf32>, %dest: tensor<2x4xf32>, %v: f32) -> tensor<2x4xf32> {
  %c = tensor.cast %x : tensor<7xf32> to tensor<?xf32>
  %p = linalg.pack %c padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>
  return %p : tensor<2x4xf32>
}

func.func @unknown_size(%x: tensor<?xf32>, %dest: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c = tensor.cast %x : tensor<?xf32> to tensor<?xf32>
  %p = linalg.pack %c inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>
  return %p : tensor<2x4xf32>
}

func.func @unknown_tile(%x: tensor<7xf32>, %dest: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %c = tensor.cast %x : tensor<7xf32> to tensor<?xf32>
  %p = linalg.pack %c inner_dims_pos = [0] inner_tiles = [%n] into %dest : tensor<?xf32> -> tensor<?x?xf32>
  return %p : tensor<?x?xf32>
}

// -----

func.func @no_constant_of_this_type(%x: tensor<7xui8>, %dest: tensor<2x4xui8>) -> tensor<2x4xui8> {
  %cast = tensor.cast %x : tensor<7xui8> to tensor<?xui8>
  %p = linalg.pack %cast inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xui8> -> tensor<2x4xui8>  // <- error: do not divide
  return %p : tensor<2x4xui8>
}
