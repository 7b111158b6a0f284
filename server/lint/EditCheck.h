// Lets edits into a document only if they bring no new error.

#ifndef PADLINT_LINT_EDITCHECK_H
#define PADLINT_LINT_EDITCHECK_H

#include "lint/Document.h"

namespace padlint {

/// Serves for any number of tries on the text that `document` has now, each at
/// the cost of its edits.
class EditCheck {
public:
  explicit EditCheck(Document &document);

  /// Applies `edits` and returns the edits that undo them. If the text would
  /// have a new error, or an op that cannot be verified any more, it leaves the
  /// text as it was and returns none.
  std::optional<Edits> apply(const Edits &edits);

  Document &document;

private:
  /// Where the op's name is, and the message.
  std::set<std::pair<Offset, std::string>> knownErrors;
};

} // namespace padlint

#endif // PADLINT_LINT_EDITCHECK_H
