func.func @integer_is_safe(%x: tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8> {
  %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>) -> tensor<1x2x2x1xi8>  // <- hint: pad = [0, 1, 2, 0]
  return %r : tensor<1x2x2x1xi8>
}
//= safe: Move the padding into the pad attribute
//-   %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 1, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
//-   %p_with = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
//-   %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>) -> tensor<1x2x2x1xi8>
//+   %r = tosa.max_pool2d %x {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 2, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xi8>) -> tensor<1x2x2x1xi8>

func.func @float_is_unsafe(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x1x1xf32> {
  %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
  %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xf32>) -> tensor<1x2x1x1xf32>  // <- hint: -3.4028235e+38
  return %r : tensor<1x2x1x1xf32>
}
//= unsafe: Move the padding into the pad attribute
//-   %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
//-   %p_with = "tosa.const"() <{values = dense<-3.40282347E+38> : tensor<1xf32>}> : () -> tensor<1xf32>
//-   %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x3x3x1xf32>
//-   %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xf32>) -> tensor<1x2x1x1xf32>
//+   %r = tosa.max_pool2d %x {kernel = array<i64: 2, 3>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>) -> tensor<1x2x1x1xf32>

func.func @sum_is_as_wide_as_the_kernel(%x: tensor<1x2x3x1xi8>) -> tensor<1x3x1x1xi8> {
  %p_by = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x3x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>) -> tensor<1x3x1x1xi8>
  return %r : tensor<1x3x1x1xi8>
}

func.func @value_can_win(%x: tensor<1x2x2x1xi8>) -> tensor<1x2x1x1xi8> {
  %p_by = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_with = "tosa.const"() <{values = dense<-127> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_by, %p_with : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %r = tosa.max_pool2d %p {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>) -> tensor<1x2x1x1xi8>
  return %r : tensor<1x2x1x1xi8>
}
