// Lets edits into a document only if they bring no new error.

#ifndef PADLINT_LINT_EDITCHECK_H
#define PADLINT_LINT_EDITCHECK_H

#include "lint/Document.h"

namespace padlint {

/// Applies `edits` and returns the edits that undo them. If the text would have
/// a new error, or an op that cannot be verified any more, it leaves the text
/// as it was and returns none.
std::optional<Edits> applyChecked(Document &document, const Edits &edits);

/// Where `offset` is once `edits` are applied, of which `undo` is the inverse.
/// Text that is replaced counts as being at the start of its replacement.
Offset offsetAfter(Offset offset, const Edits &edits, const Edits &undo);

/// The undo edits of two steps as those of one. `earlier` undoes the first step
/// in `text`, to which `edits` are the second step.
Edits extendUndo(llvm::StringRef text, const Edits &earlier,
                 const Edits &edits);

} // namespace padlint

#endif // PADLINT_LINT_EDITCHECK_H
