// MLIR's own verdict on a whole text, without padlint's engine.

#ifndef PADLINT_TESTS_SUPPORT_STOCK_H
#define PADLINT_TESTS_SUPPORT_STOCK_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace padlint::test {

using Module = mlir::OwningOpRef<mlir::ModuleOp>;

/// One context for the test program's main thread, with every dialect.
mlir::MLIRContext &stockContext();

/// Runs `work`, and turns its failure into an error with MLIR's diagnostics.
llvm::Error withDiagnostics(llvm::function_ref<mlir::LogicalResult()> work);

/// `text` is one module: `// -----` splits nothing.
llvm::Expected<Module> stockParse(llvm::StringRef text, bool verify = true);

/// What the parser or the verifier says against `text`; empty if it is valid.
std::string stockErrors(llvm::StringRef text);

std::string printed(mlir::Operation *op, mlir::OpPrintingFlags flags = {});

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_STOCK_H
