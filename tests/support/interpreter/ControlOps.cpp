// Loops, conditions and calls.

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "support/interpreter/Interpreter.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace padlint::test {

static Data iterate(Interpreter &machine, Block &body, ValueRange inits,
                    int64_t lower, int64_t upper, int64_t step) {
  machine.require(step > 0, "the step is not positive");
  Data carried = machine.data(inits);
  for (int64_t i = lower; i < upper && !machine.hasFailed(); i += step) {
    carried.insert(carried.begin(), Element::ofInteger(i));
    carried = machine.run(body, carried);
  }
  return carried;
}

static Data run(Interpreter &machine, scf::ForOp op) {
  return iterate(machine, *op.getBody(), op.getInits(),
                 machine.integer(op.getLowerBound()),
                 machine.integer(op.getUpperBound()),
                 machine.integer(op.getStep()));
}

static Data run(Interpreter &machine, affine::AffineForOp op) {
  Index lower = machine.apply(op.getLowerBoundMap(),
                              machine.integers(op.getLowerBoundOperands()));
  Index upper = machine.apply(op.getUpperBoundMap(),
                              machine.integers(op.getUpperBoundOperands()));
  return iterate(machine, *op.getBody(), op.getInits(),
                 *llvm::max_element(lower), *llvm::min_element(upper),
                 op.getStepAsInt());
}

static Data run(Interpreter &machine, scf::ForallOp op) {
  Index lower = machine.integers(op.getMixedLowerBound());
  Index steps = machine.integers(op.getMixedStep());
  Index trips = machine.integers(op.getMixedUpperBound());
  for (auto [trip, first, step] : llvm::zip(trips, lower, steps))
    trip = llvm::divideCeilSigned(trip - first, step);
  Data shared = machine.data(op.getOutputs());
  machine.forEachIndex(trips, [&](const Index &index) {
    Data arguments;
    for (auto [position, first, step] : llvm::zip(index, lower, steps))
      arguments.push_back(Element::ofInteger(first + position * step));
    llvm::append_range(arguments, shared);
    machine.run(*op.getBody(), arguments);
    for (Operation &insert : op.getTerminator().getYieldingOps())
      if (!machine.hasFailed())
        executeTensorOp(machine, &insert);
    shared = machine.data(op.getRegionOutArgs());
  });
  return shared;
}

static Data run(Interpreter &machine, scf::IfOp op) {
  Region &taken = op->getRegion(machine.integer(op.getCondition()) ? 0 : 1);
  return taken.empty() ? Data() : machine.run(taken.front(), {});
}

static Data run(Interpreter &machine, func::CallOp op) {
  auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
      op, op.getCalleeAttr());
  machine.require(callee && !callee.isExternal(), "the callee has no body");
  if (machine.hasFailed())
    return {};
  return machine.run(callee.front(), machine.data(op.getOperands()));
}

bool executeControlOp(Interpreter &machine, Operation *op) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<scf::ForOp, affine::AffineForOp, scf::ForallOp, scf::IfOp,
            func::CallOp>([&](auto known) {
        machine.define(op->getResults(), run(machine, known));
        return true;
      })
      .Default(false);
}

} // namespace padlint::test
