#include "rewrite/Names.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/OpImplementation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace padlint {
namespace {

StringRef stemOfFloat(const APFloat &number) {
  bool negative = number.isNegative();
  if (number.isZero())
    return negative ? "neg_zero" : "zero";
  if (number.isInfinity())
    return negative ? "neg_inf" : "inf";
  if (number.isLargest())
    return negative ? "lowest" : "highest";
  if (number.isNaN())
    return "nan";
  return number.isExactlyValue(1.0) ? "one" : "cst";
}

/// The name that MLIR's printer would give.
std::string printerName(Value value, Operation *owner) {
  std::string found;
  auto record = [&](Value named, StringRef name) {
    if (named == value)
      found = name;
  };
  if (auto interface = dyn_cast<OpAsmOpInterface>(owner)) {
    if (isa<OpResult>(value))
      interface.getAsmResultNames(record);
    else
      interface.getAsmBlockArgumentNames(*value.getParentRegion(), record);
  }
  return found;
}

std::string stemOfArgument(BlockArgument argument) {
  std::string name = printerName(argument, argument.getOwner()->getParentOp());
  if (!name.empty())
    return name;
  constexpr StringLiteral indices = "ijklmn";
  if (argument.getType().isIndex() && argument.getArgNumber() < indices.size())
    return {indices[argument.getArgNumber()]};
  return "arg";
}

std::string stemOfResult(OpResult result) {
  APFloat number(0.0);
  if (matchPattern(result, m_ConstantFloat(&number)))
    return stemOfFloat(number).str();
  if (std::string name = printerName(result, result.getOwner()); !name.empty())
    return name;
  bool isSize = any_of(result.getUsers(), llvm::IsaPred<tensor::EmptyOp>);
  StringRef opName = result.getOwner()->getName().stripDialect();
  return llvm::StringSwitch<StringRef>(opName)
      .Case("pad", "padded")
      .Case("addi", isSize ? "size" : "sum")
      .Case("subi", isSize ? "size" : "difference")
      .Case("muli", isSize ? "size" : "product")
      .Case("const", "cst")
      .Case("const_shape", "shape")
      .Cases({"apply", "generic", "for"},
             result.getType().isIndex() ? "index" : "result")
      .Default(opName)
      .str();
}

} // namespace

std::string stemFor(Value value, StringRef hint) {
  hint.consume_front("%");
  if (auto [head, suffix] = hint.rsplit('_');
      !suffix.empty() && all_of(suffix, llvm::isDigit))
    hint = head;
  std::string stem = hint.str();
  // A name that starts with a digit can have nothing but digits.
  if (hint.empty() || llvm::isDigit(hint.front()))
    stem = isa<OpResult>(value) ? stemOfResult(cast<OpResult>(value))
                                : stemOfArgument(cast<BlockArgument>(value));
  llvm::replace(stem, '.', '_');
  std::erase_if(stem, [](char c) {
    return !llvm::isAlnum(c) && !StringRef("_$-").contains(c);
  });
  return stem;
}

const Statement &NameIndex::scopeOf(const Statement &statement) const {
  if (statement.isChunk())
    return statement;
  if (!statement.blocks.empty()) {
    // An unknown op with a region that starts by naming a symbol is a function.
    Operation *op = program.opOf(statement);
    if ((op && op->hasTrait<OpTrait::IsIsolatedFromAbove>()) ||
        (!statement.mentions.empty() &&
         statement.mentions.front().kind == Mention::Kind::Symbol))
      return statement;
  }
  return scopeOf(*statement.parent);
}

bool NameIndex::isMentioned(StringRef spelling, const Statement &scope) {
  const Name *name = program.outline().findName(spelling);
  if (!name)
    return false;
  auto [entry, isNew] = scopes.try_emplace(name);
  Scopes &known = entry->second;
  if (isNew) {
    for (const Statement *statement : name->mentionedBy) {
      const Statement *around = &scopeOf(*statement);
      known.innermost.insert(around);
      while (around && known.enclosing.insert(around).second)
        around = around->parent;
    }
  }
  // The parser does not let a function hide a name of the module around it.
  for (const Statement *outer = scope.parent; outer; outer = outer->parent)
    if (known.innermost.contains(outer))
      return true;
  return known.enclosing.contains(&scope);
}

std::string NameIndex::unused(const Statement &scope, const std::string &stem,
                              unsigned index) {
  auto spell = [&](unsigned suffix) {
    return "%" + stem + (suffix > 0 ? "_" + std::to_string(suffix) : "");
  };
  Candidates &known = candidates[{&scope, stem}];
  while (known.unused.size() <= index) {
    // Strides over a long run of suffixes that are taken.
    unsigned stride = 1;
    while (isMentioned(spell(known.nextSuffix + stride - 1), scope)) {
      known.nextSuffix += stride;
      stride *= 2;
    }
    if (stride == 1)
      known.unused.push_back(spell(known.nextSuffix++));
  }
  return known.unused[index];
}

bool NameIndex::isRedefinedIn(Site definition, Range range) {
  const Name *name = definition.mention->name;
  auto [entry, isNew] = definitions.try_emplace(name);
  std::vector<Offset> &offsets = entry->second;
  if (isNew) {
    for (const Statement *statement : name->mentionedBy)
      for (const Mention &mention : statement->mentions)
        if (Site site{statement, &mention};
            mention.name == name && (mention.kind == Mention::Kind::Result ||
                                     (!statement->blocks.empty() &&
                                      program.definitionOf(site) == site)))
          offsets.push_back(site.range().begin);
    llvm::sort(offsets);
  }
  auto other = llvm::lower_bound(offsets, range.begin);
  if (other != offsets.end() && *other == definition.range().begin)
    ++other;
  return other != offsets.end() && *other < range.end;
}

bool NameIndex::isFreeForArgument(StringRef spelling, const Statement &place) {
  if (!isMentioned(spelling, scopeOf(place)))
    return true;
  const Name *name = program.outline().findName(spelling);
  for (const Statement *around = place.parent; around; around = around->parent)
    if (any_of(around->mentions,
               [&](const Mention &mention) { return mention.name == name; }))
      return false;
  auto [entry, isNew] = namesResult.try_emplace(name);
  if (isNew)
    for (const Statement *statement : name->mentionedBy)
      for (const Mention &mention : statement->mentions)
        entry->second |=
            mention.name == name && mention.kind == Mention::Kind::Result;
  return !entry->second;
}

std::string Namer::fresh(const Statement &place, const std::string &stem) {
  const Statement &scope = index.scopeOf(place);
  unsigned &count = drawn[{&scope, stem}];
  while (true) {
    std::string spelling = index.unused(scope, stem, count++);
    if (taken.emplace(&scope, spelling).second)
      return spelling;
  }
}

bool Namer::reserve(const Statement &place, const std::string &spelling) {
  return taken.emplace(&index.scopeOf(place), spelling).second;
}

} // namespace padlint
