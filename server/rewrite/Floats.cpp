#include "rewrite/Floats.h"

#include "mlir/IR/BuiltinAttributes.h"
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

} // namespace

llvm::StringMap<std::string> shortenFloats(Operation *op) {
  llvm::StringMap<std::string> spellings;
  auto add = [&](FloatAttr attribute) {
    std::string printed;
    llvm::raw_string_ostream stream(printed);
    attribute.print(stream, /*elideType=*/true);
    std::optional<double> decimal = shortestDecimal(attribute.getValue());
    if (!attribute.getValue().isFinite() || !decimal)
      return;
    // The printer gives the bits of a large integer, and the sign is one of
    // them.
    if (StringRef(printed).starts_with("0x")) {
      spellings[printed] =
          (*decimal < 0 ? "-" : "") + spellDecimal(std::abs(*decimal));
      return;
    }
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

} // namespace padlint
