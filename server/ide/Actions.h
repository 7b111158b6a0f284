// What the user can do to a stretch of text.

#ifndef PADLINT_IDE_ACTIONS_H
#define PADLINT_IDE_ACTIONS_H

#include "lint/Document.h"

namespace padlint {

struct Action {
  /// Build it with lint/Fixes.h, unless it `onlyAddsComments`.
  FixOffer offer;
  /// Its own rule; a `verify` error may get its fixes from another.
  const Rule *rule = nullptr;
  /// What it fixes or silences. None for a plain refactoring.
  std::optional<Finding> finding;
  /// It silences the finding, and its `offer.edits` need no check.
  bool onlyAddsComments = false;
};

/// For the lines that `range` touches: fixes, then refactorings, then comments
/// that suppress a finding or expect an error. `all` are the document's
/// findings.
std::vector<Action> actionsIn(Document &document, llvm::ArrayRef<Finding> all,
                              Range range);

} // namespace padlint

#endif // PADLINT_IDE_ACTIONS_H
