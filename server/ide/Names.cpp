#include "ide/Names.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;

namespace padlint {

Range rangeOfName(Site site) {
  Range range = site.range();
  if (site.mention->isValue())
    range.end = range.begin + site.mention->name->spelling.size();
  return range;
}

const Statement *opNamedAt(const Outline &outline, Offset offset) {
  const Statement &statement = outline.statementAt(offset);
  bool isOnName = statement.kind == Statement::Kind::Operation &&
                  !statement.opName.empty() &&
                  statement.opNameRange().touches({offset, offset});
  return isOnName ? &statement : nullptr;
}

Site symbolDefinedBy(const Program &program, const Statement &statement) {
  for (const Mention &mention : statement.mentions) {
    Site site = {&statement, &mention};
    if (mention.kind == Mention::Kind::Symbol &&
        program.definitionOf(site) == site)
      return site;
  }
  return {};
}

Site aliasDefinedBy(const Statement &statement) {
  if (statement.mentions.empty() ||
      statement.mentions.front().kind != Mention::Kind::AliasDefinition)
    return {};
  return {&statement, &statement.mentions.front()};
}

/// The type in `%x: type`. It is all that tells of an unknown op's argument
/// until an op that MLIR knows uses it.
static Type writtenTypeOf(const Program &program, Site argument) {
  // It also keeps the nesting within what MLIR's parser can bear.
  constexpr size_t longest = 500;
  if (!argument || !argument.mention->looksLikeArgument)
    return nullptr;
  StringRef rest =
      program.outline().text().substr(argument.range().end, longest).ltrim();
  size_t parsedSize = 0;
  return rest.consume_front(":")
             ? parseType(rest, &program.context(), &parsedSize)
             : nullptr;
}

SmallVector<Type> typesAt(const Program &program, Site site) {
  Value first = program.valueAt(site);
  auto result = dyn_cast_if_present<OpResult>(first);
  if (result && site.mention->kind == Mention::Kind::Result)
    return llvm::to_vector(result.getOwner()
                               ->getResults()
                               .drop_front(result.getResultNumber())
                               .take_front(site.mention->number)
                               .getTypes());
  if (Type type = first ? first.getType()
                        : writtenTypeOf(program, program.definitionOf(site)))
    return {type};
  return {};
}

SmallVector<std::string> spellingsOfUses(Site definition) {
  const Mention &mention = *definition.mention;
  if (mention.kind != Mention::Kind::Result || mention.number == 1)
    return {mention.name->spelling.str()};
  SmallVector<std::string> spellings;
  for (unsigned index = 0; index < mention.number; ++index)
    spellings.push_back((mention.name->spelling + "#" + Twine(index)).str());
  return spellings;
}

Range symbolHeading(const Outline &outline, Site symbol) {
  Range heading = symbol.statement->opNameRange();
  const Buffer &buffer = outline.buffer();
  if (buffer.lineOf(heading.begin) == buffer.lineOf(symbol.range().begin))
    heading.end = symbol.range().end;
  return heading;
}

llvm::ArrayRef<BlockOutline> regionOf(const Statement &owner,
                                      const BlockOutline &block) {
  auto found = std::ranges::equal_range(owner.blocks, block.region, {},
                                        &BlockOutline::region);
  return {found.begin(), found.end()};
}

const BlockOutline *blockAfter(Site site) {
  llvm::ArrayRef<BlockOutline> blocks = site.statement->blocks;
  const auto *next = llvm::partition_point(blocks, [&](const auto &block) {
    return block.body.begin < site.mention->range.end;
  });
  return next == blocks.end() ? nullptr : next;
}

Range regionRange(const Statement &owner, const BlockOutline &block) {
  llvm::ArrayRef<BlockOutline> blocks = regionOf(owner, block);
  return Range{blocks.front().body.begin, blocks.back().body.end}.shifted(
      owner.begin());
}

void forEachStatementIn(const Outline &outline, Range range,
                        llvm::function_ref<void(const Statement &)> visit) {
  for (const auto &chunk : outline.chunks())
    if (chunk->range().touches(range))
      chunk->walk(range, visit);
}

} // namespace padlint
