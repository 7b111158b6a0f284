// Changes the type of a result wherever it is written.

#ifndef PADLINT_RULES_SUPPORT_RETYPE_H
#define PADLINT_RULES_SUPPORT_RETYPE_H

#include "rewrite/Rewriter.h"

namespace padlint {

/// As `Rewriter::retype`, and in the signature of a function that returns
/// `result`. The text of a caller then no longer verifies, which withdraws the
/// fix.
void retypeThroughReturns(Rewriter &rewriter, mlir::OpResult result,
                          mlir::Type type);

} // namespace padlint

#endif // PADLINT_RULES_SUPPORT_RETYPE_H
