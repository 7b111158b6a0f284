// The values that executed functions take and give.

#ifndef PADLINT_TESTS_SUPPORT_ARRAY_H
#define PADLINT_TESTS_SUPPORT_ARRAY_H

#include "llvm/ADT/SmallVector.h"
#include <bit>
#include <cstdint>
#include <ostream>
#include <vector>

namespace padlint::test {

/// An integer, sign-extended, or a float of any width, held exactly.
struct Element {
  /// Undefined is poison, or an element of `tensor.empty`.
  enum class Kind : uint8_t { Undefined, Integer, Float };

  static Element ofInteger(int64_t value) { return {Kind::Integer, value}; }
  static Element ofFloat(double value) {
    return {Kind::Float, std::bit_cast<int64_t>(value)};
  }

  bool isDefined() const { return kind != Kind::Undefined; }
  double number() const {
    return kind == Kind::Float ? std::bit_cast<double>(bits)
                               : static_cast<double>(bits);
  }
  /// By bits: 0.0 is not -0.0, and a NaN equals itself.
  bool operator==(const Element &) const = default;

  Kind kind = Kind::Undefined;
  int64_t bits = 0;
};

using Shape = llvm::SmallVector<int64_t, 6>;

/// A tensor or a vector in row-major order, or a scalar, which has no shape.
struct Array {
  static Array of(Shape shape, const std::vector<double> &numbers);

  std::vector<double> numbers() const;
  bool operator==(const Array &) const = default;

  Shape shape;
  std::vector<Element> elements;
};

std::ostream &operator<<(std::ostream &out, Element scalar);
std::ostream &operator<<(std::ostream &out, const Array &array);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_ARRAY_H
