// The tensor dialect, and memory.

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "support/interpreter/Interpreter.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace padlint::test {

/// The shape of the result of `op`, whose operands are its dynamic sizes.
static Shape resultShape(Interpreter &machine, Operation *op,
                         ValueRange dynamicSizes) {
  auto type = cast<ShapedType>(op->getResult(0).getType());
  return machine.integers(
      getMixedValues(type.getShape(), dynamicSizes, op->getContext()));
}

static Array reshaped(Interpreter &machine, const Array &source,
                      ArrayRef<int64_t> shape) {
  machine.require(machine.allocate(shape).elements.size() ==
                      source.elements.size(),
                  "the number of elements changes");
  return {Shape(shape), source.elements};
}

/// Calls `visit` on each element of the slice of `whole`, in row-major order.
static void forEachInSlice(Interpreter &machine,
                           OffsetSizeAndStrideOpInterface op, Array &whole,
                           function_ref<void(Element &)> visit) {
  Index offsets = machine.integers(op.getMixedOffsets());
  Index strides = machine.integers(op.getMixedStrides());
  machine.forEachIndex(machine.integers(op.getMixedSizes()), [&](Index index) {
    for (auto [position, offset, stride] : llvm::zip(index, offsets, strides))
      position = offset + position * stride;
    visit(machine.at(whole, index));
  });
}

/// The sizes of a slice, without the dimensions that it drops.
template <typename SliceOp>
static Shape sliceShape(Interpreter &machine, SliceOp op) {
  llvm::SmallBitVector dropped = op.getDroppedDims();
  Shape shape;
  for (auto [d, size] : llvm::enumerate(op.getMixedSizes()))
    if (!dropped[d])
      shape.push_back(machine.integer(size));
  return shape;
}

template <typename InsertOp>
static Array inserted(Interpreter &machine, InsertOp op) {
  Array result = machine.array(op.getDest());
  const Array &source = machine.array(op.getSource());
  machine.require(source.shape == sliceShape(machine, op),
                  "the sizes are not those of the source");
  auto next = source.elements.begin();
  forEachInSlice(machine, op, result,
                 [&](Element &element) { element = *next++; });
  return result;
}

static Datum run(Interpreter &machine, tensor::InsertSliceOp op) {
  return inserted(machine, op);
}

static Datum run(Interpreter &machine, tensor::ExtractSliceOp op) {
  Array result = machine.allocate(sliceShape(machine, op));
  auto next = result.elements.begin();
  forEachInSlice(machine, op, machine.array(op.getSource()),
                 [&](Element &element) { *next++ = element; });
  return result;
}

/// A negative amount that is written as a constant crops. One that is computed
/// is an error, so that a pad which newly runs with one is noticed.
static Datum run(Interpreter &machine, tensor::PadOp op) {
  for (Value amount : llvm::concat<Value>(op.getLow(), op.getHigh()))
    machine.require(getConstantIntValue(amount) || machine.integer(amount) >= 0,
                    "a run-time amount is negative");
  Array &source = machine.array(op.getSource());
  Index low = machine.integers(op.getMixedLowPad());
  Shape shape = machine.integers(op.getMixedHighPad());
  for (auto [extent, before, size] : llvm::zip(shape, low, source.shape))
    extent += before + size;
  Array result = machine.allocate(shape);
  machine.forEachIndex(shape, [&](const Index &index) {
    Index from = index;
    for (auto [position, before] : llvm::zip(from, low))
      position -= before;
    machine.at(result, index) = isInside(from, source.shape)
                                    ? machine.at(source, from)
                                    : machine.runAt(*op.getBody(), index);
  });
  return result;
}

static Datum run(Interpreter &machine, tensor::GenerateOp op) {
  Array result =
      machine.allocate(resultShape(machine, op, op.getDynamicExtents()));
  machine.forEachIndex(result.shape, [&](const Index &index) {
    machine.at(result, index) = machine.runAt(op.getBody().front(), index);
  });
  return result;
}

static Datum run(Interpreter &machine, tensor::ConcatOp op) {
  size_t axis = op.getDim();
  Shape shape = machine.array(op.getInputs().front()).shape;
  for (Value input : op.getInputs().drop_front())
    shape[axis] += machine.array(input).shape[axis];
  Array result = machine.allocate(shape);
  int64_t offset = 0;
  for (Value input : op.getInputs()) {
    Array &part = machine.array(input);
    machine.forEachIndex(part.shape, [&](const Index &index) {
      Index to = index;
      to[axis] += offset;
      machine.at(result, to) = machine.at(part, index);
    });
    offset += part.shape[axis];
  }
  return result;
}

static Datum run(Interpreter &machine, tensor::CollapseShapeOp op) {
  const Array &source = machine.array(op.getSrc());
  Shape shape;
  for (const ReassociationIndices &group : op.getReassociationIndices()) {
    shape.push_back(1);
    for (int64_t d : group)
      shape.back() *= source.shape[d];
  }
  return reshaped(machine, source, shape);
}

static Datum run(Interpreter &machine, tensor::ExpandShapeOp op) {
  return reshaped(machine, machine.array(op.getSrc()),
                  machine.integers(op.getMixedOutputShape()));
}

static Datum run(Interpreter &machine, tensor::FromElementsOp op) {
  Array result{Shape(op.getType().getShape())};
  for (const Datum &element : machine.data(op.getElements()))
    result.elements.push_back(element.scalar);
  return result;
}

static Datum run(Interpreter &machine, tensor::SplatOp op) {
  return machine.allocate(resultShape(machine, op, op.getDynamicSizes()),
                          machine.datum(op.getInput()).scalar);
}

static Datum run(Interpreter &machine, tensor::DimOp op) {
  const Shape &shape = machine.array(op.getSource()).shape;
  int64_t d = machine.integer(op.getIndex());
  machine.require(isInside(d, std::ssize(shape)), "no such dimension");
  return Element::ofInteger(machine.hasFailed() ? 0 : shape[d]);
}

static Datum run(Interpreter &machine, tensor::InsertOp op) {
  Array result = machine.array(op.getDest());
  machine.at(result, machine.integers(op.getIndices())) =
      machine.datum(op.getScalar()).scalar;
  return result;
}

bool executeTensorOp(Interpreter &machine, Operation *op) {
  auto give = [&](Value value, Datum datum) {
    machine.define(value, std::move(datum));
    return true;
  };
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<tensor::InsertSliceOp, tensor::ExtractSliceOp, tensor::PadOp,
            tensor::GenerateOp, tensor::ConcatOp, tensor::CollapseShapeOp,
            tensor::ExpandShapeOp, tensor::FromElementsOp, tensor::SplatOp,
            tensor::DimOp, tensor::InsertOp>(
          [&](auto known) { return give(known, run(machine, known)); })
      .Case<tensor::EmptyOp, memref::AllocaOp, memref::AllocOp>([&](auto make) {
        return give(make, machine.allocate(resultShape(
                              machine, op, make.getDynamicSizes())));
      })
      .Case<tensor::ExtractOp, memref::LoadOp>([&](auto read) {
        return give(read, machine.at(machine.array(op->getOperand(0)),
                                     machine.integers(read.getIndices())));
      })
      .Case<tensor::CastOp, UnrealizedConversionCastOp>([&](auto) {
        return give(op->getResult(0), machine.datum(op->getOperand(0)));
      })
      .Case([&](tensor::ParallelInsertSliceOp insert) {
        return give(insert.getDest(), inserted(machine, insert));
      })
      .Case([&](memref::StoreOp store) {
        machine.at(machine.array(store.getMemref()),
                   machine.integers(store.getIndices())) =
            machine.datum(store.getValue()).scalar;
        return true;
      })
      .Default(false);
}

} // namespace padlint::test
