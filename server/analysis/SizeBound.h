// Constant upper bounds of sizes that are known only at run time.

#ifndef PADLINT_ANALYSIS_SIZEBOUND_H
#define PADLINT_ANALYSIS_SIZEBOUND_H

#include "analysis/Kernel.h"

namespace padlint {

/// The greatest size that a dimension can have. It looks at a bounded number of
/// ops.
MaybeInt sizeBound(mlir::Value tensor, unsigned dim);

/// The greatest number of iterations that a loop can have.
MaybeInt loopBound(const Kernel &kernel, unsigned loop);

} // namespace padlint

#endif // PADLINT_ANALYSIS_SIZEBOUND_H
