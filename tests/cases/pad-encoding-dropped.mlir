// warning pad-encoding-dropped in @fire_*; no fix may lose the encoding in @keep_*.
// NOEXEC: encoded types

func.func @fire_dropped(%x: tensor<4xf32, "tag">, %y: index) -> tensor<6xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32, "tag"> to tensor<6xf32>
  return %pad : tensor<6xf32>
}

func.func @fire_zero_pad(%x: tensor<4xf32, "tag">, %y: index) -> tensor<4xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[0] high[0] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32, "tag"> to tensor<4xf32>
  return %pad : tensor<4xf32>
}

func.func @keep_constants(%x: tensor<4xf32, "tag">, %y: index) -> tensor<?xf32, "tag"> {
  %c = arith.constant 1 : index
  %c1 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c] {
  ^bb0(%i0: index):
    tensor.yield %c1 : f32
  } : tensor<4xf32, "tag"> to tensor<?xf32, "tag">
  return %pad : tensor<?xf32, "tag">
}

func.func @keep_static(%x: tensor<4xf32, "tag">, %y: index) -> tensor<6xf32, "tag"> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32, "tag"> to tensor<6xf32, "tag">
  return %pad : tensor<6xf32, "tag">
}

func.func @keep_fill() -> tensor<6xf32, "tag"> {
  %e = tensor.empty() : tensor<4xf32, "tag">
  %c = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%c : f32) outs(%e : tensor<4xf32, "tag">) -> tensor<4xf32, "tag">
  %pad = tensor.pad %fill low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32, "tag"> to tensor<6xf32, "tag">
  return %pad : tensor<6xf32, "tag">
}
