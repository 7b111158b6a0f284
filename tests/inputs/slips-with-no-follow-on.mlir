func.func @stray(%x: f32) -> f32 {2 // <- error
  %a = arith.negf %x : f32
  return %a : f32
}
func.func @misspelt(%x: f32) -> f32 {
  %a = "arith.negff"(%x) : (f32) -> f32 // <- error
  return %a : f32
}
func.func @comma(%x: i32) -> i32 {
  %low %high = arith.mulsi_extended %x, %x : i32 // <- error
  return %high : i32
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op {transform.readonly}) {
    transform.yield2 // <- error
  }
}
func.func @quote(%x: tensor<4xf32>) -> tensor<4xf32> attributes {a.b = "c} { // <- error
  %e = tensor.empty() : tensor<4xf32>
  return %x : tensor<4xf32>
}
func.func @quote_in_list(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel]} outs(%x : tensor<4xf32>) { // <- error
  ^bb0(%out: f32):
    %n = arith.negf %out : f32
    linalg.yield %n : f32
  } -> tensor<4xf32>
  return %y : tensor<4xf32>
}
