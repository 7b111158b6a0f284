func.func @low(%x: tensor<4xf32>) -> tensor<?xf32> {
  %p_amounts = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>  // <- error: low is -1 in dimension 0
  return %p : tensor<?xf32>
}

func.func @high(%x: tensor<4x4xf32>) -> tensor<5x3xf32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 1, 0, -1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %p_value = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<4x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x3xf32>  // <- error: high is -1 in dimension 1
  return %p : tensor<5x3xf32>
}

func.func @positive(%x: tensor<4xf32>) -> tensor<5xf32> {
  %p_amounts = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p_value = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  return %p : tensor<5xf32>
}
