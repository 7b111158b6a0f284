#include "support/Array.h"
#include "llvm/ADT/STLExtras.h"
#include <iomanip>

namespace padlint::test {

Array Array::of(Shape shape, const std::vector<double> &numbers) {
  Array array{std::move(shape)};
  llvm::append_range(array.elements,
                     llvm::map_range(numbers, Element::ofFloat));
  return array;
}

std::vector<double> Array::numbers() const {
  std::vector<double> result;
  llvm::transform(elements, std::back_inserter(result),
                  std::mem_fn(&Element::number));
  return result;
}

std::ostream &operator<<(std::ostream &out, Element scalar) {
  if (!scalar.isDefined())
    return out << "undefined";
  if (scalar.kind == Element::Kind::Integer)
    return out << scalar.bits;
  return out << std::setprecision(9) << scalar.number();
}

std::ostream &operator<<(std::ostream &out, const Array &array) {
  for (int64_t size : array.shape)
    out << size << "x";
  out << "[";
  llvm::interleave(
      array.elements, [&](Element scalar) { out << scalar; },
      [&] { out << ", "; });
  return out << "]";
}

} // namespace padlint::test
