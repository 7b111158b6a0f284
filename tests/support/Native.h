// Holds the interpreter to MLIR's own lowering.

#ifndef PADLINT_TESTS_SUPPORT_NATIVE_H
#define PADLINT_TESTS_SUPPORT_NATIVE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace padlint::test {

/// Compiles the functions of `texts`, which return tensors, as one batch with
/// mlir-opt, and runs them with mlir-runner. Fails unless the interpreter gives
/// the same bits. Returns how many functions ran.
llvm::Expected<size_t> compareWithNativeCode(llvm::ArrayRef<std::string> texts);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_NATIVE_H
