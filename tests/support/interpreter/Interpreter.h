// Executes IR op by op, from the ops' definitions. Unlike compiled code it
// starts at once, and it stops at undefined behaviour instead of surviving it
// by luck. A test holds it to the results of MLIR's own lowering.

#ifndef PADLINT_TESTS_SUPPORT_INTERPRETER_INTERPRETER_H
#define PADLINT_TESTS_SUPPORT_INTERPRETER_INTERPRETER_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/OpDefinition.h"
#include "support/Array.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace padlint::test {

using Index = Shape;

/// What an SSA value holds. Only a memref's array ever changes.
struct Datum {
  Datum(Element scalar = {}) : scalar(scalar) {}
  Datum(Array elements) : array(std::make_shared<Array>(std::move(elements))) {}

  Element scalar;
  /// Null for a scalar.
  std::shared_ptr<Array> array;
};

using Data = llvm::SmallVector<Datum, 4>;

class Interpreter {
public:
  llvm::Expected<std::vector<Array>> call(mlir::Block &body,
                                          llvm::ArrayRef<Array> arguments);

  /// Returns the operands of the terminator.
  Data run(mlir::Block &block, llvm::ArrayRef<Datum> arguments);
  /// Runs `block` on the indices of an element, for the scalar that it yields.
  Element runAt(mlir::Block &block, llvm::ArrayRef<int64_t> index);

  Datum datum(mlir::Value value) const { return values.lookup(value); }
  Data data(mlir::ValueRange range) const;
  Array &array(mlir::Value value) const { return *datum(value).array; }
  int64_t integer(mlir::OpFoldResult value);
  template <typename Range>
  Index integers(const Range &range) {
    Index result;
    for (mlir::OpFoldResult value : range)
      result.push_back(integer(value));
    return result;
  }
  /// Checks the shape against the type of `value`.
  void define(mlir::Value value, Datum datum);
  void define(mlir::ValueRange range, llvm::ArrayRef<Datum> data);

  /// After a failure these do nothing harmful, so callers need not check.
  void require(bool condition, const llvm::Twine &problem);
  Array allocate(llvm::ArrayRef<int64_t> shape, Element fill = {});
  Element &at(Array &array, llvm::ArrayRef<int64_t> index);
  Index apply(mlir::AffineMap map, llvm::ArrayRef<int64_t> operands);
  /// In row-major order.
  void forEachIndex(llvm::ArrayRef<int64_t> shape,
                    llvm::function_ref<void(const Index &)> visit);
  bool hasFailed() const { return !failure.empty(); }

  /// The iteration of the innermost linalg op.
  Index iteration;

private:
  void execute(mlir::Operation *op);
  int64_t evaluate(mlir::AffineExpr expr, llvm::ArrayRef<int64_t> dimensions,
                   llvm::ArrayRef<int64_t> symbols);

  llvm::DenseMap<mlir::Value, Datum> values;
  mlir::Operation *current = nullptr;
  std::string failure;
  Element nowhere;
};

bool isInside(llvm::ArrayRef<int64_t> index, llvm::ArrayRef<int64_t> shape);

/// Each returns false for an op that is not of its kind.
bool executeScalarOp(Interpreter &machine, mlir::Operation *op);
bool executeControlOp(Interpreter &machine, mlir::Operation *op);
bool executeTensorOp(Interpreter &machine, mlir::Operation *op);
bool executeStructuredOp(Interpreter &machine, mlir::Operation *op);

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_INTERPRETER_INTERPRETER_H
