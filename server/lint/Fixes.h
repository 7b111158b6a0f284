// Turns offered fixes into checked edits, one by one or until stable.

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

struct FixAllOptions {
  bool allowUnsafe = false;
  /// Leaves the text as it was, for an editor that applies the edits itself.
  bool dryRun = false;
  /// If set, only findings that it accepts are fixed.
  std::function<bool(const Finding &)> wanted;
  /// If set, it is polled between steps.
  std::function<bool()> isCancelled;
};

struct FixAllResult {
  /// From the text as it was to the fixed text.
  Edits edits;
  unsigned fixCount = 0;
};

/// Applies automatic fixes until none is left.
FixAllResult fixAll(Document &document, const FixAllOptions &options = {});

} // namespace padlint

#endif // PADLINT_LINT_FIXES_H
