// Every kind of name, for the comparison with mlir-lsp-server.
#map = affine_map<(d0) -> (d0 + 1)>
!row = tensor<4xf32>
#rows = [#map, !row]

module @outer {
  memref.global "private" @table : memref<4xf32>
  func.func private @pair(!row) -> (!row, index)

  func.func @loop(%x: !row, %n: index) -> index {
    %r:2 = call @pair(%x) : (!row) -> (!row, index) loc("/src/model.py":3:7)
    %table = memref.get_global @table : memref<4xf32>
    %c0 = arith.constant 0 : index loc(#origin)
    %sum = scf.for %i = %c0 to %n step %r#1 iter_args(%acc = %c0) -> index {
      %next = affine.apply #map(%acc)
      scf.yield %next : index
    }
    %a, %b = scf.while (%p = %sum, %q = %n) : (index, index) -> (index, index) {
      %go = arith.cmpi slt, %p, %q : index
      scf.condition(%go) %p, %q : index, index
    } do {
    ^bb0(%p: index, %q: index):
      scf.yield %q, %p : index, index
    }
    %done = arith.cmpi eq, %a, %b : index
    cf.cond_br %done, ^exit(%a : index), ^again
  ^again:
    cf.br ^exit(%b : index)
  ^exit(%result: index):
    return %result : index
  }

  "func.func"() <{sym_name = "generic", function_type = (f32) -> f32}> ({
  ^bb0(%x: f32):
    %y = "func.call"(%x) <{callee = @generic}> : (f32) -> f32
    "func.return"(%y) : (f32) -> ()
  }) : () -> ()
}
#origin = loc(fused["/src/model.py":9:2, "/src/layers.py":40:11])

// -----

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @launch(%n: index) {
    gpu.launch_func @kernels::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
