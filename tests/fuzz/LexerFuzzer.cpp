#include "fuzz/Fuzzing.h"
#include "syntax/Layout.h"
#include "syntax/Lexer.h"
#include "text/Buffer.h"

using namespace padlint;
using test::require;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  llvm::StringRef text(reinterpret_cast<const char *>(data), size);
  Lexer lexer(text);
  Offset done = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
  int64_t openBraces = 0;
  Token token;
  do {
    token = lexer.nextOrComment();
    require(token.range.begin >= done &&
                token.range.empty() == token.is(TokenKind::End),
            "tokens advance");
    require(text.slice(done, token.range.begin).trim(" \t\r\n").empty(),
            "only white space is skipped");
    require(token.range.of(text).find_first_of("\r\n") == llvm::StringRef::npos,
            "no token spans a line");
    openBraces += token.is('{') || token.is(TokenKind::MetadataOpen);
    openBraces -= token.is('}') || token.is(TokenKind::MetadataClose);
    done = token.range.end;
  } while (!token.is(TokenKind::End));

  Imbalance braces = LineFacts::of(text, {0, done}).braces;
  require(done == size, "the text is read to its end");
  require(openBraces == int64_t{braces.extraOpeners} - braces.extraClosers,
          "the quick scan sees the same braces");
  return 0;
}
