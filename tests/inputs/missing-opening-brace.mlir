func.func @a(%c: i1) -> i1 // <- error
  %0 = arith.andi %c, %c : i1
  return %0 : i1
}

func.func @f(%x: tensor<4xf32>, %v: f32) {
  %0 = arith.negf %v : f32
  } // <- error
  %n = tensor.pad %x low[0] high[0] { // <- pad-noop
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return
}
