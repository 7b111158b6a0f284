// The line being typed, up to the cursor. Completion reads this rather than the
// outline, which may join a half-typed statement to the next.

#ifndef PADLINT_IDE_CURSORLINE_H
#define PADLINT_IDE_CURSORLINE_H

#include "ir/Program.h"
#include "syntax/Lexer.h"

namespace padlint {

struct CursorLine {
  static CursorLine at(llvm::StringRef text, Offset cursor);

  /// The last token of `before`, or an End.
  Token previous() const { return before.empty() ? Token() : before.back(); }
  /// Whether the op's name comes next, or is `word`.
  bool isAtOpName() const { return before.size() == resultTokens; }

  /// The name or word that ends at the cursor. If none does, an empty End.
  Token word;
  /// The tokens before `word`, from the start of the line or of the region.
  llvm::SmallVector<Token, 16> before;
  /// How many of those are `%a, %b:2 =`.
  size_t resultTokens = 0;
  /// Nothing but a comment follows the cursor on its line.
  bool isAtEnd = false;
};

/// The definitions of the values that the line may use, the nearest first.
std::vector<Site> nearestValues(const Program &program, const CursorLine &line);

} // namespace padlint

#endif // PADLINT_IDE_CURSORLINE_H
