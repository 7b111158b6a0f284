#include "analysis/Reads.h"

using namespace mlir;

namespace padlint {

static thread_local Reads *current = nullptr;

Reads::Reads(const Program &program)
    : program(program), outer(std::exchange(current, this)) {}

Reads::~Reads() { current = outer; }

/// Notes the read, and tells whether rules may see `op`.
static bool read(Operation *op) {
  const Statement *owner = current->program.ownerOf(op);
  if (!owner)
    return true; // A fix is building it.
  current->statements.insert(owner);
  return op->isRegistered() &&
         current->program.standingOf(*owner) == Standing::Verified;
}

void noteRead(Operation *op) { read(op); }

Operation *producerOf(Value value) {
  Operation *op = value.getDefiningOp();
  return op && read(op) ? op : nullptr;
}

Uses usesOf(Value value) {
  const Program &program = current->program;
  Operation *source = value.getDefiningOp();
  Uses uses = {.complete = !source || !Program::isStandIn(source)};
  if (const Statement *owner = program.ownerOf(
          source ? source : value.getParentBlock()->getParentOp()))
    current->useLists.insert(owner);

  SmallVector<std::tuple<Offset, unsigned, OpOperand *>, 4> ordered;
  for (OpOperand &use : value.getUses()) {
    const Statement *owner = program.ownerOf(use.getOwner());
    if (!owner)
      continue;
    if (read(use.getOwner()))
      ordered.emplace_back(owner->begin(), use.getOperandNumber(), &use);
    else
      uses.complete = false;
  }
  llvm::stable_sort(ordered, [](const auto &a, const auto &b) {
    return std::tie(std::get<0>(a), std::get<1>(a)) <
           std::tie(std::get<0>(b), std::get<1>(b));
  });
  for (const auto &entry : ordered)
    uses.known.push_back(std::get<OpOperand *>(entry));
  return uses;
}

Operation *parentOf(Operation *op) {
  Operation *parent = op->getParentOp();
  const Statement *owner = parent ? current->program.ownerOf(parent) : nullptr;
  if (!owner)
    return parent;
  current->headers.insert(owner);
  return current->program.isVerified(parent) ? parent : nullptr;
}

bool isWhollyVerified(Operation *op) {
  const Statement *owner = current->program.statementOf(op);
  if (!owner)
    return read(op);
  current->statements.insert(owner);
  bool isVerified = true;
  owner->walk([&](const Statement &inner) {
    isVerified &= current->program.standingOf(inner) == Standing::Verified;
  });
  return isVerified;
}

/// For two ops of one block. New ops take the place of the next statement.
static bool comesBefore(Operation *first, Operation *second) {
  const Program &program = current->program;
  Operation *anchor = first;
  while (anchor && anchor != second && !program.statementOf(anchor))
    anchor = anchor->getNextNode();
  if (!anchor || anchor == second)
    return anchor && first != second;
  Operation *other = second;
  while (other && !program.statementOf(other))
    other = other->getNextNode();
  return !other || program.statementOf(anchor)->offset <
                       program.statementOf(other)->offset;
}

bool isAvailableAt(Value value, Operation *user) {
  Block *home = value.getParentBlock();
  Operation *level = user;
  while (level->getBlock() != home) {
    // The entry block dominates the others of its region.
    if (level->getParentRegion() == home->getParent())
      return home->isEntryBlock();
    level = level->getParentOp();
    // An op that is not known may be isolated.
    if (!level || level->getBlock() == nullptr ||
        level->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
      return false;
    if (const Statement *around = current->program.statementOf(level))
      current->headers.insert(around);
  }
  Operation *definition = value.getDefiningOp();
  return !definition || comesBefore(definition, level);
}

std::string nameOf(Value value) {
  if (Site site = current->program.siteOf(value))
    current->headers.insert(site.statement);
  return current->program.nameOf(value);
}

} // namespace padlint
