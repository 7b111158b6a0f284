func.func @matmul(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>, %init: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0] high[0, 1] {  // <- warning: padding 0 is not the zero point 3, so linalg.quantized_matmul counts each padded element as -3
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : i8
  } : tensor<2x3xi8> to tensor<2x4xi8>
  %q_value = arith.constant 0 : i8
  %q = tensor.pad %y low[0, 0] high[1, 0] {  // <- warning: zero point 5
  ^bb0(%i0: index, %i1: index):
    tensor.yield %q_value : i8
  } : tensor<3x2xi8> to tensor<4x2xi8>
  %x_zp = arith.constant 3 : i32
  %y_zp = arith.constant 5 : i32
  %r = linalg.quantized_matmul ins(%p, %q, %x_zp, %y_zp : tensor<2x4xi8>, tensor<4x2xi8>, i32, i32) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
//= unsafe: Pad with 3
//-   %p_value = arith.constant 0 : i8
//+   %c3_i8 = arith.constant 3 : i8
//-     tensor.yield %p_value : i8
//+     tensor.yield %c3_i8 : i8
//= unsafe: Pad with 5
//-   %q_value = arith.constant 0 : i8
//+   %c5_i8 = arith.constant 5 : i8
//-     tensor.yield %q_value : i8
//+     tensor.yield %c5_i8 : i8

func.func @one_side(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>, %init: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : i8
  } : tensor<2x3xi8> to tensor<2x4xi8>
  %q_value = arith.constant 5 : i8
  %q = tensor.pad %y low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %q_value : i8
  } : tensor<3x2xi8> to tensor<4x2xi8>
  %x_zp = arith.constant 3 : i32
  %y_zp = arith.constant 5 : i32
  %r = linalg.quantized_matmul ins(%p, %q, %x_zp, %y_zp : tensor<2x4xi8>, tensor<4x2xi8>, i32, i32) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

func.func @unknown_zero_point(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>, %init: tensor<2x2xi32>, %x_zp: i32) -> tensor<2x2xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : i8
  } : tensor<2x3xi8> to tensor<2x4xi8>
  %q_value = arith.constant 0 : i8
  %q = tensor.pad %y low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %q_value : i8
  } : tensor<3x2xi8> to tensor<4x2xi8>
  %y_zp = arith.constant 5 : i32
  %r = linalg.quantized_matmul ins(%p, %q, %x_zp, %y_zp : tensor<2x4xi8>, tensor<4x2xi8>, i32, i32) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

func.func @unknown_other_side(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>, %init: tensor<2x2xi32>, %v: i8) -> tensor<2x2xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : i8
  } : tensor<2x3xi8> to tensor<2x4xi8>
  %q = tensor.pad %y low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %v : i8
  } : tensor<3x2xi8> to tensor<4x2xi8>
  %x_zp = arith.constant 3 : i32
  %y_zp = arith.constant 5 : i32
  %r = linalg.quantized_matmul ins(%p, %q, %x_zp, %y_zp : tensor<2x4xi8>, tensor<4x2xi8>, i32, i32) outs(%init : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

func.func @rows(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>, %init: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0] high[1, 0] {
  ^bb0(%i0: index, %i1: index):
    tensor.yield %p_value : i8
  } : tensor<2x3xi8> to tensor<3x3xi8>
  %zp = arith.constant 3 : i32
  %r = linalg.quantized_matmul ins(%p, %y, %zp, %zp : tensor<3x3xi8>, tensor<3x2xi8>, i32, i32) outs(%init : tensor<3x2xi32>) -> tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}

func.func @conv(%x: tensor<1x2x2x1xi8>, %w: tensor<2x2x1x1xi8>, %init: tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 1, 0, 0] high[0, 0, 0, 0] {  // <- warning: zero point -5
  ^bb0(%i0: index, %i1: index, %i2: index, %i3: index):
    tensor.yield %p_value : i8
  } : tensor<1x2x2x1xi8> to tensor<1x3x2x1xi8>
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 0 : i32
  %r = linalg.conv_2d_nhwc_hwcf_q ins(%p, %w, %x_zp, %w_zp : tensor<1x3x2x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%init : tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
  return %r : tensor<1x2x1x1xi32>
}
//= unsafe: Pad with -5
//-   %p_value = arith.constant 0 : i8
//+   %c-5_i8 = arith.constant -5 : i8
//-     tensor.yield %p_value : i8
//+     tensor.yield %c-5_i8 : i8

func.func @batch(%x: tensor<1x2x2x1xi8>, %w: tensor<2x2x1x1xi8>, %init: tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0, 0, 0] high[1, 0, 0, 0] {
  ^bb0(%i0: index, %i1: index, %i2: index, %i3: index):
    tensor.yield %p_value : i8
  } : tensor<1x2x2x1xi8> to tensor<2x2x2x1xi8>
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 0 : i32
  %r = linalg.conv_2d_nhwc_hwcf_q ins(%p, %w, %x_zp, %w_zp : tensor<2x2x2x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%init : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
  return %r : tensor<2x1x1x1xi32>
}

func.func @outputs_sliced_away(%x: tensor<1x2x2x1xi8>, %w: tensor<2x2x1x1xi8>, %init: tensor<1x2x1x1xi32>) -> tensor<1x1x1x1xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0, 0, 0, 0] high[0, 1, 0, 0] {
  ^bb0(%i0: index, %i1: index, %i2: index, %i3: index):
    tensor.yield %p_value : i8
  } : tensor<1x2x2x1xi8> to tensor<1x3x2x1xi8>
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 0 : i32
  %r = linalg.conv_2d_nhwc_hwcf_q ins(%p, %w, %x_zp, %w_zp : tensor<1x3x2x1xi8>, tensor<2x2x1x1xi8>, i32, i32) outs(%init : tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
  %s = tensor.extract_slice %r[0, 0, 0, 0] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x2x1x1xi32> to tensor<1x1x1x1xi32>
  return %s : tensor<1x1x1x1xi32>
}

func.func @unsigned_generic(%x: tensor<3xi8>, %w: tensor<2xi8>, %init: tensor<3xi32>) -> tensor<3xi32> {
  %p_value = arith.constant 0 : i8
  %p = tensor.pad %x low[0] high[1] {  // <- warning: zero point 200
  ^bb0(%i0: index):
    tensor.yield %p_value : i8
  } : tensor<3xi8> to tensor<4xi8>
  %zp = arith.constant 200 : i32
  %r = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%p, %w : tensor<4xi8>, tensor<2xi8>) outs(%init : tensor<3xi32>) {
  ^bb0(%a: i8, %b: i8, %acc: i32):
    %wide = arith.extui %a : i8 to i32
    %weight = arith.extsi %b : i8 to i32
    %d = arith.subi %wide, %zp : i32
    %m = arith.muli %d, %weight : i32
    %s = arith.addi %acc, %m : i32
    linalg.yield %s : i32
  } -> tensor<3xi32>
  return %r : tensor<3xi32>
}
//= unsafe: Pad with -56
//-   %p_value = arith.constant 0 : i8
//+   %c-56_i8 = arith.constant -56 : i8
//-     tensor.yield %p_value : i8
//+     tensor.yield %c-56_i8 : i8

func.func @tosa_conv(%x: tensor<1x2x2x1xi8>, %w: tensor<1x2x2x1xi8>, %bias: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>  // <- warning: zero point -128
  %x_zp = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %p, %w, %bias, %x_zp, %w_zp {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %r : tensor<1x2x2x1xi32>
}
//= unsafe: Pad with -128
//-   %p_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
//+   %cst = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
//+   %p = tosa.pad %x, %p_amounts, %cst : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>

func.func @tosa_depthwise(%x: tensor<1x2x2x1xi8>, %w: tensor<2x2x1x1xi8>, %bias: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_value = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>  // <- warning: zero point -128
  %x_zp = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.depthwise_conv2d %p, %w, %bias, %x_zp, %w_zp {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<2x2x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %r : tensor<1x2x2x1xi32>
}
//= unsafe: Pad with -128
//-   %p_value = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
//+   %cst = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
//+   %p = tosa.pad %x, %p_amounts, %cst : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>

func.func @tosa_right(%x: tensor<1x2x2x1xi8>, %w: tensor<1x2x2x1xi8>, %bias: tensor<1xi32>) -> tensor<1x2x2x1xi32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %p_value = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x3x1xi8>
  %x_zp = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w_zp = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv2d %p, %w, %bias, %x_zp, %w_zp {acc_type = i32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>} : (tensor<1x3x3x1xi8>, tensor<1x2x2x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x1xi32>
  return %r : tensor<1x2x2x1xi32>
}

func.func @tosa_matmul(%x: tensor<1x2x3xi8>, %y: tensor<1x3x2xi8>) -> tensor<1x2x2xi32> {
  %p_amounts = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 1]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %p_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x3xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x2x4xi8>  // <- warning: zero point 4
  %q_amounts = tosa.const_shape {values = dense<[0, 0, 0, 1, 0, 0]> : tensor<6xindex>} : () -> !tosa.shape<6>
  %q_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %q = tosa.pad %y, %q_amounts, %q_value : (tensor<1x3x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x4x2xi8>  // <- warning: zero point 4
  %zp = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.matmul %p, %q, %zp, %zp : (tensor<1x2x4xi8>, tensor<1x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %r : tensor<1x2x2xi32>
}
//= unsafe: Pad with 4
//-   %p_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %p_amounts, %p_value : (tensor<1x2x3xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x2x4xi8>
//+   %cst = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
//+   %p = tosa.pad %x, %p_amounts, %cst : (tensor<1x2x3xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x2x4xi8>
//= unsafe: Pad with 4
//-   %q_value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %q = tosa.pad %y, %q_amounts, %q_value : (tensor<1x3x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x4x2xi8>
//+   %cst = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
//+   %q = tosa.pad %y, %q_amounts, %cst : (tensor<1x3x2xi8>, !tosa.shape<6>, tensor<1xi8>) -> tensor<1x4x2xi8>

// -----

func.func @weights_padded_beforehand(%x: tensor<1x2xi8>, %init: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %zero = arith.constant 0 : i8
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 3 : i32
  %w = arith.constant dense<[[1, 2], [4, 5], [3, 3]]> : tensor<3x2xi8>
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<1x2xi8> to tensor<1x3xi8>
  %r = linalg.quantized_matmul ins(%p, %w, %x_zp, %w_zp : tensor<1x3xi8>, tensor<3x2xi8>, i32, i32)
      outs(%init : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

func.func @weights_all_real(%x: tensor<1x2xi8>, %init: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %zero = arith.constant 0 : i8
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 3 : i32
  %w = arith.constant dense<[[1, 2], [4, 5], [3, 6]]> : tensor<3x2xi8>
  %p = tensor.pad %x low[0, 0] high[0, 1] {  // <- warning: is not the zero point -5
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<1x2xi8> to tensor<1x3xi8>
  %r = linalg.quantized_matmul ins(%p, %w, %x_zp, %w_zp : tensor<1x3xi8>, tensor<3x2xi8>, i32, i32)
      outs(%init : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}
//= unsafe: Pad with -5
//-   %zero = arith.constant 0 : i8
//+   %c-5_i8 = arith.constant -5 : i8
//|   %p = tensor.pad %x low[0, 0] high[0, 1] {
//-     tensor.yield %zero : i8
//+     tensor.yield %c-5_i8 : i8

// NOEXEC @weights_not_read: its weights are left out
func.func @weights_not_read(%x: tensor<1x2xi8>, %init: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %zero = arith.constant 0 : i8
  %x_zp = arith.constant -5 : i32
  %w_zp = arith.constant 3 : i32
  %w = arith.constant dense_resource<__elided__> : tensor<3x2xi8>
  %p = tensor.pad %x low[0, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i8
  } : tensor<1x2xi8> to tensor<1x3xi8>
  %r = linalg.quantized_matmul ins(%p, %w, %x_zp, %w_zp : tensor<1x3xi8>, tensor<3x2xi8>, i32, i32)
      outs(%init : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

func.func @average(%x: tensor<1x1x2x1xi8>) -> tensor<1x1x2x1xi8> {
  %amounts = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %p = tosa.pad %x, %amounts, %value : (tensor<1x1x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x1x3x1xi8>  // <- warning: is not the zero point -5
  %zp = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.avg_pool2d %p, %zp, %zp
      {acc_type = i32, kernel = array<i64: 1, 2>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>}
      : (tensor<1x1x3x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x2x1xi8>
  return %r : tensor<1x1x2x1xi8>
}
//= unsafe: Pad with -5
//-   %value = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
//-   %p = tosa.pad %x, %amounts, %value : (tensor<1x1x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x1x3x1xi8>
//+   %cst = "tosa.const"() <{values = dense<-5> : tensor<1xi8>}> : () -> tensor<1xi8>
//+   %p = tosa.pad %x, %amounts, %cst : (tensor<1x1x2x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x1x3x1xi8>
