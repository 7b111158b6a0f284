// The annotated file that tests a rule: see docs/adding-a-rule.md.

#ifndef PADLINT_TESTS_SUPPORT_RULEFILE_H
#define PADLINT_TESTS_SUPPORT_RULEFILE_H

#include "support/FixJudge.h"

namespace padlint::test {

/// `// <- label: piece`
struct Mark {
  /// Of the case's text, counted from 0.
  unsigned line = 0;
  std::string label, piece;
};

/// The lines of a rule file up to and with a `// -----`.
struct RuleCase {
  struct Line {
    /// In the file, counted from 1.
    unsigned number;
    /// With its marks.
    llvm::StringRef written;
  };

  /// The case as the file should have it, given what was found in `text`.
  std::string withFixes(llvm::ArrayRef<Sighting> sightings) const;

  /// Without the lines that show fixes.
  std::vector<Line> lines;
  /// The same lines, without their marks and the separator.
  std::string text;
  std::vector<Mark> marks;
};

std::vector<RuleCase> casesOf(llvm::StringRef file);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_RULEFILE_H
