// What the arith and math ops compute on one element.

#ifndef PADLINT_TESTS_SUPPORT_INTERPRETER_SCALARS_H
#define PADLINT_TESTS_SUPPORT_INTERPRETER_SCALARS_H

#include "mlir/IR/Operation.h"
#include "support/Array.h"
#include "llvm/Support/Error.h"

namespace padlint::test {

/// `scalar`, rounded or wrapped to `type`. All NaNs become one.
Element convertedTo(mlir::Type type, Element scalar);

/// The value of an integer or float attribute, or of dense elements.
llvm::Expected<Array> arrayOf(mlir::Attribute constant);

llvm::Expected<Element> computeScalar(mlir::Operation *op,
                                      llvm::ArrayRef<Element> operands);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_INTERPRETER_SCALARS_H
