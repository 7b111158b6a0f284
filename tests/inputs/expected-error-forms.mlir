// RUN: mlir-opt %s -verify-diagnostics
func.func @f(%a: i32) {
  // expected-error @+2 {{must be floating-point-like}}
  // expected-note @+1 {{nothing}}
  %0 = arith.negf %a : i32
  %1 = arith.negf %a : i32
  // expected-error@-1 {{must be floating-point-like}}
  %2 = arith.negf %a : i32
  // expected-remark @above {{nothing}}
  // expected-error @above {{must be floating-point-like}}
  %3 = arith.negf %a : i32 // expected-error-re {{operand #{{[0-9]+}} must be}}
  // expected-error @below {{something else}}
  %4 = arith.negf %a : i32 // <- error
  return
}
