// The tree of a document's chunks, modules, functions and other symbols.

#ifndef PADLINT_IDE_SYMBOLS_H
#define PADLINT_IDE_SYMBOLS_H

#include "ir/Program.h"

namespace padlint {

struct Symbol {
  enum class Kind : uint8_t { Namespace, Function, Other };

  /// Without `@`. Never empty.
  std::string name;
  /// The op's name.
  std::string detail;
  Kind kind = Kind::Other;
  Range range;
  /// What to show of it on a jump.
  Range heading;
  std::vector<Symbol> children;
};

std::vector<Symbol> symbolsOf(const Program &program);

} // namespace padlint

#endif // PADLINT_IDE_SYMBOLS_H
