// What is known of the range of a tensor's data.

#ifndef PADLINT_ANALYSIS_DATARANGE_H
#define PADLINT_ANALYSIS_DATARANGE_H

#include "analysis/Numbers.h"

namespace padlint {

/// Holds every finite element of `value` that is not padding, unless integer
/// arithmetic overflows. It looks at a bounded number of ops.
NumberRange dataRangeOf(mlir::Value value);

} // namespace padlint

#endif // PADLINT_ANALYSIS_DATARANGE_H
