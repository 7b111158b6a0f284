// What each token is, for an editor to colour. It needs only the outline.

#ifndef PADLINT_IDE_COLORS_H
#define PADLINT_IDE_COLORS_H

#include "syntax/Outline.h"
#include <array>

namespace padlint {

enum class Color : uint8_t {
  Comment,
  String,
  Number,
  Keyword,
  Type,
  Op,
  Value,
  Block,
  Symbol,
  Attribute,
  AttributeName,
};

/// What editors call each `Color`.
inline constexpr std::array colorNames = {
    "comment",  "string", "number",   "keyword", "type",    "method",
    "variable", "label",  "function", "macro",   "property"};

struct ColoredToken {
  /// Within one line.
  Range range;
  Color color = Color::Comment;
  bool isDefinition = false;
};

/// For the lines that `range` touches, in order. Only the start of a very long
/// line is coloured.
std::vector<ColoredToken> colorsIn(const Outline &outline, Range range);

} // namespace padlint

#endif // PADLINT_IDE_COLORS_H
