// Replacements of spans of text.

#ifndef PADLINT_TEXT_EDIT_H
#define PADLINT_TEXT_EDIT_H

#include "text/Range.h"
#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace padlint {

struct Edit {
  Range range;
  std::string text;

  bool operator==(const Edit &) const = default;
};

/// Edits of one text, in order and without overlap.
using Edits = std::vector<Edit>;

/// Orders `edits` by position, insertions at one place as they were given.
/// Returns false if two overlap.
bool sortEdits(Edits &edits);

std::string applyEdits(llvm::StringRef text, llvm::ArrayRef<Edit> edits);

/// The edits that turn `applyEdits(text, edits)` back into `text`.
Edits invertEdits(llvm::StringRef text, llvm::ArrayRef<Edit> edits);

/// Drops from `edit` the start and end that it leaves as they are in `text`.
/// Never cuts through a character or a CRLF.
Edit trimEdit(llvm::StringRef text, const Edit &edit);

} // namespace padlint

#endif // PADLINT_TEXT_EDIT_H
