// Puts statements into the lines of a text and takes them out, in its style.

#ifndef PADLINT_REWRITE_LINES_H
#define PADLINT_REWRITE_LINES_H

#include "syntax/Outline.h"

namespace padlint {

class Lines {
public:
  explicit Lines(const Outline &outline)
      : lineEnd(outline.buffer().lineEnd()), outline(outline),
        text(outline.text()) {}

  /// The blanks that start the line of `offset`.
  llvm::StringRef indentAt(Offset offset) const;
  /// What one level of nesting adds to the indentation around `statement`.
  llvm::StringRef indentStep(const Statement &statement) const;
  /// Gives the lines after the first of text from MLIR's printer the line ends
  /// and the indentation that they need beside `neighbour`.
  std::string layOut(llvm::StringRef printed, const Statement &neighbour) const;
  /// Gives the lines after the first of `excerpt`, which is from `source`, the
  /// indentation that they need if the first has `indent`.
  std::string reindent(llvm::StringRef excerpt, const Statement &source,
                       llvm::StringRef indent) const;

  /// `statement`, the comment lines just above it and the comment after it.
  Range withComments(const Statement &statement) const;
  /// Writes `piece` before `offset`, where a statement or its comments begin.
  Edit insertBefore(Offset offset, llvm::StringRef piece,
                    llvm::StringRef indent) const;
  Edit insertAfter(const Statement &statement, llvm::StringRef piece) const;
  /// Repeats the comments of `range` above `statement`, except those inside one
  /// of `carried`. Without comments it is an edit that does nothing.
  Edit rescueComments(const Statement &statement, Range range,
                      llvm::ArrayRef<Range> carried = {}) const;
  /// Widens the deletions among the sorted `edits`, so that they leave no stray
  /// blanks and no empty lines.
  Edits closeGaps(const Edits &edits) const;

  const llvm::StringRef lineEnd;

private:
  Offset skipBlanks(Offset offset) const;
  Offset skipBlanksBack(Offset offset) const;
  bool isLineStart(Offset offset) const;
  bool isLineEnd(Offset offset) const;
  Offset nextLine(Offset endOfLine) const;
  /// The end of the comment that follows `offset` on its line, or `offset`.
  Offset skipComment(Offset offset) const;
  bool belongsToNextLine(llvm::StringRef line) const;
  Range widenDeletion(Range range) const;
  Range withSpareBlankLine(Range wholeLines) const;

  const Outline &outline;
  llvm::StringRef text;
};

/// The statement of `outline` that begins at `offset`.
inline const Statement &statementFrom(const Outline &outline, Offset offset) {
  // At `offset` itself another statement may end.
  return outline.statementAt(offset + 1);
}

/// The `loc(..)` that ends `statement`, or null.
const Mention *trailingLocation(const Statement &statement);

} // namespace padlint

#endif // PADLINT_REWRITE_LINES_H
