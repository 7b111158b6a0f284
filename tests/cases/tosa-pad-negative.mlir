// error tosa-pad-negative in @fire_*: -1 passes the verifier as "dynamic", yet is used as a number.

// NOEXEC @fire_ub_dynamic_result: it has no defined result
func.func @fire_ub_dynamic_result(%x: tensor<4xf32>) -> tensor<?xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %pad : tensor<?xf32>
}

// NOEXEC @fire_ub_static_result: it has no defined result
func.func @fire_ub_static_result(%x: tensor<4xf32>) -> tensor<5xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5xf32>
  return %pad : tensor<5xf32>
}

// NOEXEC @fire_ub_into_conv: it has no defined result
func.func @fire_ub_into_conv(%x: tensor<1x3x3x1xf32>, %y: tensor<1x2x2x1xf32>) -> tensor<1x1x2x1xf32> {
  %shape = tosa.const_shape {values = dense<[0, 0, -1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %shape, %k : (tensor<1x3x3x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x2x3x1xf32>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %k3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %conv2d = tosa.conv2d %pad, %y, %k1, %k2, %k3 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x2x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2x1xf32>
  return %conv2d : tensor<1x1x2x1xf32>
}

func.func @keep_positive(%x: tensor<4xf32>) -> tensor<7xf32> {
  %shape = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %pad = tosa.pad %x, %shape, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<7xf32>
  return %pad : tensor<7xf32>
}
