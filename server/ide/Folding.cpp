#include "ide/Folding.h"
#include "ide/Names.h"

namespace padlint {
namespace {

class FoldFinder {
public:
  explicit FoldFinder(const Outline &outline)
      : outline(outline), buffer(outline.buffer()) {}

  std::vector<Fold> find() {
    for (const auto &chunk : outline.chunks()) {
      addChunk(*chunk);
      chunk->walk([&](const Statement &statement) { addOwn(statement); });
    }
    return std::move(folds);
  }

private:
  void add(unsigned first, unsigned last, Fold::Kind kind = Fold::Kind::Code) {
    if (first < last)
      folds.push_back({first, last, kind});
  }

  /// Visits the first and last of each run of two or more numbers that belong.
  static void forEachRun(size_t begin, size_t end,
                         llvm::function_ref<bool(size_t)> belongs,
                         llvm::function_ref<void(size_t, size_t)> visit) {
    for (size_t first = begin; first < end; ++first) {
      size_t next = first;
      while (next < end && belongs(next))
        ++next;
      if (next > first + 1)
        visit(first, next - 1);
      first = next;
    }
  }

  void addChunk(const Statement &chunk) {
    Range range = chunk.range();
    unsigned first = buffer.lineOf(range.begin);
    unsigned last =
        buffer.lineOf(range.begin + range.of(buffer.text()).rtrim().size());
    // A line starts only one fold, so a marker is not part of a comment's.
    if (outline.chunks().size() > 1 || chunk.kind == Statement::Kind::DumpChunk)
      add(first++, last, Fold::Kind::Chunk);
    forEachRun(
        first, last + 1,
        [&](size_t line) {
          return buffer.lineRange(line)
              .of(buffer.text())
              .ltrim()
              .starts_with("//");
        },
        [&](size_t from, size_t to) { add(from, to, Fold::Kind::Comment); });
    for (const BlockOutline &block : chunk.blocks)
      addAliasRuns(block.statements);
  }

  void addAliasRuns(const Outline::Statements &statements) {
    forEachRun(
        0, statements.size(),
        [&](size_t index) {
          return statements[index]->kind == Statement::Kind::AliasDefinition;
        },
        [&](size_t from, size_t to) {
          add(buffer.lineOf(statements[from]->begin()),
              buffer.lineOf(statements[to]->range().end));
        });
  }

  /// The line with the closing brace or the next label stays in view.
  void addUpTo(Offset begin, Offset end) {
    add(buffer.lineOf(begin), std::max(buffer.lineOf(end), 1U) - 1);
  }

  void addOwn(const Statement &statement) {
    if (statement.isChunk())
      return;
    Range range = statement.range();
    if (statement.blocks.empty())
      return add(buffer.lineOf(range.begin), buffer.lineOf(range.end));
    for (const BlockOutline &block : statement.blocks) {
      llvm::ArrayRef<BlockOutline> region = regionOf(statement, block);
      Range body = block.body.shifted(range.begin);
      if (&block == region.begin())
        addUpTo(openerOf(statement, block), regionRange(statement, block).end);
      if (block.label && region.size() > 1)
        addUpTo(body.begin, body.end);
    }
  }

  /// The `{` before the first block of a region.
  Offset openerOf(const Statement &statement, const BlockOutline &block) const {
    Offset body = statement.begin() + block.body.begin;
    if (!block.label)
      return body;
    Offset label = statement.begin();
    for (const Mention &mention : statement.mentions)
      if (mention.kind == Mention::Kind::Label &&
          mention.range.begin < block.body.begin)
        label = statement.rangeOf(mention).begin;
    size_t brace = Range{statement.begin(), label}.of(buffer.text()).rfind('{');
    return statement.begin() + (brace == llvm::StringRef::npos ? 0 : brace);
  }

  const Outline &outline;
  const Buffer &buffer;
  std::vector<Fold> folds;
};

} // namespace

std::vector<Fold> foldsOf(const Outline &outline, size_t limit) {
  std::vector<Fold> folds = FoldFinder(outline).find();
  if (folds.size() > limit) {
    std::ranges::sort(folds, std::greater(), [](const Fold &fold) {
      return fold.lastLine - fold.firstLine;
    });
    folds.resize(limit);
  }
  std::ranges::sort(folds, {}, &Fold::firstLine);
  return folds;
}

} // namespace padlint
