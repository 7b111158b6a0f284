func.func @order(%c: i1) {
  %a = arith.andi %b, %c : i1 // <- error
  %b = arith.andi %c, %c : i1
  %b = arith.ori %c, %c : i1 // <- error
  cf.cond_br %c, ^left, ^right
^left:
  %l = arith.xori %c, %c : i1
  cf.br ^nowhere // <- error
^right:
  %r = arith.xori %l, %c : i1 // <- error
  return
}
func.func @calls() {
  call @missing() : () -> () // <- error
  call @order() : () -> () // <- error
  return
}
func.func private @calls() // <- error
func.func @unended() {
  %0 = arith.constant 0 : i32 // <- error
}
%top = arith.constant 0 : i32
func.func @isolated() -> i32 {
  return %top : i32 // <- error
}
