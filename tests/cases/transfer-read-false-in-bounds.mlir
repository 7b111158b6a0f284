// error transfer-read-false-in-bounds in @fire_*: in_bounds = true, but the read leaves the tensor.

// NOEXEC @fire_ub_short: it has no defined result
func.func @fire_ub_short(%x: tensor<3xf32>) -> tensor<4xf32> {
  %c = arith.constant 0 : index
  %c1 = arith.constant 0.0 : f32
  %vec = vector.transfer_read %x[%c], %c1 {in_bounds = [true]} : tensor<3xf32>, vector<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %w = vector.transfer_write %vec, %e[%c] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %w : tensor<4xf32>
}

// NOEXEC @fire_ub_offset: it has no defined result
func.func @fire_ub_offset(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 2 : index
  %c1 = arith.constant 0.0 : f32
  %vec = vector.transfer_read %x[%c], %c1 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %c2 = arith.constant 0 : index
  %w = vector.transfer_write %vec, %e[%c2] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %w : tensor<4xf32>
}

func.func @keep_padded(%x: tensor<3xf32>) -> tensor<4xf32> {
  %c = arith.constant 0 : index
  %c1 = arith.constant 9.0 : f32
  %vec = vector.transfer_read %x[%c], %c1 {in_bounds = [false]} : tensor<3xf32>, vector<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %w = vector.transfer_write %vec, %e[%c] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %w : tensor<4xf32>
}

func.func @keep_fits(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 0 : index
  %c1 = arith.constant 0.0 : f32
  %vec = vector.transfer_read %x[%c], %c1 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %w = vector.transfer_write %vec, %e[%c] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  return %w : tensor<4xf32>
}
