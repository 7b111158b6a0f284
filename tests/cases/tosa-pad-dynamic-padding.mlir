// warning tosa-pad-dynamic-padding in @fire_*: valid upstream, but 22.1.8 fails verification with no message.
// NOEXEC

func.func @fire_concat_shape(%x: tensor<4xf32>) -> tensor<7xf32> {
  %shape = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape1 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %concat_shape = tosa.concat_shape %shape, %shape1 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %concat_shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return %pad : tensor<7xf32>
}

func.func @fire_add_shape(%x: tensor<4xf32>) -> tensor<?xf32> {
  %shape = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %shape1 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %add_shape = tosa.add_shape %shape, %shape1 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %add_shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %pad : tensor<?xf32>
}

func.func @keep_constant(%x: tensor<4xf32>) -> tensor<7xf32> {
  %shape = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return %pad : tensor<7xf32>
}
