#include "rewrite/Spellings.h"

using namespace mlir;

namespace padlint {

Spellings::Spellings(const Recorder &recorder, Surroundings &surroundings,
                     const Statement &anchor)
    : recorder(recorder), surroundings(surroundings), anchor(anchor),
      namer(surroundings.names) {
  for (const Placement &placement : recorder.intents.placements) {
    if (placement.isMove)
      renameMoved(placement);
    else
      takeOverNames(placement);
  }
  for (const Placement &placement : recorder.intents.placements)
    if (placement.isMove)
      renameInsideMoved(placement);
}

/// A name holds to the end of its region, in the regions there too.
bool Spellings::keepsNameAt(Site definition, const Placement &placement) const {
  const Statement &neighbour = *placement.neighbour;
  if (&neighbour == definition.statement)
    return true;
  const Statement &owner = *neighbour.parent;
  const BlockOutline *last =
      std::prev(llvm::partition_point(owner.blocks, [&](const auto &block) {
        return block.region <= neighbour.enclosingBlock().region;
      }));
  Offset end = owner.begin() + last->body.end;
  return !surroundings.names.isRedefinedIn(definition,
                                           {placement.offset(), end});
}

void Spellings::takeOverNames(const Placement &placement) {
  for (Value old : make_first_range(recorder.intents.replacements)) {
    Value value = replacementOf(old);
    if (value.getDefiningOp() != placement.op || chosen.contains(value) ||
        !recorder.intents.erased.contains(old.getDefiningOp()))
      continue;
    Site site = surroundings.program.siteOf(old);
    if (site && site.mention->number <= 1 && keepsNameAt(site, placement)) {
      chosen[value] = site.mention->name->spelling;
      predecessors[value] = old;
    }
  }
}

void Spellings::renameMoved(const Placement &placement) {
  for (Value result : placement.op->getResults()) {
    Site site = surroundings.program.siteOf(result);
    if (!site || keepsNameAt(site, placement))
      continue;
    StringRef name = site.mention->name->spelling;
    if (renamed.empty() || renamed.back().first != site)
      renamed.emplace_back(site, draw(result, name, /*isLocal=*/false));
    chosen[result] =
        renamed.back().second + asWritten(result).substr(name.size());
  }
}

/// The names that the op of `placement` can see there and could not before.
llvm::StringSet<> Spellings::namesComingIntoView(const Placement &placement) {
  const Program &program = surroundings.program;
  const Statement &source = *program.statementOf(placement.op);
  llvm::StringSet<> names;
  auto add = [&](Operation *op) {
    for (Value result : op->getResults()) {
      std::string name = chosen.lookup_or(result, asWritten(result));
      names.insert(StringRef(name).split('#').first);
    }
  };
  for (const Placement *other = recorder.intents.placements.data();
       other != &placement; ++other)
    add(other->op);
  if (&source.enclosingBlock() != &placement.neighbour->enclosingBlock())
    return names;
  for (const auto &passed : llvm::drop_begin(source.enclosingBlock().statements,
                                             source.indexInBlock() + 1)) {
    if (passed->begin() >= placement.offset())
      break;
    for (const Mention &mention : passed->mentions)
      if (mention.kind == Mention::Kind::Result)
        names.insert(mention.name->spelling);
  }
  return names;
}

/// A region cannot define a name again that it can see.
void Spellings::renameInsideMoved(const Placement &placement) {
  const Program &program = surroundings.program;
  const Statement &source = *program.statementOf(placement.op);
  if (source.blocks.empty())
    return;
  llvm::StringSet<> visible = namesComingIntoView(placement);
  source.walk([&](const Statement &inner) {
    if (&inner != &source &&
        recorder.intents.moved.contains(program.opOf(inner)))
      return;
    for (const Mention &mention : inner.mentions) {
      Site site{&inner, &mention};
      bool isOwnResult =
          &inner == &source && mention.kind == Mention::Kind::Result;
      if (mention.isValue() && !isOwnResult &&
          visible.contains(mention.name->spelling) &&
          program.definitionOf(site) == site)
        renamed.emplace_back(site,
                             draw(program.valueAt(site), mention.name->spelling,
                                  /*isLocal=*/false));
    }
  });
}

std::string Spellings::draw(Value value, StringRef hint, bool isLocal) {
  std::string stem = stemFor(value, hint);
  freshNames.push_back({stem, namer.fresh(anchor, stem), isLocal});
  return freshNames.back().spelling;
}

/// Innermost regions cannot see each other, so every pad may have its `%i`.
std::string Spellings::nameLocal(Value value) {
  const Intents &intents = recorder.intents;
  std::string stem = stemFor(value, intents.hints.lookup(value));
  std::string spelling = "%" + stem;
  Block *block = value.getParentBlock();
  auto placement =
      llvm::find_if(intents.placements, [&](const Placement &each) {
        return each.op->isAncestor(block->getParentOp());
      });
  bool isShareable =
      isa<BlockArgument>(value) && placement != intents.placements.end() &&
      llvm::none_of(*block,
                    [](Operation &op) { return op.getNumRegions() > 0; }) &&
      surroundings.names.isFreeForArgument(spelling, *placement->neighbour) &&
      (sharedArguments.contains(spelling) || namer.reserve(anchor, spelling));
  if (!isShareable || !sharedArguments[spelling].insert(block).second)
    return draw(value, stem, /*isLocal=*/true);
  freshNames.push_back({stem, spelling, /*isLocal=*/true});
  return spelling;
}

Value Spellings::replacementOf(Value value) const {
  const Intents &intents = recorder.intents;
  value = recorder.original(intents.replacements.lookup(value));
  // The bound only guards against a fix that replaces in a circle.
  for (size_t step = 0; step < intents.replacements.size(); ++step) {
    Value next = intents.replacements.lookup(value);
    if (!next || !intents.erased.contains(value.getDefiningOp()))
      break;
    value = recorder.original(next);
  }
  return value;
}

std::string Spellings::asWritten(Value value) const {
  return surroundings.program.nameOf(recorder.original(value));
}

std::string Spellings::of(Value value) {
  const Intents &intents = recorder.intents;
  value = recorder.original(value);
  if (intents.replacements.contains(value) &&
      intents.erased.contains(value.getDefiningOp()))
    value = replacementOf(value);
  if (auto known = chosen.find(value); known != chosen.end())
    return known->second;
  Operation *around = value.getParentBlock()->getParentOp();
  Operation *definer = value.getDefiningOp();
  if (!recorder.isNew(definer ? definer : around))
    return asWritten(value);
  // What is inside a draft is not written.
  for (Operation *op = around; op && recorder.isNew(op); op = op->getParentOp())
    if (recorder.original(op) != op)
      return "";
  std::string spelling =
      recorder.isNew(around)
          ? nameLocal(value)
          : draw(value, intents.hints.lookup(value), /*isLocal=*/false);
  return chosen[value] = spelling;
}

} // namespace padlint
