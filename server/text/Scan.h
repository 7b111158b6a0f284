// Searches that run at memory speed, for lines that hold megabytes of weights.

#ifndef PADLINT_TEXT_SCAN_H
#define PADLINT_TEXT_SCAN_H

#include <algorithm>
#include <cstddef>

namespace padlint {

/// `std::find_if`, for a branch-free predicate that the compiler can vectorize.
template <typename Predicate>
const char *findByte(const char *cursor, const char *end, Predicate matches) {
  constexpr ptrdiff_t stride = 32;
  for (; end - cursor >= stride; cursor += stride) {
    unsigned char found = 0;
    for (ptrdiff_t i = 0; i < stride; ++i)
      found |= static_cast<unsigned char>(matches(cursor[i]));
    if (found)
      break;
  }
  return std::find_if(cursor, end, matches);
}

inline bool isLineBreak(char c) { return c == '\n' || c == '\r'; }

inline const char *findLineBreak(const char *cursor, const char *end) {
  return findByte(cursor, end, [](char c) { return isLineBreak(c); });
}

} // namespace padlint

#endif // PADLINT_TEXT_SCAN_H
