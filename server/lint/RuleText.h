// Rules as users name them and read about them.

#ifndef PADLINT_LINT_RULETEXT_H
#define PADLINT_LINT_RULETEXT_H

#include "rules/Rule.h"
#include "llvm/Support/Error.h"

namespace padlint {

/// `error`, `warning` or `hint`.
llvm::StringRef nameOf(Severity severity);
/// `safe`, `unsafe` or `refactor`.
llvm::StringRef nameOf(Safety safety);
/// The rule's severity, or `refactoring`.
llvm::StringRef kindOf(const Rule &rule);

/// "unknown WHAT 'WORD'; did you mean '..'?", with the nearest of `known`.
std::string describeUnknown(llvm::StringRef what, llvm::StringRef word,
                            llvm::ArrayRef<llvm::StringRef> known);

/// The rules that an id or a glob names. Naming none is an error, which gives
/// the nearest id.
llvm::Expected<std::vector<const Rule *>> matchRules(llvm::StringRef pattern);

/// Markdown: a heading with the id, the summary, the explanation, the examples.
std::string explainRule(const Rule &rule);

/// The text of docs/rules.md.
std::string ruleManual();

} // namespace padlint

#endif // PADLINT_LINT_RULETEXT_H
