func.func @rest(%x: tensor<4xf32>) -> tensor<?xf32> {
  %p_amounts = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>  // <- warning: the last 6 elements of dimension 0
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
//= safe: Write the size out
//-   %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
//-   %r = tosa.slice %p, %start, %size : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
//-   return %r : tensor<?xf32>
//+   %size = tosa.const_shape {values = dense<6> : tensor<1xindex>} : () -> !tosa.shape<1>
//+   %r = tosa.slice %p, %start, %size : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<6xf32>
//+   %r_cast = tensor.cast %r : tensor<6xf32> to tensor<?xf32>
//+   return %r_cast : tensor<?xf32>

func.func @second_dimension(%x: tensor<2x3xf32>) -> tensor<2x?xf32> {
  %p_amounts = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p_value = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x6xf32>  // <- warning: the last 4 elements of dimension 1
  %start = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %p, %start, %size : (tensor<5x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x?xf32>
  return %r : tensor<2x?xf32>
}
//= safe: Write the size out
//-   %size = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
//-   %r = tosa.slice %p, %start, %size : (tensor<5x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x?xf32>
//-   return %r : tensor<2x?xf32>
//+   %size = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
//+   %r = tosa.slice %p, %start, %size : (tensor<5x6xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4xf32>
//+   %r_cast = tensor.cast %r : tensor<2x4xf32> to tensor<2x?xf32>
//+   return %r_cast : tensor<2x?xf32>

func.func @dynamic(%x: tensor<?xf32>) -> tensor<?xf32> {
  %p_amounts = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<?xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @written_out(%x: tensor<4xf32>) -> tensor<6xf32> {
  %p_amounts = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<9.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[6]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<7xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

func.func @no_high_padding(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<?xf32> {
  %amounts = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p = tosa.pad %x, %amounts, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @other_user(%x: tensor<4xf32>, %v: tensor<1xf32>) -> (tensor<?xf32>, tensor<6xf32>) {
  %amounts = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p = tosa.pad %x, %amounts, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %r, %p : tensor<?xf32>, tensor<6xf32>
}

func.func @takes_all(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<6xf32> {
  %amounts = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p = tosa.pad %x, %amounts, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  %start = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
