#include "syntax/Reader.h"
#include "syntax/Limits.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/xxhash.h"

using llvm::StringRef;

namespace padlint {

/// The state of the statement being read.
struct Reader::Progress {
  Statement &statement;
  MentionCollector mentions;
  const Frame &outer;
  Offset base;
  unsigned indent;
  StringRef opName;
  /// The `(`, `[` and `{` that are open. A `<` may be an operator or stay
  /// unclosed without harm, so it only counts towards the limit.
  llvm::SmallString<16> brackets;
  unsigned angles = 0;
  unsigned regions = 0;
  /// It has got to a point where an op could end.
  bool hasTypeOrRegion = false;
};

Reader::Frame Reader::Frame::inside(const Statement &owner, StringRef text) {
  Frame frame = {.base = owner.begin(),
                 .isFunction = isFunctionName(owner.opNameIn(text))};
  for (const Statement *level = &owner; level->parent; level = level->parent)
    ++frame.depth;
  if (frame.depth > 0)
    frame.indent = Cursor::indentAt(text, frame.base);
  return frame;
}

Reader::Reader(StringRef text, const Layout::Chunk &chunk, Offset start,
               NameTable &names)
    : at(text, {start, chunk.range.end}), braces(chunk.braces), names(names) {}

std::unique_ptr<Statement> Reader::readChunk(StringRef text,
                                             const Layout::Chunk &chunk,
                                             NameTable &names) {
  auto root = std::make_unique<Statement>();
  root->kind =
      chunk.isDump ? Statement::Kind::DumpChunk : Statement::Kind::Chunk;
  root->offset = chunk.range.begin;
  root->size = chunk.range.size();
  BlockOutline &block = root->blocks.emplace_back();
  block.body = {0, root->size};
  Reader reader(text, chunk, chunk.range.begin, names);
  Frame frame = {.base = chunk.range.begin};
  while (!reader.atBlockEnd(frame))
    block.statements.push_back(reader.readStatement(frame));
  // Only a hint for pairing old chunks with new ones.
  root->ownTextHash = llvm::xxh3_64bits(chunk.range.of(text).take_front(4096));
  return root;
}

//===----------------------------------------------------------------------===//
// Boundaries
//===----------------------------------------------------------------------===//

/// Whether the region has ended without its `}`.
bool Reader::isDedented(const Frame &frame) const {
  if (!braces.extraOpeners || !at.token.startsLine)
    return false;
  if (at.token.is('}') || at.token.is(TokenKind::Block))
    return at.indent < frame.indent;
  if (at.indent > frame.indent)
    return false;
  // The body of an op at the margin is often not indented.
  return frame.indent > 0 || at.atAliasDefinition() ||
         (frame.isFunction && at.atFunction());
}

bool Reader::isSpareCloser(const Frame &frame) const {
  if (frame.depth == 0)
    return true;
  if (!braces.extraClosers || !frame.spansLines)
    return false;
  if (!at.token.startsLine)
    return true;
  Cursor after = at.next();
  return at.indent > frame.indent && after.token.startsLine && !after.atEnd() &&
         (after.indent > frame.indent ||
          (after.indent == frame.indent && after.token.is('}')));
}

bool Reader::atBlockEnd(const Frame &frame) const {
  if (at.atEnd() || frame.depth == 0)
    return at.atEnd();
  if (at.token.is('}') && !isSpareCloser(frame))
    return true;
  return at.token.is(TokenKind::Block) || isDedented(frame);
}

bool Reader::startsLineOfItsOwn(const Progress &progress) const {
  bool isOutdented = at.indent <= progress.indent;
  if (at.token.is(TokenKind::MetadataOpen) || at.atResults())
    return true;
  if (at.token.is(TokenKind::Block) && at.indent < progress.indent)
    return !at.previous.is('[') && (!at.isMidPhrase() || at.atLabel());
  if (!progress.brackets.empty()) {
    if (!isOutdented)
      return false;
    bool mayBeKey = progress.brackets.back() == '{' && at.peek().is('}');
    return at.atAliasDefinition() || (at.atOpName() && !mayBeKey) ||
           at.atLabel();
  }
  if (at.atAliasDefinition() || at.atOpName())
    return true;
  if (!isOutdented || at.isMidPhrase())
    return false;
  return at.atLooseWord() || (at.token.is(TokenKind::Value) &&
                              (progress.hasTypeOrRegion || at.peek().is('=')));
}

bool Reader::endsStatement(const Progress &progress) const {
  if (at.token.is('}')) {
    if (progress.brackets.find('{') != StringRef::npos)
      return braces.extraOpeners && at.token.startsLine &&
             at.indent < progress.indent;
    return at.token.startsLine || !isSpareCloser(progress.outer);
  }
  if (at.atEnd() || (at.token.startsLine && startsLineOfItsOwn(progress)))
    return true;
  if (!progress.brackets.empty() || at.token.is(TokenKind::Punctuation))
    return false;
  if (at.token.is(TokenKind::Block))
    return !at.isMidPhrase() && at.atLabel();
  // Several statements on one line.
  if (at.token.is(TokenKind::Value))
    return !at.previous.is(',') && at.atResults() &&
           (progress.hasTypeOrRegion || !at.atListThatBreaks());
  bool mayBeComplete =
      progress.hasTypeOrRegion || at.previous.is(TokenKind::Value);
  return mayBeComplete && progress.angles == 0 && at.atOpName() &&
         !at.isMidPhrase();
}

/// Braces that may be a region or a dictionary stay in the statement's own
/// text, where MLIR decides.
bool Reader::opensRegion(const Progress &progress) const {
  Cursor inside = at.next();
  if (inside.atPlainRegionStart())
    return true;
  if (at.previous.is('<') || progress.brackets.find('{') != StringRef::npos)
    return false;
  if (at.previous.is('=') || at.previous.range.of(at.text) == "attributes")
    return false;
  // Empty braces make a block only if there are arguments to put in it.
  if (inside.token.is('}'))
    return inside.token.startsLine && progress.brackets.empty() &&
           progress.regions == 0 && progress.mentions.hasArguments();
  if (!inside.token.startsLine) {
    bool isShortBody =
        progress.opName == "linalg.map" || progress.opName == "linalg.reduce";
    return !isShortBody && inside.atOpName() &&
           (inside.peek().is('{') || inside.spelling().ends_with("yield") ||
            inside.spelling().ends_with("return"));
  }
  if (inside.token.is(TokenKind::Value))
    return !at.followsDirectly() || !at.previous.is('>');
  Token after = inside.peek();
  return !after.is('=') && !after.is(',') && !after.is(':') &&
         (inside.atOpName() || !after.is('}') || !progress.brackets.empty() ||
          at.indent < inside.indent) &&
         !inside.token.is(TokenKind::String);
}

/// Whether the lines ahead are a region of this statement, `}` and all.
bool Reader::lacksOpener(const Progress &progress) const {
  if (!braces.extraClosers || !at.token.startsLine || at.token.is('}') ||
      progress.outer.depth >= limits::regionDepth)
    return false;
  auto isInside = [&](const Cursor &line) {
    return line.indent > progress.indent ||
           (line.indent == progress.indent && line.token.is(TokenKind::Block));
  };
  Cursor ahead = at;
  while (!ahead.atEnd() && (!ahead.token.startsLine || isInside(ahead)))
    ahead.advance();
  return ahead.token.is('}') && ahead.indent == progress.indent &&
         ahead.indent + (progress.outer.depth == 0) > progress.outer.indent;
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

static uint64_t hashOwnText(const Statement &statement, StringRef text) {
  uint64_t hash = 0;
  for (Range piece : statement.ownText())
    hash = llvm::hash_combine(hash, llvm::xxh3_64bits(piece.of(text)));
  return hash;
}

std::unique_ptr<Statement> Reader::readStatement(const Frame &frame) {
  auto statement = std::make_unique<Statement>();
  Progress progress = {.statement = *statement,
                       .mentions = {*statement, at, names},
                       .outer = frame,
                       .base = at.token.range.begin,
                       .indent = at.indent};
  if (at.token.is('}')) {
    statement->kind = Statement::Kind::StrayBrace;
    do
      at.advance();
    while (!at.token.startsLine && !at.atEnd() && !at.token.is('}'));
  } else if (at.token.is(TokenKind::MetadataOpen)) {
    readMetadata(progress);
  } else {
    readHead(progress);
    readRest(progress);
  }
  progress.mentions.finish();
  statement->offset = progress.base;
  statement->size = at.previous.range.end - progress.base;
  statement->ownTextHash = hashOwnText(*statement, at.text);
  statement->offset -= frame.base;
  return statement;
}

void Reader::readMetadata(Progress &progress) {
  progress.statement.kind = Statement::Kind::Metadata;
  do
    progress.mentions.take();
  while (!at.atEnd() && !at.previous.is(TokenKind::MetadataClose) &&
         !(at.token.startsLine && at.atFunction()));
}

/// Consumes at least one token.
void Reader::readHead(Progress &progress) {
  if (at.atAliasDefinition()) {
    progress.statement.kind = Statement::Kind::AliasDefinition;
    progress.mentions.takeAliasName();
    at.advance();
    return;
  }
  bool hasResults = at.token.is(TokenKind::Value);
  progress.mentions.takeResults();
  if (hasResults && at.token.is('='))
    at.advance();
  bool isOnAnotherLine = hasResults && at.token.startsLine &&
                         at.indent <= progress.indent && !at.previous.is('=');
  bool isName = at.token.is(TokenKind::Word) || at.token.is(TokenKind::String);
  if (isName && !isOnAnotherLine) {
    progress.statement.opName = at.token.range.shifted(-progress.base);
    progress.opName = at.spelling();
    at.advance();
  } else if (!hasResults && !(at.token.is('{') && opensRegion(progress))) {
    readToken(progress);
  }
}

void Reader::readRest(Progress &progress) {
  while (true) {
    bool hasBegun = at.token.range.begin > progress.base;
    if (hasBegun && endsStatement(progress)) {
      if (!lacksOpener(progress) || !readRegion(progress, /*isUnopened=*/true))
        return;
    } else if (!at.token.is('{') || !opensRegion(progress)) {
      readToken(progress);
    } else if (progress.outer.depth >= limits::regionDepth) {
      progress.statement.excess = Statement::Excess::RegionDepth;
      skipBraces();
    } else if (!readRegion(progress, /*isUnopened=*/false)) {
      return;
    }
  }
}

void Reader::readToken(Progress &progress) {
  auto &brackets = progress.brackets;
  auto close = [&](char opener) {
    if (size_t open = brackets.rfind(opener); open != StringRef::npos)
      brackets.truncate(open);
  };
  switch (at.token.punctuation) {
  case '(':
  case '[':
  case '{':
    if (brackets.size() <= limits::bracketDepth)
      brackets.push_back(at.token.punctuation);
    break;
  case ')':
    close('(');
    break;
  case ']':
    close('[');
    break;
  case '}':
    close('{');
    break;
  case '<':
    progress.angles += !at.text.substr(at.token.range.end).starts_with("=");
    break;
  case '>':
    progress.angles -= progress.angles > 0;
    break;
  case ':':
    progress.hasTypeOrRegion |= brackets.empty();
    break;
  default:
    break;
  }
  if (brackets.size() + progress.angles > limits::bracketDepth)
    progress.statement.excess = Statement::Excess::BracketDepth;
  progress.mentions.take();
}

void Reader::skipBraces() {
  size_t depth = 0;
  do {
    depth += int{at.token.is('{')} - int{at.token.is('}')};
    at.advance();
  } while (depth > 0 && !at.atEnd());
}

/// Returns false if the region has no `}`, which ends the statement too.
bool Reader::readRegion(Progress &progress, bool isUnopened) {
  // Only the generic form has regions inside brackets.
  if (!at.previous.is('(') && !at.previous.is(','))
    progress.brackets.clear();
  if (!isUnopened)
    at.advance();
  Frame frame = {.base = progress.base,
                 .indent = progress.indent,
                 .depth = progress.outer.depth + 1,
                 .isFunction = isFunctionName(progress.opName),
                 .spansLines = at.token.startsLine};
  bool hasLabel = at.token.is(TokenKind::Block) && !isDedented(frame);
  do {
    BlockOutline block = {.region = progress.regions,
                          .unopened = std::exchange(isUnopened, false)};
    if (hasLabel) {
      block.label = &names.intern(at.spelling());
      readLabel(progress);
    }
    block.body.begin = at.previous.range.end - progress.base;
    while (!atBlockEnd(frame)) {
      block.statements.push_back(readStatement(frame));
      block.statements.back()->block = progress.statement.blocks.size();
    }
    block.unclosed = at.atEnd() || isDedented(frame);
    block.body.end =
        (block.unclosed ? at.previous.range.end : at.token.range.begin) -
        progress.base;
    hasLabel = !block.unclosed && at.token.is(TokenKind::Block);
    progress.statement.blocks.push_back(std::move(block));
  } while (hasLabel);

  ++progress.regions;
  progress.hasTypeOrRegion = true;
  progress.angles = 0;
  if (progress.statement.blocks.back().unclosed)
    return false;
  at.advance();
  return true;
}

void Reader::readLabel(Progress &progress) {
  // A label that is being typed ends with its line.
  bool isWhole = at.atLabel();
  progress.mentions.takeLabelName();
  llvm::SmallString<16> outside = std::exchange(progress.brackets, {});
  while (!at.atEnd() &&
         (isWhole || (!at.token.startsLine && !at.token.is('}')))) {
    bool isLast = at.token.is(':') && progress.brackets.empty();
    readToken(progress);
    if (isLast)
      break;
  }
  progress.brackets = outside;
}

} // namespace padlint
