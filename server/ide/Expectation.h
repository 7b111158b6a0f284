// Asks MLIR's parser what may come next in a statement.

#ifndef PADLINT_IDE_EXPECTATION_H
#define PADLINT_IDE_EXPECTATION_H

#include "ir/Program.h"

namespace padlint {

struct Expectation {
  /// Keywords of the op's own syntax, and the cases of enumerations.
  std::vector<std::string> words;
  bool wantsType = false;
  bool wantsAttribute = false;
};

/// `offset` is in the own text of `statement`, or just after it. Null if the
/// parser does not get that far.
std::optional<Expectation> expectationAt(const Program &program,
                                         const Statement &statement,
                                         Offset offset);

} // namespace padlint

#endif // PADLINT_IDE_EXPECTATION_H
