func.func @strided(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- hint: already holds %v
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

func.func @dynamic(%x: tensor<?xf32>, %v: f32, %n: index) -> tensor<16xf32> {
  %p = tensor.pad %x low[%n] high[1] {  // <- hint: already holds
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %c0 = arith.constant 0 : index
  %size = tensor.dim %p, %c0 : tensor<?xf32>
  %r = tensor.insert_slice %p into %fill[%n] [%size] [2] : tensor<?xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}
//= safe: Insert the source instead
//-   %p = tensor.pad %x low[%n] high[1] {
//-   ^bb0(%i0: index):
//-     tensor.yield %v : f32
//-   } : tensor<?xf32> to tensor<?xf32>
//-   %size = tensor.dim %p, %c0 : tensor<?xf32>
//-   %r = tensor.insert_slice %p into %fill[%n] [%size] [2] : tensor<?xf32> into tensor<16xf32>
//+   %c2 = arith.constant 2 : index
//+   %product = arith.muli %n, %c2 : index
//+   %sum = arith.addi %n, %product : index
//+   %dim = tensor.dim %x, %c0 : tensor<?xf32>
//+   %r = tensor.insert_slice %x into %fill[%sum] [%dim] [2] : tensor<?xf32> into tensor<16xf32>

func.func @after_a_disjoint_insert(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- hint: already holds
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %first = tensor.insert_slice %x into %fill[0] [2] [1] : tensor<2xf32> into tensor<16xf32>
  %r = tensor.insert_slice %p into %first[2] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}
//= safe: Insert the source instead
//-   %p = tensor.pad %x low[1] high[1] {
//-   ^bb0(%i0: index):
//-     tensor.yield %v : f32
//-   } : tensor<2xf32> to tensor<4xf32>
//-   %r = tensor.insert_slice %p into %first[2] [4] [1] : tensor<4xf32> into tensor<16xf32>
//+   %r = tensor.insert_slice %x into %first[3] [2] [1] : tensor<2xf32> into tensor<16xf32>

func.func @tosa_into_splat(%x: tensor<2xf32>) -> tensor<8xf32> {
  %p_amounts = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>  // <- hint: already holds 7.0
  %sevens = arith.constant dense<7.0> : tensor<8xf32>
  %r = tensor.insert_slice %p into %sevens[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}
//= safe: Insert the source instead
//-   %p_amounts = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %p_value = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %x, %p_amounts, %p_value : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
//-   %r = tensor.insert_slice %p into %sevens[2] [4] [1] : tensor<4xf32> into tensor<8xf32>
//+   %r = tensor.insert_slice %x into %sevens[3] [2] [1] : tensor<2xf32> into tensor<8xf32>

func.func @overlaps(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %first = tensor.insert_slice %x into %fill[1] [2] [1] : tensor<2xf32> into tensor<16xf32>
  %r = tensor.insert_slice %p into %first[2] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @may_overlap(%x: tensor<2xf32>, %v: f32, %n: index) -> tensor<16xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %first = tensor.insert_slice %x into %fill[%n] [2] [1] : tensor<2xf32> into tensor<16xf32>
  %r = tensor.insert_slice %p into %first[8] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @nofold(%x: tensor<2xf32>, %v: f32) -> tensor<16xf32> {
  %p = tensor.pad %x nofold low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<16xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<16xf32>) -> tensor<16xf32>
  %r = tensor.insert_slice %p into %fill[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

func.func @signed_zero(%x: tensor<2xf32>) -> tensor<8xf32> {
  %p_value = arith.constant -0.0 : f32
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %p_value : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_value = arith.constant 0.0 : f32
  %fill_empty = tensor.empty() : tensor<8xf32>
  %fill = linalg.fill ins(%fill_value : f32) outs(%fill_empty : tensor<8xf32>) -> tensor<8xf32>
  %r = tensor.insert_slice %p into %fill[0] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %r : tensor<8xf32>
}

func.func @rank_reducing(%x: tensor<2xf32>, %v: f32) -> tensor<2x8xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i0: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<4xf32>
  %fill_empty = tensor.empty() : tensor<2x8xf32>
  %fill = linalg.fill ins(%v : f32) outs(%fill_empty : tensor<2x8xf32>) -> tensor<2x8xf32>
  %r = tensor.insert_slice %p into %fill[0, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x8xf32>
  return %r : tensor<2x8xf32>
}
