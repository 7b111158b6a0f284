// Holds a rule to its annotated file: see docs/adding-a-rule.md.

#ifndef PADLINT_TESTS_SUPPORT_RULEHARNESS_H
#define PADLINT_TESTS_SUPPORT_RULEHARNESS_H

#include "rules/Rule.h"

namespace padlint::test {

struct RuleVerdict {
  /// Each starts with a line number of the file.
  std::vector<std::string> faults;
  /// The file with the fixes that the rule makes now.
  std::string blessed;
  /// How many marks the file has.
  size_t marks = 0;
};

RuleVerdict checkRuleFile(const Rule &rule, llvm::StringRef file);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_RULEHARNESS_H
