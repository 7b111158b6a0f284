// Constants, and ops that work on scalars or on each element alone.

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "support/interpreter/Interpreter.h"
#include "support/interpreter/Scalars.h"

using namespace mlir;

namespace padlint::test {

template <typename T>
static T valueOf(Interpreter &machine, llvm::Expected<T> expected) {
  if (expected)
    return std::move(*expected);
  machine.require(false, toString(expected.takeError()));
  return {};
}

static Datum constant(Interpreter &machine, arith::ConstantOp op) {
  Array array = valueOf(machine, arrayOf(op.getValue()));
  if (isa<ShapedType>(op.getType()) || machine.hasFailed())
    return array;
  return array.elements.front();
}

static Datum poison(Interpreter &machine, Type type) {
  if (auto shaped = dyn_cast<ShapedType>(type))
    return machine.allocate(shaped.getShape());
  return Element();
}

static Datum elementwise(Interpreter &machine, Operation *op) {
  Data operands = machine.data(op->getOperands());
  auto compute = [&](ArrayRef<int64_t> index) {
    SmallVector<Element, 3> scalars;
    for (const Datum &operand : operands)
      scalars.push_back(operand.array ? machine.at(*operand.array, index)
                                      : operand.scalar);
    return valueOf(machine, computeScalar(op, scalars));
  };
  if (!operands.back().array)
    return compute({});
  Array result = machine.allocate(operands.back().array->shape);
  machine.forEachIndex(result.shape, [&](const Index &index) {
    machine.at(result, index) = compute(index);
  });
  return result;
}

static Datum affineResult(Interpreter &machine, Operation *op) {
  Index results =
      machine.apply(cast<AffineMapAttr>(*op->getInherentAttr("map")).getValue(),
                    machine.integers(op->getOperands()));
  return Element::ofInteger(isa<affine::AffineMaxOp>(op)
                                ? *llvm::max_element(results)
                                : *llvm::min_element(results));
}

bool executeScalarOp(Interpreter &machine, Operation *op) {
  Datum result;
  if (auto literal = dyn_cast<arith::ConstantOp>(op))
    result = constant(machine, literal);
  else if (isa<arith::ArithDialect, math::MathDialect>(op->getDialect()))
    result = elementwise(machine, op);
  else if (isa<affine::AffineApplyOp, affine::AffineMinOp, affine::AffineMaxOp>(
               op))
    result = affineResult(machine, op);
  // TOSA's lowering leaves its shapes behind, unused.
  else if (isa<ub::PoisonOp, tosa::ConstShapeOp>(op))
    result = poison(machine, op->getResult(0).getType());
  else
    return false;
  machine.define(op->getResult(0), std::move(result));
  return true;
}

} // namespace padlint::test
