// Spells floats as a person would, with the same bits.

#ifndef PADLINT_REWRITE_FLOATS_H
#define PADLINT_REWRITE_FLOATS_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringMap.h"

namespace padlint {

/// Short spellings for the finite floats of `op`, by the number token that
/// MLIR's printer writes for each.
llvm::StringMap<std::string> shortenFloats(mlir::Operation *op);

} // namespace padlint

#endif // PADLINT_REWRITE_FLOATS_H
