func.func @cast_only_for_the_user_that_needs_it(%x: tensor<3xf32>, %v: f32) -> (tensor<?xf32>, tensor<2xf32>) {
  %c1 = arith.constant 1 : index
  %two = arith.addi %c1, %c1 : index
  %p = tensor.pad %x nofold low[%c1] high[%two] {  // <- hint: low[1] high[2]
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<?xf32>
  %s = tensor.extract_slice %p[0] [2] [1] : tensor<?xf32> to tensor<2xf32>
  return %p, %s : tensor<?xf32>, tensor<2xf32>
}
//= safe: Write the amounts as literals
//-   %c1 = arith.constant 1 : index
//-   %two = arith.addi %c1, %c1 : index
//-   %p = tensor.pad %x nofold low[%c1] high[%two] {
//+   %p = tensor.pad %x nofold low[1] high[2] {
//-   } : tensor<3xf32> to tensor<?xf32>
//-   %s = tensor.extract_slice %p[0] [2] [1] : tensor<?xf32> to tensor<2xf32>
//-   return %p, %s : tensor<?xf32>, tensor<2xf32>
//+   } : tensor<3xf32> to tensor<6xf32>
//+   %p_cast = tensor.cast %p : tensor<6xf32> to tensor<?xf32>
//+   %s = tensor.extract_slice %p[0] [2] [1] : tensor<6xf32> to tensor<2xf32>
//+   return %p_cast, %s : tensor<?xf32>, tensor<2xf32>

func.func @cast_after_it_goes(%x: tensor<3xf32>, %v: f32) -> tensor<5xf32> {
  %any = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
  %p = tensor.pad %any low[1] high[1] {  // <- hint: a cast hides that the source is 3; the result is 5
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %r = tensor.cast %p : tensor<?xf32> to tensor<5xf32>
  return %r : tensor<5xf32>
}
//= safe: Bypass the cast
//-   %any = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
//-   %p = tensor.pad %any low[1] high[1] {
//+   %p = tensor.pad %x low[1] high[1] {
//-   } : tensor<?xf32> to tensor<?xf32>
//-   %r = tensor.cast %p : tensor<?xf32> to tensor<5xf32>
//-   return %r : tensor<5xf32>
//+   } : tensor<3xf32> to tensor<5xf32>
//+   return %p : tensor<5xf32>

func.func @input_and_destination(%x: tensor<3xf32>, %v: f32) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %p = tensor.pad %x low[%c1] high[0] {  // <- hint
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<?xf32>
  %r = linalg.exp ins(%p : tensor<?xf32>) outs(%p : tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
//= safe: Write the amounts as literals
//-   %c1 = arith.constant 1 : index
//-   %p = tensor.pad %x low[%c1] high[0] {
//+   %p = tensor.pad %x low[1] high[0] {
//-   } : tensor<3xf32> to tensor<?xf32>
//-   %r = linalg.exp ins(%p : tensor<?xf32>) outs(%p : tensor<?xf32>) -> tensor<?xf32>
//+   } : tensor<3xf32> to tensor<4xf32>
//+   %p_cast = tensor.cast %p : tensor<4xf32> to tensor<?xf32>
//+   %r = linalg.exp ins(%p_cast : tensor<?xf32>) outs(%p_cast : tensor<?xf32>) -> tensor<?xf32>

func.func @some_amounts(%x: tensor<3x2xf32>, %n: index) -> tensor<?x?xf32> {
  %c1 = arith.constant 1 : index
  %p = tensor.pad %x low[%c1, %c1] high[%n, 0] {  // <- hint: the result is ?x3
  ^bb0(%i: index, %j: index):
    %int = arith.index_cast %i : index to i32
    %float = arith.sitofp %int : i32 to f32
    tensor.yield %float : f32
  } : tensor<3x2xf32> to tensor<?x?xf32>
  return %p : tensor<?x?xf32>
}
//= safe: Write the amounts as literals
//-   %c1 = arith.constant 1 : index
//-   %p = tensor.pad %x low[%c1, %c1] high[%n, 0] {
//+   %p = tensor.pad %x low[1, 1] high[%n, 0] {
//-   } : tensor<3x2xf32> to tensor<?x?xf32>
//-   return %p : tensor<?x?xf32>
//+   } : tensor<3x2xf32> to tensor<?x3xf32>
//+   %p_cast = tensor.cast %p : tensor<?x3xf32> to tensor<?x?xf32>
//+   return %p_cast : tensor<?x?xf32>

func.func @tosa(%x: tensor<3xf32>) -> tensor<?xf32> {
  %any = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
  %p_by = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_with = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %any, %p_by, %p_with : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>  // <- hint
  return %p : tensor<?xf32>
}
//= safe: Bypass the cast
//-   %any = tensor.cast %x : tensor<3xf32> to tensor<?xf32>
//-   %p = tosa.pad %any, %p_by, %p_with : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
//-   return %p : tensor<?xf32>
//+   %p = tosa.pad %x, %p_by, %p_with : (tensor<3xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
//+   %p_cast = tensor.cast %p : tensor<5xf32> to tensor<?xf32>
//+   return %p_cast : tensor<?xf32>

func.func @cast_adds_sizes(%x: tensor<?xf32>, %v: f32) -> tensor<5xf32> {
  %three = tensor.cast %x : tensor<?xf32> to tensor<3xf32>
  %p = tensor.pad %three low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<5xf32>
  return %p : tensor<5xf32>
}

func.func @negative(%x: tensor<3xf32>, %v: f32) -> tensor<?xf32> {
  %back = arith.constant -1 : index
  %p = tensor.pad %x low[%back] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}

// -----

// NOEXEC: unknown dialect
func.func @unknown_user(%x: tensor<3xf32>, %v: f32) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %p = tensor.pad %x low[%c1] high[1] {  // <- hint
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<?xf32>
  %r = vendor.copy %p : tensor<?xf32>
  return %r : tensor<?xf32>
}
//= safe: Write the amounts as literals
//-   %c1 = arith.constant 1 : index
//-   %p = tensor.pad %x low[%c1] high[1] {
//+   %p = tensor.pad %x low[1] high[1] {
//-   } : tensor<3xf32> to tensor<?xf32>
//-   %r = vendor.copy %p : tensor<?xf32>
//+   } : tensor<3xf32> to tensor<5xf32>
//+   %p_cast = tensor.cast %p : tensor<5xf32> to tensor<?xf32>
//+   %r = vendor.copy %p_cast : tensor<?xf32>
