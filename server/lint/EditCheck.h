// Lets edits into a document only if they bring no new error.

#ifndef PADLINT_LINT_EDITCHECK_H
#define PADLINT_LINT_EDITCHECK_H

#include "lint/Document.h"

namespace padlint {

/// Applies `edits` and returns the edits that undo them. If the text would have
/// a new error, or an op that cannot be verified any more, it leaves the text
/// as it was and returns none.
std::optional<Edits> applyChecked(Document &document, const Edits &edits);

} // namespace padlint

#endif // PADLINT_LINT_EDITCHECK_H
