// warning pad-poison-read in @fire_* only: poison padding reaches a result.

// NOEXEC @fire_ub_reduced: it has no defined result
func.func @fire_ub_reduced(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %p = ub.poison : f32
  %pad = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p : f32
  } : tensor<2x3xf32> to tensor<2x4xf32>
  %e = tensor.empty() : tensor<2xf32>
  %c = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%c : f32) outs(%e : tensor<2xf32>) -> tensor<2xf32>
  %gen = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]}
      ins(%pad : tensor<2x4xf32>) outs(%fill : tensor<2xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %v = arith.addf %in, %acc : f32
    linalg.yield %v : f32
  } -> tensor<2xf32>
  return %gen : tensor<2xf32>
}

func.func @keep_sliced_away(%x: tensor<3xf32>) -> tensor<3xf32> {
  %p = ub.poison : f32
  %pad = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %p : f32
  } : tensor<3xf32> to tensor<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %gen = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]}
      ins(%pad : tensor<4xf32>) outs(%e : tensor<4xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %v = arith.negf %in : f32
    linalg.yield %v : f32
  } -> tensor<4xf32>
  %slice = tensor.extract_slice %gen[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return %slice : tensor<3xf32>
}
