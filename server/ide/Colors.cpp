#include "ide/Colors.h"
#include "ide/Names.h"
#include "ide/Vocabulary.h"
#include "syntax/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace padlint {

/// Editors stop colouring about here too. Weights make lines of megabytes.
static constexpr Offset longestLine = 4000;

/// `d0` and `s1` in an affine map.
static bool isAffineInput(StringRef word) {
  return word.size() > 1 && (word.front() == 'd' || word.front() == 's') &&
         llvm::all_of(word.drop_front(), llvm::isDigit);
}

static Color colorOfWord(StringRef word, Token previous, Token next) {
  if (next.is('=') && !isBuiltinType(word))
    return Color::AttributeName;
  if (isBuiltinType(word) || continuesShape(previous, word))
    return Color::Type;
  return isAffineInput(word) ? Color::Value : Color::Keyword;
}

static std::optional<Color> colorOf(StringRef text, Token previous, Token token,
                                    Token next) {
  StringRef spelling = token.range.of(text);
  switch (token.kind) {
  case TokenKind::Comment:
    return Color::Comment;
  case TokenKind::String:
    return Color::String;
  case TokenKind::Number:
    return continuesShape(previous, spelling) ? Color::Type : Color::Number;
  case TokenKind::Word:
    return colorOfWord(spelling, previous, next);
  case TokenKind::Value:
    return Color::Value;
  case TokenKind::Block:
    return Color::Block;
  case TokenKind::Symbol:
    return Color::Symbol;
  case TokenKind::Hash:
    return previous.is(TokenKind::Value) ? Color::Value : Color::Attribute;
  case TokenKind::Bang:
    return Color::Type;
  default:
    return std::nullopt;
  }
}

static void colorLine(StringRef text, Range line,
                      std::vector<ColoredToken> &tokens) {
  Range start = {line.begin, line.begin + std::min(line.size(), longestLine)};
  Lexer lexer(text, start);
  Token previous, token = lexer.nextOrComment();
  while (!token.is(TokenKind::End)) {
    Token next = lexer.nextOrComment();
    bool isCut = start != line && token.range.end == start.end;
    std::optional<Color> color = colorOf(text, previous, token, next);
    if (color && !isCut)
      tokens.push_back({token.range, *color});
    previous = std::exchange(token, next);
  }
}

static bool isDefinition(const Mention &mention) {
  return mention.looksLikeArgument || mention.kind == Mention::Kind::Result ||
         mention.kind == Mention::Kind::Label ||
         mention.kind == Mention::Kind::AliasDefinition;
}

/// Adds what only the outline knows.
static void markNames(const Statement &statement,
                      llvm::MutableArrayRef<ColoredToken> tokens) {
  Offset base = statement.begin();
  auto tokenAt = [&](Range relative) -> ColoredToken * {
    Offset begin = base + relative.begin;
    auto *token = llvm::partition_point(
        tokens, [&](ColoredToken each) { return each.range.begin < begin; });
    return token != tokens.end() && token->range.begin == begin ? token
                                                                : nullptr;
  };
  if (statement.kind == Statement::Kind::Operation && !statement.opName.empty())
    if (ColoredToken *name = tokenAt(statement.opName))
      name->color = Color::Op;
  for (const Mention &mention : statement.mentions)
    if (ColoredToken *name =
            isDefinition(mention) ? tokenAt(mention.range) : nullptr)
      name->isDefinition = true;
}

std::vector<ColoredToken> colorsIn(const Outline &outline, Range range) {
  const Buffer &buffer = outline.buffer();
  unsigned first = buffer.lineOf(range.begin);
  unsigned last = buffer.lineOf(range.empty() ? range.end : range.end - 1);
  std::vector<ColoredToken> tokens;
  for (unsigned line = first; line <= last; ++line)
    colorLine(buffer.text(), buffer.lineRange(line), tokens);
  forEachStatementIn(
      outline, {buffer.lineRange(first).begin, buffer.lineRange(last).end},
      [&](const Statement &statement) { markNames(statement, tokens); });
  return tokens;
}

} // namespace padlint
