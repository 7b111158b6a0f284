// Runs MLIR functions, with none of padlint's code and none of MLIR's folders
// for pads.

#ifndef PADLINT_TESTS_SUPPORT_EXECUTION_H
#define PADLINT_TESTS_SUPPORT_EXECUTION_H

#include "mlir/IR/BuiltinOps.h"
#include "support/Array.h"
#include "llvm/Support/Error.h"

namespace padlint::test {

/// A module that is ready to run any number of times.
class Executable {
public:
  static llvm::Expected<Executable> compile(llvm::StringRef text);

  /// Arguments are converted to the function's element types. Undefined
  /// behaviour, such as a division by zero, is an error.
  llvm::Expected<std::vector<Array>> run(llvm::StringRef function,
                                         llvm::ArrayRef<Array> arguments) const;

private:
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

/// Runs each function that differs between the two texts, on tensors of mixed
/// sign with no zeros, as the ARGS, SIZES and NOEXEC comments of `before` say.
/// Fails unless all results have the same bits.
llvm::Error checkSameResults(llvm::StringRef before, llvm::StringRef after);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_EXECUTION_H
