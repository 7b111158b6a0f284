#include "ir/Node.h"

namespace padlint {

Spot Spot::at(const Statement &statement, Range range) {
  Offset cut = 0;
  for (const BlockOutline &block : statement.blocks)
    if (block.body.end <= range.begin)
      cut += block.body.size();
  return {statement.id, range.shifted(-cut)};
}

Spot Spot::headlineOf(const Statement &statement, llvm::StringRef text) {
  Range headline = statement.headline(text).shifted(-statement.begin());
  if (headline.empty())
    headline = {0, std::min<Offset>(1, statement.size)};
  return at(statement, headline);
}

std::optional<Range> Spot::resolve(const Outline &outline) const {
  const Statement *owner = outline.statementWithId(statement);
  if (!owner)
    return std::nullopt;
  Range range = inOwnText;
  for (const BlockOutline &block : owner->blocks)
    if (block.body.begin <= range.begin)
      range = range.shifted(block.body.size());
  range = {std::min(range.begin, owner->size),
           std::min(range.end, owner->size)};
  return range.shifted(owner->begin());
}

} // namespace padlint
