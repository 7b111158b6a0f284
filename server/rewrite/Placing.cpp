#include "rewrite/Placing.h"

#include "rewrite/Atoms.h"
#include "rewrite/Printer.h"

using namespace mlir;

namespace padlint {
namespace {

/// Empties the edits inside `range`, and returns them in order.
Edits takeEditsInside(Edits &edits, Range range) {
  Edits taken;
  for (Edit &edit : edits)
    if (range.contains(edit.range) && edit.range != range &&
        edit.range.end > range.begin && edit.range.begin < range.end)
      taken.push_back(std::exchange(edit, {}));
  sortEdits(taken);
  return taken;
}

class Placer {
public:
  Placer(Patch &patch, const Intents &intents, Spellings &spellings,
         Surroundings &surroundings, const Statement &anchor)
      : patch(patch), intents(intents), spellings(spellings),
        surroundings(surroundings), program(surroundings.program),
        lines(surroundings.lines), text(program.outline().text()),
        anchor(anchor) {}

  bool run() {
    // Text is carried off with the edits inside it, so the innermost is written
    // first. Reserving the edits keeps their order all the same.
    for (Operation *op : intents.erased) {
      erasures.emplace(statementOf(op).size,
                       Erasure{&statementOf(op), patch.edits.size()});
      patch.edits.resize(patch.edits.size() + 2);
    }
    for (Operation *op : intents.moved)
      patch.edits.push_back({lines.withComments(statementOf(op))});
    size_t firstSlot = patch.edits.size();
    patch.edits.resize(firstSlot + intents.placements.size());
    std::multimap<Offset, size_t> bySize;
    for (auto [index, placement] : llvm::enumerate(intents.placements))
      bySize.emplace(carriedSize(placement), index);
    for (auto [size, index] : bySize)
      if (!write(index, firstSlot + index))
        return false;
    eraseInside({0, static_cast<Offset>(text.size())});
    return true;
  }

private:
  struct Erasure {
    const Statement *statement;
    /// Of two edits: one for its comments, and one that deletes it.
    size_t slot;
  };

  const Statement &statementOf(Operation *op) const {
    return *program.statementOf(op);
  }

  Offset carriedSize(const Placement &placement) const {
    Operation *source = placement.isMove
                            ? placement.op
                            : intents.inheritances.lookup(placement.op);
    return source ? statementOf(source).size : 0;
  }

  bool isErased(const Statement &statement) const {
    return intents.erased.contains(program.opOf(statement));
  }

  /// The text of `range` with the edits inside it, indented for its new place.
  std::string carry(Range range, const Statement &from, const Statement &to) {
    eraseInside(range);
    Edits edits = lines.closeGaps(takeEditsInside(patch.edits, range));
    for (Edit &edit : edits)
      edit.range = edit.range.shifted(-range.begin);
    carried.push_back(range);
    return lines.reindent(applyEdits(range.of(text), edits), from.begin(),
                          to.begin());
  }

  bool write(size_t index, size_t slot) {
    const Placement &placement = intents.placements[index];
    const Statement &neighbour = *placement.neighbour;
    if (placement.isMove) {
      const Statement &source = statementOf(placement.op);
      patch.edits[slot] = insert(
          placement, carry(lines.withComments(source), source, neighbour));
      return true;
    }
    std::string piece = resultsOf(placement.op);
    std::string body = print(placement.op, neighbour);
    if (holdsElidedWeights(body))
      return false;
    piece += body;
    if (const Mention *location = trailingLocation(anchor))
      piece += " " + anchor.rangeOf(*location).of(text).str();
    patch.edits[slot] = takesThePlace(index) ? Edit{neighbour.range(), piece}
                                             : insert(placement, piece);
    if (placement.op->hasTrait<OpTrait::ConstantLike>() &&
        !spellings.predecessorOf(placement.op->getResult(0)))
      patch.constants.push_back({slot, spellings.of(placement.op->getResult(0)),
                                 body, neighbour.begin()});
    return true;
  }

  /// The last op before an erased one gets the comment that followed that.
  bool takesThePlace(size_t index) const {
    const Placement &placement = intents.placements[index];
    return !placement.isAfter && isErased(*placement.neighbour) &&
           (index + 1 == intents.placements.size() ||
            intents.placements[index + 1].offset() != placement.offset());
  }

  /// The comments above an op stay with it, or with what replaces it.
  Edit insert(const Placement &placement, StringRef piece) const {
    const Statement &neighbour = *placement.neighbour;
    if (placement.isAfter)
      return lines.insertAfter(neighbour, piece);
    Offset offset = isErased(neighbour) ? neighbour.begin()
                                        : lines.withComments(neighbour).begin;
    return lines.insertBefore(offset, piece, lines.indentAt(neighbour.begin()));
  }

  std::string resultsOf(Operation *op) {
    std::string names;
    for (OpResult result : op->getResults())
      names += spellings.of(result) +
               (result == op->getResults().back() ? " = " : ", ");
    return names;
  }

  /// The op whose text can stand for the regions of `heir`, or null.
  Operation *findLegator(Operation *heir) const {
    Operation *op = intents.inheritances.lookup(heir);
    auto isClone = [](Region &one, Region &other) {
      return OperationEquivalence::isRegionEquivalentTo(
          &one, &other, OperationEquivalence::IgnoreLocations);
    };
    return op && std::ranges::equal(heir->getRegions(), op->getRegions(),
                                    isClone)
               ? op
               : nullptr;
  }

  std::string print(Operation *op, const Statement &neighbour) {
    if (Operation *legator = findLegator(op))
      if (std::optional<std::string> heir = printHeir(op, legator, neighbour))
        return *heir;
    return printOp(
        op, anchor.isGenericIn(text),
        [&](Value value) { return spellings.of(value); }, neighbour,
        surroundings);
  }

  /// None if the text of `legator` does not show the same regions.
  std::optional<std::string> printHeir(Operation *heir, Operation *legator,
                                       const Statement &neighbour) {
    const Statement &source = statementOf(legator);
    auto spell = [&](Value value) {
      Block *block = value.getParentBlock();
      if (!block || !heir->isAncestor(block->getParentOp()))
        return spellings.of(value);
      // A loop names its arguments outside the braces.
      auto argument = dyn_cast<BlockArgument>(value);
      if (!argument || block->getParentOp() != heir || !block->isEntryBlock())
        return std::string();
      return spellings.of(
          legator->getRegion(block->getParent()->getRegionNumber())
              .getArgument(argument.getArgNumber()));
    };
    std::string printed =
        printOp(heir, source.isGenericIn(text), spell, neighbour, surroundings);
    const Aliases &aliases = surroundings.aliasesAt(source);
    auto written = OpText::ofStatement(source, text, aliases).regions();
    auto places = OpText::ofPrinted(printed, aliases).regions();
    if (written.empty() || written.size() != places.size())
      return std::nullopt;
    Edits edits;
    for (auto [place, region] : zip(places, written))
      edits.push_back({place, carry(region, source, neighbour)});
    return applyEdits(printed, edits);
  }

  /// The comments of erased text go above what replaces it.
  void eraseInside(Range within) {
    for (auto next = erasures.begin(); next != erasures.end();) {
      auto [statement, slot] = next->second;
      Range range = statement->range();
      if (!within.contains(range)) {
        ++next;
        continue;
      }
      next = erasures.erase(next);
      takeEditsInside(patch.edits, range);
      patch.edits[slot] = lines.rescueComments(*statement, range, carried);
      if (llvm::none_of(patch.edits,
                        [&](const Edit &edit) { return edit.range == range; }))
        patch.edits[slot + 1] = {range};
    }
  }

  Patch &patch;
  const Intents &intents;
  Spellings &spellings;
  Surroundings &surroundings;
  const Program &program;
  const Lines &lines;
  StringRef text;
  const Statement &anchor;
  /// Those still to be written, by their size.
  std::multimap<Offset, Erasure> erasures;
  /// The text that is written again elsewhere.
  SmallVector<Range> carried;
};

} // namespace

bool placeOps(Patch &patch, const Intents &intents, Spellings &spellings,
              Surroundings &surroundings, const Statement &anchor) {
  return Placer(patch, intents, spellings, surroundings, anchor).run();
}

} // namespace padlint
