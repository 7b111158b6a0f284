// A matmul after `transform.structured.tile_using_for` with tile sizes
// [4, 4, 4] and `--cse`; only the names were changed. The last tiles are
// partial, so the sizes are dynamic.
//
// In an editor, take the action of pad-to-static on the matmul. Then
// hoist-pad-packing offers to pack the padded tiles of %a and %b before each
// of the loops. The results stay the same, bit for bit.

#rows = affine_map<(d0) -> (-d0 + 10, 4)>
#depth = affine_map<(d0) -> (-d0 + 14, 4)>

func.func @matmul(%a: tensor<10x14xf32>, %b: tensor<14x12xf32>, %c: tensor<10x12xf32>) -> tensor<10x12xf32> {
  %c0 = arith.constant 0 : index
  %c10 = arith.constant 10 : index
  %c12 = arith.constant 12 : index
  %c14 = arith.constant 14 : index
  %c4 = arith.constant 4 : index
  %over_i = scf.for %i = %c0 to %c10 step %c4 iter_args(%c_i = %c) -> (tensor<10x12xf32>) {
    %over_j = scf.for %j = %c0 to %c12 step %c4 iter_args(%c_j = %c_i) -> (tensor<10x12xf32>) {
      %over_k = scf.for %k = %c0 to %c14 step %c4 iter_args(%c_k = %c_j) -> (tensor<10x12xf32>) {
        %rows = affine.min #rows(%i)
        %depth = affine.min #depth(%k)
        %lhs = tensor.extract_slice %a[%i, %k] [%rows, %depth] [1, 1] : tensor<10x14xf32> to tensor<?x?xf32>
        %rhs = tensor.extract_slice %b[%k, %j] [%depth, 4] [1, 1] : tensor<14x12xf32> to tensor<?x4xf32>
        %acc = tensor.extract_slice %c_k[%i, %j] [%rows, 4] [1, 1] : tensor<10x12xf32> to tensor<?x4xf32>
        %product = linalg.matmul ins(%lhs, %rhs : tensor<?x?xf32>, tensor<?x4xf32>) outs(%acc : tensor<?x4xf32>) -> tensor<?x4xf32>
        %updated = tensor.insert_slice %product into %c_k[%i, %j] [%rows, 4] [1, 1] : tensor<?x4xf32> into tensor<10x12xf32>
        scf.yield %updated : tensor<10x12xf32>
      }
      scf.yield %over_k : tensor<10x12xf32>
    }
    scf.yield %over_j : tensor<10x12xf32>
  }
  return %over_i : tensor<10x12xf32>
}
