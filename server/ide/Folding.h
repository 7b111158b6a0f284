// The stretches of lines that an editor can fold.

#ifndef PADLINT_IDE_FOLDING_H
#define PADLINT_IDE_FOLDING_H

#include "syntax/Outline.h"

namespace padlint {

struct Fold {
  enum class Kind : uint8_t { Code, Chunk, Comment };

  /// The first line stays in view.
  unsigned firstLine = 0, lastLine = 0;
  Kind kind = Kind::Code;
};

/// Chunks, regions, blocks, and runs of aliases or comments, in the order of
/// the text. Past `limit`, the shortest are left out.
std::vector<Fold> foldsOf(const Outline &outline, size_t limit);

} // namespace padlint

#endif // PADLINT_IDE_FOLDING_H
