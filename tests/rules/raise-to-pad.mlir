func.func @splat(%x: tensor<3x2xf32>) -> tensor<6x2xf32> {
  %ones = arith.constant dense<1.0> : tensor<6x2xf32>
  %r = tensor.insert_slice %x into %ones[2, 0] [3, 2] [1, 1] {tag = "kept"} : tensor<3x2xf32> into tensor<6x2xf32>  // <- refactor: a pad with 1.0
  return %r : tensor<6x2xf32>
}
//= refactor: Write the insert as a pad with 1.0
//-   %ones = arith.constant dense<1.0> : tensor<6x2xf32>
//-   %r = tensor.insert_slice %x into %ones[2, 0] [3, 2] [1, 1] {tag = "kept"} : tensor<3x2xf32> into tensor<6x2xf32>
//+   %one = arith.constant 1.0 : f32
//+   %r = tensor.pad %x low[2, 0] high[1, 0] {
//+   ^bb0(%i: index, %j: index):
//+     tensor.yield %one : f32
//+   } {tag = "kept"} : tensor<3x2xf32> to tensor<6x2xf32>

// ARGS @run_time: 8, 2, 9.0
func.func @run_time(%x: tensor<?xf32>, %size: index, %at: index, %v: f32) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %f_init = tensor.empty(%size) : tensor<?xf32>
  %f = linalg.fill ins(%v : f32) outs(%f_init : tensor<?xf32>) -> tensor<?xf32>
  %r = tensor.insert_slice %x into %f[%at] [%n] [1] : tensor<?xf32> into tensor<?xf32>  // <- refactor
  return %r : tensor<?xf32>
}
//= refactor: Write the insert as a pad with %v
//-   %f_init = tensor.empty(%size) : tensor<?xf32>
//-   %f = linalg.fill ins(%v : f32) outs(%f_init : tensor<?xf32>) -> tensor<?xf32>
//-   %r = tensor.insert_slice %x into %f[%at] [%n] [1] : tensor<?xf32> into tensor<?xf32>
//+   %end = arith.addi %at, %n : index
//+   %high = arith.subi %size, %end : index
//+   %r = tensor.pad %x low[%at] high[%high] {
//+   ^bb0(%i: index):
//+     tensor.yield %v : f32
//+   } : tensor<?xf32> to tensor<?xf32>

func.func @needs_cast(%x: tensor<3xf32>, %v: f32) -> tensor<?xf32> {
  %c6 = arith.constant 6 : index
  %f_init = tensor.empty(%c6) : tensor<?xf32>
  %f = linalg.fill ins(%v : f32) outs(%f_init : tensor<?xf32>) -> tensor<?xf32>
  %r = tensor.insert_slice %x into %f[1] [3] [1] : tensor<3xf32> into tensor<?xf32>  // <- refactor
  return %r : tensor<?xf32>
}
//= refactor: Write the insert as a pad with %v
//-   %c6 = arith.constant 6 : index
//-   %f_init = tensor.empty(%c6) : tensor<?xf32>
//-   %f = linalg.fill ins(%v : f32) outs(%f_init : tensor<?xf32>) -> tensor<?xf32>
//-   %r = tensor.insert_slice %x into %f[1] [3] [1] : tensor<3xf32> into tensor<?xf32>
//+   %padded = tensor.pad %x low[1] high[2] {
//+   ^bb0(%i: index):
//+     tensor.yield %v : f32
//+   } : tensor<3xf32> to tensor<6xf32>
//+   %r = tensor.cast %padded : tensor<6xf32> to tensor<?xf32>

func.func @adds_a_dimension(%x: tensor<3xf32>, %v: f32) -> tensor<2x6xf32> {
  %f_init = tensor.empty() : tensor<2x6xf32>
  %f = linalg.fill ins(%v : f32) outs(%f_init : tensor<2x6xf32>) -> tensor<2x6xf32>
  %r = tensor.insert_slice %x into %f[0, 1] [1, 3] [1, 1] : tensor<3xf32> into tensor<2x6xf32>
  return %r : tensor<2x6xf32>
}
