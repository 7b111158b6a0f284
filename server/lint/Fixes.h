// Turns offered fixes into checked edits.

#ifndef PADLINT_LINT_FIXES_H
#define PADLINT_LINT_FIXES_H

#include "lint/Document.h"

namespace padlint {

/// The edits of each of `offers`, each meant to be applied alone to the current
/// text. None for a fix that cannot be written, or after which the text would
/// have a new error. The text is the same afterwards, but statements and ops
/// taken from the document before are not.
std::vector<std::optional<Edits>> buildFixes(Document &document,
                                             llvm::ArrayRef<FixOffer> offers);

/// The fix of `finding` that fix-all would take, or null. In a lit test, safe
/// fixes count as unsafe.
const FixOffer *automaticFix(const Document &document, const Finding &finding,
                             bool allowUnsafe);

} // namespace padlint

#endif // PADLINT_LINT_FIXES_H
