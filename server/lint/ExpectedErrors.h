// The `expected-error` comments of lit tests.

#ifndef PADLINT_LINT_EXPECTEDERRORS_H
#define PADLINT_LINT_EXPECTEDERRORS_H

#include "ir/Problem.h"
#include "syntax/Outline.h"

namespace padlint {

/// Removes the syntax and verifier errors that a comment claims.
void dropExpectedErrors(const Outline &outline, std::vector<Problem> &problems);

} // namespace padlint

#endif // PADLINT_LINT_EXPECTEDERRORS_H
