// What one quick pass over the whole text tells: where chunks start, whether
// their braces balance, and which comments speak to tools.

#ifndef PADLINT_SYNTAX_LAYOUT_H
#define PADLINT_SYNTAX_LAYOUT_H

#include "text/Range.h"
#include <vector>

namespace padlint {

/// The braces of a stretch of text, once matching pairs cancel out.
struct Imbalance {
  unsigned extraClosers = 0;
  unsigned extraOpeners = 0;

  bool operator==(const Imbalance &) const = default;
};

struct Layout {
  struct Chunk {
    /// Starts at its marker.
    Range range;
    bool isDump = false;
    Imbalance braces;
  };

  static Layout of(llvm::StringRef text);

  std::vector<Chunk> chunks;
  /// The comments that hold `padlint:` or `expected-`.
  std::vector<Range> directives;
  bool hasRunLines = false;
};

/// What some whole lines contribute to the layout.
struct LineFacts {
  static LineFacts of(llvm::StringRef text, Range lines);

  Imbalance braces;
  /// They hold a `RUN:` line or something like a split marker.
  bool mayMoveChunks = false;
  std::vector<Range> directives;
};

} // namespace padlint

#endif // PADLINT_SYNTAX_LAYOUT_H
