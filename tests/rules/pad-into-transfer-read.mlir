func.func @transposed(%x: tensor<2x3xf32>, %other: f32) -> tensor<4x2xf32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %value = arith.constant 9.0 : f32
    tensor.yield %value : f32
  } : tensor<2x3xf32> to tensor<2x4xf32>
  %read = vector.transfer_read %p[%c0, %c0], %other {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<2x4xf32>, vector<4x2xf32>  // <- hint: can pad with 9.0 itself
  %init = tensor.empty() : tensor<4x2xf32>
  %r = vector.transfer_write %read, %init[%c0, %c0] : vector<4x2xf32>, tensor<4x2xf32>
  return %r : tensor<4x2xf32>
}
//= safe: Read %x with that padding
//-   %p = tensor.pad %x low[0, 0] high[0, 1] {
//-   ^bb0(%i: index, %j: index):
//-     %value = arith.constant 9.0 : f32
//-     tensor.yield %value : f32
//-   } : tensor<2x3xf32> to tensor<2x4xf32>
//-   %read = vector.transfer_read %p[%c0, %c0], %other {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<2x4xf32>, vector<4x2xf32>
//+   %value = arith.constant 9.0 : f32
//+   %read = vector.transfer_read %x[%c0, %c0], %value {in_bounds = [false, true], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<2x3xf32>, vector<4x2xf32>

// ARGS @run_time_size: 1, 9.0, 5.0
func.func @run_time_size(%x: tensor<?xf32>, %n: index, %v: f32, %other: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %x low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<4xf32>
  %read = vector.transfer_read %p[%c0], %other {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>  // <- hint
  %init = tensor.empty() : tensor<4xf32>
  %r = vector.transfer_write %read, %init[%c0] : vector<4xf32>, tensor<4xf32>
  return %r : tensor<4xf32>
}
//= safe: Read %x with that padding
//-   %p = tensor.pad %x low[0] high[%n] {
//-   ^bb0(%i: index):
//-     tensor.yield %v : f32
//-   } : tensor<?xf32> to tensor<4xf32>
//-   %read = vector.transfer_read %p[%c0], %other {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
//+   %read = vector.transfer_read %x[%c0], %v {in_bounds = [false]} : tensor<?xf32>, vector<4xf32>

func.func @tosa(%x: tensor<3xf32>, %other: f32) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p_by = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_with = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  %read = vector.transfer_read %p[%c1], %other {in_bounds = [true]} : tensor<5xf32>, vector<4xf32>  // <- hint
  %init = tensor.empty() : tensor<4xf32>
  %r = vector.transfer_write %read, %init[%c0] : vector<4xf32>, tensor<4xf32>
  return %r : tensor<4xf32>
}
//= safe: Read %x with that padding
//-   %p_by = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %p_with = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
//-   %read = vector.transfer_read %p[%c1], %other {in_bounds = [true]} : tensor<5xf32>, vector<4xf32>
//+   %cst = arith.constant 9.0 : f32
//+   %read = vector.transfer_read %x[%c1], %cst {in_bounds = [false]} : tensor<3xf32>, vector<4xf32>

func.func @starts_in_the_padding(%x: tensor<3xf32>, %v: f32) -> vector<2xf32> {
  %c3 = arith.constant 3 : index
  %p = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<5xf32>
  %read = vector.transfer_read %p[%c3], %v {in_bounds = [true]} : tensor<5xf32>, vector<2xf32>
  return %read : vector<2xf32>
}

func.func @masked(%x: tensor<3xf32>, %v: f32, %other: f32, %mask: vector<4xi1>) -> (vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %x low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<4xf32>
  %a = vector.transfer_read %p[%c0], %other, %mask {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  %b = vector.mask %mask {
    vector.transfer_read %p[%c0], %other {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  return %a, %b : vector<4xf32>, vector<4xf32>
}
