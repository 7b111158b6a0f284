// Definitions and references of values, blocks, symbols and aliases.

#ifndef PADLINT_IDE_NAVIGATION_H
#define PADLINT_IDE_NAVIGATION_H

#include "ir/Program.h"

namespace padlint {

/// A place that a `loc(..)` names.
struct SourcePlace {
  /// As written, so it may be relative.
  std::string file;
  Position position;

  bool operator==(const SourcePlace &) const = default;
};

struct Definition {
  /// Of the name under the cursor.
  std::optional<Range> range;
  /// Where its op came from, or the op whose name is under the cursor.
  std::vector<SourcePlace> sources;
};

Definition definitionAt(const Program &program, Offset offset);

struct Occurrence {
  Range range;
  bool isDefinition = false;
};

/// Every mention of the name at `offset`, in the order of the text. An op's
/// name stands for the values and the symbol that the op defines.
std::vector<Occurrence> occurrencesAt(const Program &program, Offset offset);

} // namespace padlint

#endif // PADLINT_IDE_NAVIGATION_H
