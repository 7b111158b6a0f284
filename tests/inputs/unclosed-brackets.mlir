func.func @f(%x: tensor<4xf32>, %v: f32) {
  %a = tensor.empty( : tensor<4xf32> // <- error
  %b = tensor.extract_slice %a[0] [2] [1 : tensor<4xf32> to tensor<2xf32> // <- error
  %c = arith.negf %b {note = "unclosed} : tensor<2xf32> // <- error
  %d = arith.negf %c : tensor<2xf32 // <- error
  %n = tensor.pad %x low[0] high[0] { // <- pad-noop
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return
}
