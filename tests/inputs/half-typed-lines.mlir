func.func @f(%x: tensor<4xf32>, %v: f32) {
  %n = tensor.pad %x low[0] high[0] { // <- pad-noop
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  ten // <- error
  %a = // <- error
  %b = arith.addf %v, // <- error
  %e = arith.negf %v : f32
  %c // <- error
  %d = arith.addf %a, %b : f32
  return
}
