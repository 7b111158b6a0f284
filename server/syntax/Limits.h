// Input beyond these gets a `limit` error. docs/limits.md lists them.

#ifndef PADLINT_SYNTAX_LIMITS_H
#define PADLINT_SYNTAX_LIMITS_H

#include <cstddef>

namespace padlint::limits {

/// Regions inside regions.
inline constexpr unsigned regionDepth = 500;
/// Brackets inside brackets, in one op.
inline constexpr unsigned bracketDepth = 500;
/// The N of `%a#N` and `%a:N`.
inline constexpr unsigned resultNumber = 1'000'000;
/// Bytes in a file, or in one message to the server.
inline constexpr size_t textSize = size_t{1} << 30;

} // namespace padlint::limits

#endif // PADLINT_SYNTAX_LIMITS_H
