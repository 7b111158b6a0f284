func.func @adds_to_own_padding_and_keeps_other_user(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %bias: tensor<1xf32>) -> (tensor<1x3x3x1xf32>, tensor<1x3x4x1xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p_by = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 2, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p = tosa.pad %x, %p_by, %zero : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x4x1xf32>
  %r = tosa.conv2d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>  // <- hint: pad = [2, 0, 0, 2]
  return %r, %p : tensor<1x3x3x1xf32>, tensor<1x3x4x1xf32>
}
//= safe: Move the padding into the pad attribute
//-   %r = tosa.conv2d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x4x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
//+   %r = tosa.conv2d %x, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 2, 0, 0, 2>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x1xf32>

func.func @three_dimensions(%x: tensor<1x2x2x2x1xf32>, %w: tensor<1x2x2x2x1xf32>, %bias: tensor<1xf32>) -> tensor<1x2x1x3x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p_by = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 1, 1, 0, 0]> : tensor<10xindex>} : () -> !tosa.shape<10>
  %p = tosa.pad %x, %p_by, %zero : (tensor<1x2x2x2x1xf32>, !tosa.shape<10>, tensor<1xf32>) -> tensor<1x3x2x4x1xf32>
  %r = tosa.conv3d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x2x4x1xf32>, tensor<1x2x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x3x1xf32>  // <- hint: pad = [1, 0, 0, 0, 1, 1]
  return %r : tensor<1x2x1x3x1xf32>
}
//= safe: Move the padding into the pad attribute
//-   %p_by = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 1, 1, 0, 0]> : tensor<10xindex>} : () -> !tosa.shape<10>
//-   %p = tosa.pad %x, %p_by, %zero : (tensor<1x2x2x2x1xf32>, !tosa.shape<10>, tensor<1xf32>) -> tensor<1x3x2x4x1xf32>
//-   %r = tosa.conv3d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x2x4x1xf32>, tensor<1x2x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x3x1xf32>
//+   %r = tosa.conv3d %x, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 0, 0, 0, 1, 1>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x2x2x1xf32>, tensor<1x2x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x1x3x1xf32>

func.func @zero_point(%x: tensor<1x2x2x1xi8>, %w: tensor<1x2x2x1xi8>, %bias: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %zp = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %r = tosa.conv2d %p, %w, %bias, %zp, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>  // <- hint: pad it with -5
  return %r : tensor<1x2x2x1xi32>
}
//= safe: Move the padding into the pad attribute
//-   %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
//-   %p_with = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
//-   %r = tosa.conv2d %p, %w, %bias, %zp, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
//+   %r = tosa.conv2d %x, %w, %bias, %zp, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>

func.func @negative_zero(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %bias: tensor<1xf32>) -> tensor<1x2x2x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  %r = tosa.conv2d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

func.func @batch(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %bias: tensor<1xf32>) -> tensor<2x1x1x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p_by = tosa.const_shape {values = dense<[1, 0, 0, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p = tosa.pad %x, %p_by, %zero : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<2x2x2x1xf32>
  %r = tosa.conv2d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x1x1xf32>
  return %r : tensor<2x1x1x1xf32>
}

func.func @above_the_limit(%x: tensor<1x2x2x1xf32>, %w: tensor<1x2x2x1xf32>, %bias: tensor<1xf32>) -> tensor<1x8194x1x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p_by = tosa.const_shape {values = dense<[0, 0, 8192, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p = tosa.pad %x, %p_by, %zero : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x8194x2x1xf32>
  %r = tosa.conv2d %p, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8194x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8194x1x1xf32>
  return %r : tensor<1x8194x1x1xf32>
}
