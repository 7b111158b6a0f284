func.func private @log(f32)

func.func @loads(%x: tensor<4xf32>, %v: f32, %m: memref<f32>) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- warning: memref.load in the region reads memory
  ^bb0(%i: index):
    %old = memref.load %m[] : memref<f32>
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

func.func @stores_in_a_loop(%x: tensor<4xf32>, %v: f32, %m: memref<f32>) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- warning: memref.store in the region writes memory
  ^bb0(%i: index):
    scf.for %k = %i to %i step %i {
      memref.store %v, %m[] : memref<f32>
    }
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

func.func @calls(%x: tensor<4xf32>, %v: f32, %m: memref<f32>) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {  // <- warning: func.call
  ^bb0(%i: index):
    func.call @log(%v) : (f32) -> ()
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

func.func @pure(%x: tensor<4xf32>, %v: f32, %m: memref<f32>) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    %twice = arith.addf %v, %v : f32
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}

// -----

func.func @unknown_dialect(%x: tensor<4xf32>, %v: f32, %m: memref<f32>) -> tensor<6xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    my.trace %v : f32
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %p : tensor<6xf32>
}
