func.func @two_pads(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: f32) -> tensor<3xf32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %q = tensor.pad %y low[1] high[2] {
  ^bb0(%i: index):
    %int = arith.index_cast %i : index to i32
    %float = arith.sitofp %int : i32 to f32
    tensor.yield %float : f32
  } : tensor<3xf32> to tensor<6xf32>
  %init = tensor.empty() : tensor<6xf32>
  %sum = linalg.add ins(%p, %q : tensor<6xf32>, tensor<6xf32>) outs(%init : tensor<6xf32>) -> tensor<6xf32>
  %s = tensor.extract_slice %sum[1] [3] [1] : tensor<6xf32> to tensor<3xf32>  // <- hint: linalg.add computes 6 elements, and this slice keeps only the 3
  return %s : tensor<3xf32>
}
//= safe: Compute on the source, without padding
//-   %p = tensor.pad %x low[1] high[2] {
//-   ^bb0(%i: index):
//-     tensor.yield %v : f32
//-   } : tensor<3xf32> to tensor<6xf32>
//-   %q = tensor.pad %y low[1] high[2] {
//-   ^bb0(%i: index):
//-     %int = arith.index_cast %i : index to i32
//-     %float = arith.sitofp %int : i32 to f32
//-     tensor.yield %float : f32
//-   } : tensor<3xf32> to tensor<6xf32>
//-   %init = tensor.empty() : tensor<6xf32>
//-   %sum = linalg.add ins(%p, %q : tensor<6xf32>, tensor<6xf32>) outs(%init : tensor<6xf32>) -> tensor<6xf32>
//-   %s = tensor.extract_slice %sum[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
//-   return %s : tensor<3xf32>
//+   %empty = tensor.empty() : tensor<3xf32>
//+   %sum = linalg.add ins(%x, %y : tensor<3xf32>, tensor<3xf32>) outs(%empty : tensor<3xf32>) -> tensor<3xf32>
//+   return %sum : tensor<3xf32>

// SIZES @transposed_with_broadcast_and_accumulator: 3, 3
func.func @transposed_with_broadcast_and_accumulator(%x: tensor<2x?xf32>, %bias: tensor<2xf32>, %acc: tensor<?x2xf32>, %n: index, %v: f32) -> tensor<?x2xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %acc, %c0 : tensor<?x2xf32>
  %part = tensor.extract_slice %x[0, 0] [2, %size] [1, 1] : tensor<2x?xf32> to tensor<2x?xf32>
  %p = tensor.pad %part low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<2x?xf32> to tensor<2x?xf32>
  %q = tensor.pad %acc low[0, 0] high[%n, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x2xf32> to tensor<?x2xf32>
  %sum = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]}
      ins(%p, %bias : tensor<2x?xf32>, tensor<2xf32>) outs(%q : tensor<?x2xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %out, %product : f32
    linalg.yield %next : f32
  } -> tensor<?x2xf32>
  %s = tensor.extract_slice %sum[0, 0] [%size, 2] [1, 1] : tensor<?x2xf32> to tensor<?x2xf32>  // <- hint
  return %s : tensor<?x2xf32>
}
//= safe: Compute on the source, without padding
//-   %p = tensor.pad %part low[0, 0] high[0, %n] {
//-   ^bb0(%i: index, %j: index):
//-     tensor.yield %v : f32
//-   } : tensor<2x?xf32> to tensor<2x?xf32>
//-   %q = tensor.pad %acc low[0, 0] high[%n, 0] {
//-   ^bb0(%i: index, %j: index):
//-     tensor.yield %v : f32
//-   } : tensor<?x2xf32> to tensor<?x2xf32>
//-       ins(%p, %bias : tensor<2x?xf32>, tensor<2xf32>) outs(%q : tensor<?x2xf32>) {
//+       ins(%part, %bias : tensor<2x?xf32>, tensor<2xf32>) outs(%acc : tensor<?x2xf32>) {
//-   %s = tensor.extract_slice %sum[0, 0] [%size, 2] [1, 1] : tensor<?x2xf32> to tensor<?x2xf32>
//-   return %s : tensor<?x2xf32>
//+   return %sum : tensor<?x2xf32>

func.func @arith(%x: tensor<3xf32>, %v: f32) -> tensor<3xf32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %square = arith.mulf %p, %p : tensor<6xf32>
  %s = tensor.extract_slice %square[1] [3] [1] : tensor<6xf32> to tensor<3xf32>  // <- hint
  return %s : tensor<3xf32>
}
//= safe: Compute on the source, without padding
//-   %p = tensor.pad %x low[1] high[2] {
//-   ^bb0(%i: index):
//-     tensor.yield %v : f32
//-   } : tensor<3xf32> to tensor<6xf32>
//-   %square = arith.mulf %p, %p : tensor<6xf32>
//-   %s = tensor.extract_slice %square[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
//-   return %s : tensor<3xf32>
//+   %square = arith.mulf %x, %x : tensor<3xf32>
//+   return %square : tensor<3xf32>

func.func @tosa_with_broadcast(%x: tensor<2x3xf32>, %bias: tensor<2x1xf32>) -> tensor<2x3xf32> {
  %p_by = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p_with = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x5xf32>
  %sum = tosa.add %p, %bias : (tensor<2x5xf32>, tensor<2x1xf32>) -> tensor<2x5xf32>
  %s_at = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s_size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s = tosa.slice %sum, %s_at, %s_size : (tensor<2x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>  // <- hint: tosa.add
  return %s : tensor<2x3xf32>
}
//= safe: Compute on the source, without padding
//-   %p_by = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
//-   %p_with = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x5xf32>
//-   %sum = tosa.add %p, %bias : (tensor<2x5xf32>, tensor<2x1xf32>) -> tensor<2x5xf32>
//-   %s_at = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %s_size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %s = tosa.slice %sum, %s_at, %s_size : (tensor<2x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
//-   return %s : tensor<2x3xf32>
//+   %sum = tosa.add %x, %bias : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
//+   return %sum : tensor<2x3xf32>

func.func @other_operand_is_not_padded(%x: tensor<3xf32>, %y: tensor<6xf32>, %v: f32) -> tensor<3xf32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %sum = arith.addf %p, %y : tensor<6xf32>
  %s = tensor.extract_slice %sum[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
  return %s : tensor<3xf32>
}

func.func @divides_by_padding(%x: tensor<3xi32>) -> tensor<3xi32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    %value = arith.constant 0 : i32
    tensor.yield %value : i32
  } : tensor<3xi32> to tensor<6xi32>
  %ratio = arith.divsi %p, %p : tensor<6xi32>
  %s = tensor.extract_slice %ratio[1] [3] [1] : tensor<6xi32> to tensor<3xi32>
  return %s : tensor<3xi32>
}

func.func @padded_elsewhere(%x: tensor<3xf32>, %y: tensor<3xf32>, %v: f32) -> tensor<3xf32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %q = tensor.pad %y low[2] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %sum = arith.addf %p, %q : tensor<6xf32>
  %s = tensor.extract_slice %sum[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
  return %s : tensor<3xf32>
}

func.func @other_user(%x: tensor<3xf32>, %v: f32) -> (tensor<3xf32>, tensor<6xf32>) {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %exp = math.exp %p : tensor<6xf32>
  %s = tensor.extract_slice %exp[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
  return %s, %exp : tensor<3xf32>, tensor<6xf32>
}

func.func @nofold(%x: tensor<3xf32>, %v: f32) -> tensor<3xf32> {
  %p = tensor.pad %x nofold low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %exp = math.exp %p : tensor<6xf32>
  %s = tensor.extract_slice %exp[1] [3] [1] : tensor<6xf32> to tensor<3xf32>
  return %s : tensor<3xf32>
}

// -----

func.func @tosa_mul(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>, %v: tensor<1xf32>) -> tensor<2x3xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p = tosa.pad %x, %padding, %v : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x4xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %product = tosa.mul %p, %y, %shift : (tensor<2x4xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x4xf32>
  %start = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %product, %start, %size : (tensor<2x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>  // <- hint: tosa.mul
  return %r : tensor<2x3xf32>
}
//= safe: Compute on the source, without padding
//-   %padding = tosa.const_shape {values = dense<[0, 0, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
//-   %p = tosa.pad %x, %padding, %v : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x4xf32>
//-   %product = tosa.mul %p, %y, %shift : (tensor<2x4xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x4xf32>
//-   %start = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %size = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %r = tosa.slice %product, %start, %size : (tensor<2x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3xf32>
//-   return %r : tensor<2x3xf32>
//+   %product = tosa.mul %x, %y, %shift : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<1xi8>) -> tensor<2x3xf32>
//+   return %product : tensor<2x3xf32>

func.func @tosa_broadcasts_at_run_time(%x: tensor<?x3xf32>, %y: tensor<3x1xf32>, %v: f32) -> tensor<?x3xf32> {
  %c0 = arith.constant 0 : index
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x3xf32> to tensor<?x4xf32>
  %sum = tosa.add %p, %y : (tensor<?x4xf32>, tensor<3x1xf32>) -> tensor<?x4xf32>
  %rows = tensor.dim %x, %c0 : tensor<?x3xf32>
  %r = tensor.extract_slice %sum[0, 0] [%rows, 3] [1, 1] : tensor<?x4xf32> to tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}
