// -----// IR Dump After CSE (cse) //----- //
func.func @caller() {
  call @callee() : () -> ()
  return
}

// -----// IR Dump After Inliner (inline) //----- //
module {
  func.func @caller() {
    call @callee() : () -> () // <- error
    return
  }
}
