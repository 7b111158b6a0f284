// Runs rules, and runs them again only where an edit reaches what they read.

#ifndef PADLINT_LINT_RULERUNNER_H
#define PADLINT_LINT_RULERUNNER_H

#include "lint/Finding.h"
#include "lint/Selection.h"

namespace padlint {

/// Runs `rule` on the op of `anchor`, as its standing allows. The caller keeps
/// a `Reads` alive. Returns false if the rule crashed.
[[nodiscard]] bool runRule(const Rule &rule, const Program &program,
                           const Statement &anchor, Report &report);

} // namespace padlint

#endif // PADLINT_LINT_RULERUNNER_H
