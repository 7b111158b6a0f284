// Follows offsets and undo edits through several steps of edits.

#ifndef PADLINT_TEXT_UNDO_H
#define PADLINT_TEXT_UNDO_H

#include "text/Edit.h"

namespace padlint {

/// Where `offset` is once `edits` are applied, of which `undo` is the inverse.
/// Text that is replaced counts as being at the start of its replacement.
Offset offsetAfter(Offset offset, const Edits &edits, const Edits &undo);

/// The undo edits of two steps as those of one. `earlier` undoes the first step
/// in `text`, to which `edits` are the second step.
Edits extendUndo(llvm::StringRef text, const Edits &earlier,
                 const Edits &edits);

} // namespace padlint

#endif // PADLINT_TEXT_UNDO_H
