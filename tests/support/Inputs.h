// The arguments that a function under test is run on.

#ifndef PADLINT_TESTS_SUPPORT_INPUTS_H
#define PADLINT_TESTS_SUPPORT_INPUTS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "support/Array.h"

namespace padlint::test {

/// One list of arguments for each run, as the ARGS, SIZES and NOEXEC comments
/// in `text` say: see docs/adding-a-rule.md. Tensors have no zeros, which would
/// look like padding. Each run is made with mixed signs and again with negative
/// elements only, which no maximum can take for zero padding.
std::vector<std::vector<Array>> inputsFor(mlir::func::FuncOp function,
                                          llvm::StringRef text);

/// The comments that `inputsFor` reads, one on each line.
std::string inputComments(llvm::StringRef text);

/// Every comment in `text`, without the space at its end.
std::vector<llvm::StringRef> commentsIn(llvm::StringRef text);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_INPUTS_H
