// no tosa-pad-into-conv in @keep_*: the f64 pad value is not zero, though it rounds to zero as f32.
// NOEXEC: no stock lowering for f64 conv

func.func @fire_zero(%x: tensor<1x2x2x1xf64>, %y: tensor<1x2x2x1xf64>) -> tensor<1x2x2x1xf64> {
  %shape = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %k = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %pad = tosa.pad %x, %shape, %k : (tensor<1x2x2x1xf64>, !tosa.shape<8>, tensor<1xf64>) -> tensor<1x3x3x1xf64>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %k2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %k3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %conv2d = tosa.conv2d %pad, %y, %k1, %k2, %k3 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x3x3x1xf64>, tensor<1x2x2x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x2x2x1xf64>
  return %conv2d : tensor<1x2x2x1xf64>
}

func.func @keep_tiny(%x: tensor<1x2x2x1xf64>, %y: tensor<1x2x2x1xf64>) -> tensor<1x2x2x1xf64> {
  %shape = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %k = "tosa.const"() <{values = dense<1.0e-60> : tensor<1xf64>}> : () -> tensor<1xf64>
  %pad = tosa.pad %x, %shape, %k : (tensor<1x2x2x1xf64>, !tosa.shape<8>, tensor<1xf64>) -> tensor<1x3x3x1xf64>
  %k1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %k2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %k3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf64>}> : () -> tensor<1xf64>
  %conv2d = tosa.conv2d %pad, %y, %k1, %k2, %k3 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x3x3x1xf64>, tensor<1x2x2x1xf64>, tensor<1xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x2x2x1xf64>
  return %conv2d : tensor<1x2x2x1xf64>
}
