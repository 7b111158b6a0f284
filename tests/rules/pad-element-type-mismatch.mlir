func.func @widens(%x: tensor<4xf16>, %v: f32) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- error: the source holds f16 and the result f32
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf16> to tensor<6xf32>
  return %p : tensor<6xf32>
}

func.func @same(%x: tensor<4xf32>, %v: f32) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}
