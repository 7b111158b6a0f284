#config = #acme.config<tiles = [4, 8]>
acme.global private @weights : tensor<4xf32>
acme.func private @helper(%x : !acme.buffer)

func.func @uses(%m: memref<4xf32, #acme.space<sram>>, %i: index) {
  %0 = memref.load %m[%i] : memref<4xf32, #acme.space<sram>>
  func.call @helper() : () -> ()
  scf.forall (%j) in (4) {
  } {mapping = [#acme.thread<x>]}
  return
}

acme.executable @outer {
  acme.variant @inner target(#config) {
    builtin.module {
      acme.func @f(%x : tensor<4xf32>, %v : f32, %size : index) {
        %dyn = acme.load %x : tensor<?xf32>{%size}
        %s = acme.shape : !tosa.shape<2>
        %k = acme.scalar : tensor<1xf32>
        %t = tosa.pad %x, %s, %k : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
        %buffer = memref.alloca() : memref<4xf32>
        affine.for %j = 0 to %size {
          %e = affine.load %buffer[%j] : memref<4xf32>
        }
        %wrong = arith.addf %size, %size : index // <- error
        %n = tensor.pad %x low[0] high[0] { // <- pad-noop
        ^bb0(%i: index):
          tensor.yield %v : f32
        } : tensor<4xf32> to tensor<4xf32>
        acme.return
      }
    }
  }
}
