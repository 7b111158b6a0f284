// error pad-zero-divisor in @fire_*: integer division by a padded 0 (undefined; traps on x86). Nothing in @keep_*.

// NOEXEC @fire_ub_divsi: it has no defined result
func.func @fire_ub_divsi(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c = arith.constant 0 : i32
  %pad = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : i32
  } : tensor<3xi32> to tensor<4xi32>
  %pad1 = tensor.pad %y low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : i32
  } : tensor<3xi32> to tensor<4xi32>
  %e = tensor.empty() : tensor<4xi32>
  %gen = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%pad, %pad1 : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) {
  ^bb0(%in: i32, %in1: i32, %acc: i32):
    %v = arith.divsi %in, %in1 : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  %slice = tensor.extract_slice %gen[0] [3] [1] : tensor<4xi32> to tensor<3xi32>
  return %slice : tensor<3xi32>
}

func.func @keep_divisor_one(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c = arith.constant 0 : i32
  %pad = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : i32
  } : tensor<3xi32> to tensor<4xi32>
  %c1 = arith.constant 1 : i32
  %pad1 = tensor.pad %y low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c1 : i32
  } : tensor<3xi32> to tensor<4xi32>
  %e = tensor.empty() : tensor<4xi32>
  %gen = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%pad, %pad1 : tensor<4xi32>, tensor<4xi32>) outs(%e : tensor<4xi32>) {
  ^bb0(%in: i32, %in1: i32, %acc: i32):
    %v = arith.divsi %in, %in1 : i32
    linalg.yield %v : i32
  } -> tensor<4xi32>
  %slice = tensor.extract_slice %gen[0] [3] [1] : tensor<4xi32> to tensor<3xi32>
  return %slice : tensor<3xi32>
}

func.func @keep_float_sliced_away(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<4xf32>
  %pad1 = tensor.pad %y low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<3xf32> to tensor<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %gen = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%pad, %pad1 : tensor<4xf32>, tensor<4xf32>) outs(%e : tensor<4xf32>) {
  ^bb0(%in: f32, %in1: f32, %acc: f32):
    %v = arith.divf %in, %in1 : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  %slice = tensor.extract_slice %gen[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return %slice : tensor<3xf32>
}
