#include "rewrite/Printer.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"
#include "rewrite/Atoms.h"
#include <charconv>

using namespace mlir;

namespace padlint {
namespace {

/// From here on a number is written with an exponent.
constexpr double largestPlain = 1e7;

/// The fewest digits that MLIR's parser reads as `number`. It reads a double
/// and rounds that.
std::optional<double> shortestDecimal(const APFloat &number) {
  bool losesInfo = false;
  auto convert = [&](APFloat from, const llvm::fltSemantics &semantics) {
    from.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
    return from;
  };
  double exact = convert(number, APFloat::IEEEdouble()).convertToDouble();
  // 65500.0 would do for the largest f16, but 65504.0 is what people know.
  if (number.isInteger() && std::abs(exact) < largestPlain)
    return exact;
  for (int digits = 0; digits < std::numeric_limits<double>::max_digits10;
       ++digits) {
    std::array<char, 32> buffer;
    char *end = std::to_chars(buffer.begin(), buffer.end(), exact,
                              std::chars_format::scientific, digits)
                    .ptr;
    double rounded = 0;
    std::from_chars(buffer.begin(), end, rounded);
    if (convert(APFloat(rounded), number.getSemantics()).bitwiseIsEqual(number))
      return rounded;
  }
  return std::nullopt;
}

std::string spellDecimal(double magnitude) {
  bool isPlain =
      magnitude == 0 || (magnitude >= 1e-4 && magnitude < largestPlain);
  std::array<char, 32> buffer;
  std::string text(buffer.begin(),
                   std::to_chars(buffer.begin(), buffer.end(), magnitude,
                                 isPlain ? std::chars_format::fixed
                                         : std::chars_format::scientific)
                       .ptr);
  // Without a point MLIR would read an integer.
  if (text.find('.') == std::string::npos)
    text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

/// Short spellings for the floats of `op`, by the printer's and without sign.
llvm::StringMap<std::string> shortenFloats(Operation *op) {
  llvm::StringMap<std::string> spellings;
  auto add = [&](FloatAttr attribute) {
    std::string printed;
    llvm::raw_string_ostream stream(printed);
    attribute.print(stream, /*elideType=*/true);
    std::optional<double> decimal = shortestDecimal(attribute.getValue());
    if (!decimal || StringRef(printed).starts_with("0x"))
      return;
    // Of two types that print alike, the more precise one needs more digits.
    std::string &spelling = spellings[StringRef(printed).ltrim('-')];
    if (std::string text = spellDecimal(std::abs(*decimal));
        text.size() > spelling.size())
      spelling = text;
  };
  auto addElements = [&](DenseFPElementsAttr dense) {
    if (!isa<FloatType>(dense.getElementType()))
      return;
    if (dense.isSplat())
      add(dense.getSplatValue<FloatAttr>());
    else
      for_each(dense.getValues<FloatAttr>(), add);
  };
  op->walk([&](Operation *inner) {
    inner->getAttrDictionary().walk(add, addElements);
  });
  return spellings;
}

struct Printed {
  std::string text;
  /// By the names that the printer gave them.
  llvm::StringMap<Value> values;
};

/// MLIR's printer numbers all the values of the function around an op, so it
/// gets a copy in a module of its own.
Printed printCopy(Operation *op, bool generic) {
  Location nowhere = UnknownLoc::get(op->getContext());
  OwningOpRef<ModuleOp> scratch = ModuleOp::create(nowhere);
  IRMapping mapping;
  SmallVector<Value> values;
  op->walk<WalkOrder::PreOrder>([&](Operation *inner) {
    for (Value operand : inner->getOperands()) {
      Block *home = operand.getParentBlock();
      Operation *around = home ? home->getParentOp() : nullptr;
      if (mapping.contains(operand) || (around && op->isAncestor(around)))
        continue;
      mapping.map(operand,
                  scratch->getBody()->addArgument(operand.getType(), nowhere));
      values.push_back(operand);
    }
    append_range(values, inner->getResults());
    for (Region &region : inner->getRegions())
      for (Block &block : region)
        append_range(values, block.getArguments());
  });
  Operation *copy = op->clone(mapping);
  scratch->push_back(copy);

  AsmState state(*scratch, OpPrintingFlags()
                               .useLocalScope()
                               .assumeVerified()
                               .printGenericOpForm(generic)
                               .printLargeElementsAttrWithHex(-1));
  Printed printed;
  llvm::raw_string_ostream stream(printed.text);
  copy->print(stream, state);
  if (op->getNumResults() > 0)
    printed.text = StringRef(printed.text).split(" = ").second.str();
  for (Value value : values) {
    std::string name;
    llvm::raw_string_ostream nameStream(name);
    mapping.lookup(value).printAsOperand(nameStream, state);
    printed.values.try_emplace(name, value);
  }
  return printed;
}

/// Respells the value `token`, or the `%0:2` of an op inside a region.
Edit respellValue(const Printed &printed, Token token, Lexer &lexer,
                  Speller spell) {
  Range range = takeItem(printed.text, token, lexer);
  std::string name = range.of(printed.text).str();
  if (Value value = printed.values.lookup(name))
    return {range, spell(value)};
  Value first = printed.values.lookup(name + "#0");
  if (!first || spell(first).empty())
    return {};
  lexer.next();
  range.end = lexer.next().range.end;
  return {
      range,
      llvm::join(map_range(first.getDefiningOp()->getResults(), spell), ", ")};
}

/// Some printers leave two blanks in a row, or one at the end of a line.
std::string dropStrayBlanks(StringRef text) {
  Edits edits;
  Lexer lexer(text);
  Offset end = 0;
  for (Token token = lexer.next(); end < text.size(); token = lexer.next()) {
    StringRef gap = text.slice(end, token.range.begin);
    Offset blanks = gap.size() - gap.ltrim(' ').size();
    bool endsLine = token.startsLine || token.is(TokenKind::End);
    if (blanks > 0)
      edits.push_back({{end + (endsLine ? 0 : 1), end + blanks}});
    end = token.range.end;
  }
  return applyEdits(text, edits);
}

} // namespace

std::string printOp(Operation *op, bool generic, Speller spell,
                    const Statement &neighbour, Surroundings &surroundings) {
  Printed printed = printCopy(op, generic);
  StringRef text = printed.text;
  llvm::StringMap<std::string> floats = shortenFloats(op);
  const Aliases &aliases = surroundings.aliasesAt(neighbour);
  Offset place = neighbour.begin();
  Edits edits;
  Lexer lexer(text);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    Edit edit;
    if (token.is(TokenKind::Value)) {
      edit = respellValue(printed, token, lexer, spell);
    } else if (token.is(TokenKind::Number)) {
      edit = {token.range, floats.lookup(token.range.of(text))};
    } else if (Lexer ahead = lexer; !token.is(TokenKind::Punctuation)) {
      // A number or a plain word may equal an alias and mean something else.
      Range item = takeItem(text, token, ahead);
      if (item != token.range)
        edit = {item, aliases.nameFor(item.of(text), place).str()};
      if (!edit.text.empty())
        lexer = ahead;
    }
    if (!edit.text.empty())
      edits.push_back(std::move(edit));
  }
  return surroundings.lines.layOut(dropStrayBlanks(applyEdits(text, edits)),
                                   neighbour);
}

} // namespace padlint
