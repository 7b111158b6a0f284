#include "ide/Vocabulary.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::StringLiteral;
using llvm::StringRef;

namespace padlint {

ArrayRef<StringLiteral> containerTypeNames() {
  static constexpr auto names = std::to_array<StringLiteral>(
      {"tensor", "memref", "vector", "complex", "tuple", "none"});
  return names;
}

ArrayRef<StringLiteral> scalarTypeNames() {
  static constexpr auto names =
      std::to_array<StringLiteral>({"f32",        "f16",
                                    "bf16",       "f64",
                                    "index",      "i1",
                                    "i4",         "i8",
                                    "i16",        "i32",
                                    "i64",        "si8",
                                    "si32",       "ui8",
                                    "ui32",       "tf32",
                                    "f80",        "f128",
                                    "f4E2M1FN",   "f6E2M3FN",
                                    "f6E3M2FN",   "f8E3M4",
                                    "f8E4M3",     "f8E4M3FN",
                                    "f8E4M3FNUZ", "f8E4M3B11FNUZ",
                                    "f8E5M2",     "f8E5M2FNUZ",
                                    "f8E8M0FNU"});
  return names;
}

ArrayRef<StringLiteral> attributeKeywords() {
  static constexpr auto names = std::to_array<StringLiteral>(
      {"dense", "array", "affine_map", "affine_set", "true", "false", "unit",
       "dense_resource", "sparse", "strided", "distinct", "loc"});
  return names;
}

bool isBuiltinType(StringRef word) {
  StringRef width = word;
  if (width.consume_front("i") || width.consume_front("si") ||
      width.consume_front("ui"))
    if (!width.empty() && llvm::all_of(width, llvm::isDigit))
      return true;
  return llvm::is_contained(containerTypeNames(), word) ||
         llvm::is_contained(scalarTypeNames(), word);
}

bool continuesShape(Token previous, StringRef spelling) {
  if (spelling.starts_with("x"))
    return previous.is('?') || previous.is('*') || previous.is(']');
  return !spelling.empty() && llvm::isDigit(spelling.front()) &&
         spelling.contains('x') && !spelling.starts_with("0x");
}

} // namespace padlint
