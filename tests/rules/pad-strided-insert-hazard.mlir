func.func @strided(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- warning: at offset 2 of dimension 0, not at 4
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[1] [4] [3] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}
//= safe: Insert the source instead
//-   %p = tensor.pad %x low[1] high[1] {
//-   ^bb0(%i0: index):
//-     tensor.yield %v : f32
//-   } : tensor<2xf32> to tensor<4xf32>
//-   %r = tensor.insert_slice %p into %fill[1] [4] [3] : tensor<4xf32> into tensor<16xf32>
//+   %r = tensor.insert_slice %x into %fill[4] [2] [3] : tensor<2xf32> into tensor<16xf32>

func.func @run_time_stride(%x: tensor<2xf32>, %v: f32, %n: index) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- warning: not at offset + low * stride
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[0] [4] [%n] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}
//= safe: Insert the source instead
//-   %p = tensor.pad %x low[1] high[1] {
//-   ^bb0(%i0: index):
//-     tensor.yield %v : f32
//-   } : tensor<2xf32> to tensor<4xf32>
//-   %r = tensor.insert_slice %p into %fill[0] [4] [%n] : tensor<4xf32> into tensor<16xf32>
//+   %r = tensor.insert_slice %x into %fill[%n] [2] [%n] : tensor<2xf32> into tensor<16xf32>

func.func @nofold(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x nofold low[1] high[1] {  // <- warning: not at 2
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[0] [4] [2] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @only_high(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[0] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<3xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[0] [3] [2] : tensor<3xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @other_value(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_value = arith.constant 1.0 : f32
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%fill_value : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[0] [4] [2] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @other_dimension(%x: tensor<2x2xf32>, %v: f32) -> tensor<8x8xf32> {
  %p = tensor.pad %x low[1, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %v : f32
  } : tensor<2x2xf32> to tensor<3x3xf32>
  %fill_empty = tensor.empty() : tensor<8x8xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<8x8xf32>) -> tensor<8x8xf32>
  %r = tensor.insert_slice %p into %fill[0, 0] [3, 3] [1, 2] : tensor<3x3xf32> into tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}
