// error pad-shape-mismatch in every @fire_*: known sizes contradict the result type; the stock verifier accepts them. Nothing in @keep_*.

// NOEXEC @fire_ub_constants: it has no defined result
func.func @fire_ub_constants(%x: tensor<4xf32>) -> tensor<9xf32> {
  %c = arith.constant 1 : index
  %c1 = arith.constant 2 : index
  %c2 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c1] {
  ^bb0(%i0: index):
    tensor.yield %c2 : f32
  } : tensor<4xf32> to tensor<9xf32>
  return %pad : tensor<9xf32>
}

// NOEXEC @fire_ub_same_type: it has no defined result
func.func @fire_ub_same_type(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = arith.constant 1 : index
  %c1 = arith.constant 2 : index
  %c2 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c1] {
  ^bb0(%i0: index):
    tensor.yield %c2 : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %pad : tensor<4xf32>
}

// NOEXEC @fire_ub_zero_amounts: it has no defined result
func.func @fire_ub_zero_amounts(%x: tensor<4xf32>) -> tensor<6xf32> {
  %c = arith.constant 0 : index
  %c1 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c] {
  ^bb0(%i0: index):
    tensor.yield %c1 : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %pad : tensor<6xf32>
}

// NOEXEC @fire_ub_through_cast: it has no defined result
func.func @fire_ub_through_cast(%x: tensor<4xf32>) -> tensor<9xf32> {
  %cast = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %cast low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<?xf32> to tensor<9xf32>
  return %pad : tensor<9xf32>
}

// NOEXEC @fire_ub_fill: it has no defined result
func.func @fire_ub_fill() -> tensor<9xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %c = arith.constant 0.0 : f32
  %fill = linalg.fill ins(%c : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %pad = tensor.pad %fill low[%c1] high[%c2] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<9xf32>
  return %pad : tensor<9xf32>
}

// NOEXEC @fire_ub_too_small: it has no defined result
func.func @fire_ub_too_small(%x: tensor<4xf32>, %y: index) -> tensor<5xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[2] high[%y] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<5xf32>
  return %pad : tensor<5xf32>
}

func.func @keep_consistent(%x: tensor<4xf32>) -> tensor<7xf32> {
  %c = arith.constant 1 : index
  %c1 = arith.constant 2 : index
  %c2 = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%c] high[%c1] {
  ^bb0(%i0: index):
    tensor.yield %c2 : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %pad : tensor<7xf32>
}

// ARGS @keep_unknown: 1
func.func @keep_unknown(%x: tensor<4xf32>, %y: index) -> tensor<7xf32> {
  %c = arith.constant 0.0 : f32
  %pad = tensor.pad %x low[%y] high[2] {
  ^bb0(%i0: index):
    tensor.yield %c : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %pad : tensor<7xf32>
}
