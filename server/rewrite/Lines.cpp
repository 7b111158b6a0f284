#include "rewrite/Lines.h"

#include "syntax/Lexer.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace padlint {
namespace {

constexpr StringLiteral blanks = " \t";
constexpr StringLiteral printerIndent = "  ";

bool endsInComment(StringRef piece) {
  Lexer lexer(piece);
  bool isComment = false;
  for (Token token = lexer.nextOrComment(); !token.is(TokenKind::End);
       token = lexer.nextOrComment())
    isComment = token.is(TokenKind::Comment);
  return isComment;
}

/// Joins each deletion to one that ends where `reach` says it is near enough.
Edits joinDeletions(const Edits &edits,
                    llvm::function_ref<Offset(Offset)> reach) {
  Edits joined;
  for (const Edit &edit : edits) {
    if (edit.text.empty() && !joined.empty() && joined.back().text.empty() &&
        reach(joined.back().range.end) >= edit.range.begin)
      joined.back().range.end = edit.range.end;
    else
      joined.push_back(edit);
  }
  return joined;
}

/// Widens each deletion, given by its index, where the edits beside it allow.
void widenDeletions(Edits &edits, llvm::function_ref<Range(size_t)> widen) {
  for (auto [index, edit] : enumerate(edits)) {
    if (!edit.text.empty())
      continue;
    Range wide = widen(index);
    if ((index == 0 || edits[index - 1].range.end <= wide.begin) &&
        (index + 1 == edits.size() || wide.end <= edits[index + 1].range.begin))
      edit.range = wide;
  }
}

} // namespace

const Mention *trailingLocation(const Statement &statement) {
  for (const Mention &mention : reverse(statement.mentions))
    if (mention.kind == Mention::Kind::Location)
      return mention.range.end == statement.size ? &mention : nullptr;
  return nullptr;
}

Offset Lines::skipBlanks(Offset offset) const {
  return std::min(text.find_first_not_of(blanks, offset), text.size());
}

Offset Lines::skipBlanksBack(Offset offset) const {
  return text.take_front(offset).rtrim(blanks).size();
}

bool Lines::isLineStart(Offset offset) const {
  return offset == 0 || isLineEnd(offset - 1) ||
         text.take_front(offset) == byteOrderMark;
}

bool Lines::isLineEnd(Offset offset) const {
  return offset == text.size() || text[offset] == '\n' || text[offset] == '\r';
}

Offset Lines::nextLine(Offset endOfLine) const {
  if (endOfLine == text.size())
    return endOfLine;
  return endOfLine + (text.substr(endOfLine).starts_with("\r\n") ? 2 : 1);
}

Offset Lines::skipComment(Offset offset) const {
  if (!text.substr(skipBlanks(offset)).starts_with("//"))
    return offset;
  return std::min(text.find_first_of("\r\n", offset), text.size());
}

StringRef Lines::indentAt(Offset offset) const {
  const Buffer &buffer = outline.buffer();
  Offset begin = buffer.lineRange(buffer.lineOf(offset)).begin;
  return text.slice(begin, skipBlanks(begin));
}

StringRef Lines::indentStep(const Statement &statement) const {
  for (const Statement *inner = &statement; !inner->parent->isChunk();
       inner = inner->parent) {
    StringRef step = indentAt(inner->begin());
    if (step.consume_front(indentAt(inner->parent->begin())) && !step.empty())
      return step;
  }
  return printerIndent;
}

std::string Lines::layOut(StringRef printed, const Statement &neighbour) const {
  auto [first, rest] = printed.split('\n');
  std::string result = first.str();
  while (!rest.empty()) {
    StringRef line;
    std::tie(line, rest) = rest.split('\n');
    result += lineEnd;
    result += indentAt(neighbour.begin());
    while (line.consume_front(printerIndent))
      result += indentStep(neighbour);
    result += line;
  }
  return result;
}

std::string Lines::reindent(StringRef excerpt, const Statement &source,
                            StringRef indent) const {
  StringRef oldIndent = indentAt(source.begin());
  std::string result;
  while (!excerpt.empty()) {
    size_t next =
        excerpt.find_first_not_of("\r\n", excerpt.find_first_of("\r\n"));
    result += excerpt.take_front(next);
    excerpt = excerpt.substr(next);
    if (!excerpt.empty() && excerpt.consume_front(oldIndent))
      result += indent;
  }
  return result;
}

/// Split markers and the lines that speak to lit are about the file.
bool Lines::belongsToNextLine(StringRef line) const {
  if (!line.starts_with("//") || line.contains("-----"))
    return false;
  return !outline.isLitTest() ||
         !(line.contains("CHECK") || line.contains("RUN:"));
}

Range Lines::withComments(const Statement &statement) const {
  Range range = statement.range();
  if (!isLineStart(skipBlanksBack(range.begin)))
    return range;
  range.end = skipComment(range.end);
  const Buffer &buffer = outline.buffer();
  for (unsigned line = buffer.lineOf(range.begin); line > 0; --line) {
    Range above = buffer.lineRange(line - 1);
    above.begin = skipBlanks(above.begin);
    if (!belongsToNextLine(above.of(text)))
      break;
    range.begin = above.begin;
  }
  return range;
}

Edit Lines::insertBefore(Offset offset, StringRef piece,
                         StringRef indent) const {
  if (Offset start = skipBlanksBack(offset); isLineStart(start))
    return {{start, start}, (indent + piece + lineEnd).str()};
  if (endsInComment(piece))
    return {{offset, offset}, (piece + lineEnd + indent).str()};
  return {{offset, offset}, (piece + " ").str()};
}

Edit Lines::insertAfter(const Statement &statement, StringRef piece) const {
  Offset end = statement.range().end;
  Offset endOfLine = skipBlanks(skipComment(end));
  StringRef indent = indentAt(statement.begin());
  if (endOfLine == text.size())
    return {{endOfLine, endOfLine}, (lineEnd + indent + piece).str()};
  if (isLineEnd(endOfLine))
    return insertBefore(nextLine(endOfLine), piece, indent);
  StringRef closing = endsInComment(piece) ? lineEnd : "";
  return {{end, end}, (" " + piece + closing).str()};
}

Edit Lines::rescueComments(const Statement &statement, Range range,
                           ArrayRef<Range> carried) const {
  Edit all;
  Lexer lexer(text, range);
  for (Token token = lexer.nextOrComment(); !token.is(TokenKind::End);
       token = lexer.nextOrComment()) {
    auto holdsIt = [&](Range span) { return span.contains(token.range.begin); };
    if (!token.is(TokenKind::Comment) || any_of(carried, holdsIt))
      continue;
    Edit one = insertBefore(statement.begin(), token.range.of(text),
                            indentAt(statement.begin()));
    all.range = one.range;
    all.text += one.text;
  }
  return all;
}

Range Lines::widenDeletion(Range range) const {
  Offset before = skipBlanksBack(range.begin);
  Offset after = skipBlanks(range.end);
  if (isLineEnd(after))
    return {before, isLineStart(before) ? nextLine(after) : after};
  if (before < range.begin || isLineStart(before))
    return {range.begin, after};
  return range;
}

/// Removing a whole paragraph would leave two empty lines in a row, or one at
/// the start of a block.
Range Lines::withSpareBlankLine(Range wholeLines) const {
  Offset below = skipBlanks(wholeLines.end);
  if (wholeLines.begin == 0 || !isLineStart(wholeLines.begin) ||
      !isLineStart(wholeLines.end) || !isLineEnd(below))
    return wholeLines;
  const Buffer &buffer = outline.buffer();
  StringRef above =
      buffer.lineRange(buffer.lineOf(wholeLines.begin - 1)).of(text).rtrim();
  if (above.empty() || above.ends_with("{"))
    wholeLines.end = nextLine(below);
  return wholeLines;
}

Edits Lines::closeGaps(const Edits &edits) const {
  Edits result =
      joinDeletions(edits, [&](Offset end) { return skipBlanks(end); });
  widenDeletions(
      result, [&](size_t index) { return widenDeletion(result[index].range); });
  result = joinDeletions(result, [](Offset end) { return end; });
  widenDeletions(result, [&](size_t index) {
    Range range = result[index].range;
    bool isReplaced = index > 0 && result[index - 1].range.end == range.begin;
    return isReplaced ? range : withSpareBlankLine(range);
  });
  return result;
}

} // namespace padlint
