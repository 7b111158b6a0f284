func.func @a(%c: i1) { // <- error
  scf.if %c { // <- error
    %0 = arith.constant 1 : i32
  return

func.func @f(%x: tensor<4xf32>, %v: f32) {
  %n = tensor.pad %x low[0] high[0] { // <- pad-noop
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>
  return
}
