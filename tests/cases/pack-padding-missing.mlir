// error pack-padding-missing in @fire_*: a partial tile and no padding_value, hidden from the verifier by a cast.

// NOEXEC @fire_ub_cast: it has no defined result
func.func @fire_ub_cast(%x: tensor<7xf32>) -> tensor<2x4xf32> {
  %cast = tensor.cast %x : tensor<7xf32> to tensor<?xf32>
  %e = tensor.empty() : tensor<2x4xf32>
  %pack = linalg.pack %cast inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<?xf32> -> tensor<2x4xf32>
  return %pack : tensor<2x4xf32>
}

// NOEXEC @fire_ub_artificial: it has no defined result
func.func @fire_ub_artificial(%x: tensor<3xf32>) -> tensor<2x4xf32> {
  %cast = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
  %c = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<2x4xf32>
  %pack = linalg.pack %cast padding_value(%c : f32) inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<?xf32> -> tensor<2x4xf32>
  return %pack : tensor<2x4xf32>
}

func.func @keep_divides(%x: tensor<8xf32>) -> tensor<2x4xf32> {
  %e = tensor.empty() : tensor<2x4xf32>
  %pack = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<8xf32> -> tensor<2x4xf32>
  return %pack : tensor<2x4xf32>
}
