#include "ide/CursorLine.h"

namespace padlint {

static size_t countResultTokens(llvm::ArrayRef<Token> tokens) {
  size_t count = tokens
                     .take_while([](Token token) {
                       return token.is(TokenKind::Value) ||
                              token.is(TokenKind::Number) || token.is(',') ||
                              token.is(':');
                     })
                     .size();
  return count > 0 && count < tokens.size() && tokens[count].is('=') ? count + 1
                                                                     : 0;
}

static TokenKind kindOfSigil(char sigil) {
  switch (sigil) {
  case '%':
    return TokenKind::Value;
  case '^':
    return TokenKind::Block;
  case '@':
    return TokenKind::Symbol;
  case '#':
    return TokenKind::Hash;
  case '!':
    return TokenKind::Bang;
  default:
    return TokenKind::Punctuation;
  }
}

/// After a `{` or a label, results may start a new statement on the same line.
static bool mayStartStatement(llvm::ArrayRef<Token> before) {
  return !before.empty() &&
         (before.back().is('{') ||
          (before.back().is(':') && before.front().is(TokenKind::Block)));
}

CursorLine CursorLine::at(llvm::StringRef text, Offset cursor) {
  Range whole = wholeLines(text, {cursor, cursor});
  CursorLine line = {.word = {.range = {cursor, cursor}}};
  line.isAtEnd = Lexer(text, {cursor, whole.end}).next().is(TokenKind::End);
  Lexer lexer(text, {whole.begin, cursor});
  for (Token token = lexer.nextOrComment(); !token.is(TokenKind::End);
       token = lexer.nextOrComment()) {
    if (token.is(TokenKind::Punctuation))
      token.kind = kindOfSigil(token.punctuation);
    bool isWord =
        !token.is(TokenKind::Punctuation) && !token.is(TokenKind::Arrow);
    if (isWord && token.range.end == cursor) {
      line.word = token;
      break;
    }
    if (token.is(TokenKind::Value) && mayStartStatement(line.before))
      line.before.clear();
    line.before.push_back(token);
  }
  line.resultTokens = countResultTokens(line.before);
  return line;
}

std::vector<Site> nearestValues(const Program &program,
                                const CursorLine &line) {
  Offset cursor = line.word.range.begin;
  Offset ownResults = line.resultTokens ? line.before[0].range.begin : cursor;
  std::vector<std::pair<Offset, Site>> byDistance;
  for (Site site : program.valuesVisibleAt(cursor)) {
    Offset begin = site.range().begin;
    // Wrapping around puts what is defined later behind all else.
    if (begin < ownResults || begin > cursor)
      byDistance.emplace_back(cursor - begin, site);
  }
  llvm::sort(byDistance, llvm::less_first());
  auto sites = llvm::make_second_range(byDistance);
  return {sites.begin(), sites.end()};
}

} // namespace padlint
