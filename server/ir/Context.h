// MLIR contexts, set up as padlint needs them.

#ifndef PADLINT_IR_CONTEXT_H
#define PADLINT_IR_CONTEXT_H

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/MLIRContext.h"
#include <memory>

namespace padlint {

/// Every upstream dialect and extension.
const mlir::DialectRegistry &dialectRegistry();

/// Dialects load as they are met. One thread at a time may use a context, for
/// any number of documents; it never frees the types and attributes it has
/// seen.
std::shared_ptr<mlir::MLIRContext> createContext();

/// Loads the dialects that padded models and padlint's fixes are written in.
void loadCommonDialects(mlir::MLIRContext &context);

} // namespace padlint

#endif // PADLINT_IR_CONTEXT_H
