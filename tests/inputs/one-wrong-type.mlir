// One wrong type is one error, though it contradicts the ops on both sides.
func.func @f(%x: tensor<4xf32>, %n: i32) -> (tensor<4xf32>, i64) {
  %a = math.exp %x : tensor<4xf32>
  %b = math.exp %a : tensor<5xf32> // <- error
  %c = math.exp %b : tensor<4xf32>
  %twice = arith.addi %n, %n : i32
  %wide = arith.addi %twice, %twice : i64 // <- error
  return %c, %wide : tensor<4xf32>, i64
}
