// Linalg ops and vector transfers: what is described by maps and tiles.

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "support/interpreter/Interpreter.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace padlint::test {

static Shape loopSizes(Interpreter &machine, ArrayRef<AffineMap> maps,
                       ArrayRef<Datum> operands) {
  Shape sizes(maps.back().getNumDims(), ShapedType::kDynamic);
  for (auto [map, operand] : llvm::zip(maps, operands))
    for (auto [d, expr] : llvm::enumerate(map.getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(expr)) {
        int64_t &size = sizes[loop.getPosition()];
        int64_t given = operand.array->shape[d];
        machine.require(ShapedType::isDynamic(size) || size == given,
                        "the operands disagree on a size");
        size = given;
      }
  return sizes;
}

static Data run(Interpreter &machine, linalg::LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  Data operands = machine.data(op->getOperands());
  size_t firstInit = op.getNumDpsInputs();
  for (Datum &init : MutableArrayRef(operands).take_back(op->getNumResults()))
    init = *init.array;
  auto read = op.getOpOperandsMatchingBBargs();
  Block &body = *op.getBlock();

  llvm::SaveAndRestore outer(machine.iteration);
  machine.forEachIndex(
      loopSizes(machine, maps, operands), [&](const Index &index) {
        auto element = [&](size_t i) -> Element & {
          if (!operands[i].array)
            return operands[i].scalar;
          return machine.at(*operands[i].array, machine.apply(maps[i], index));
        };
        Data arguments;
        for (OpOperand *operand : read)
          arguments.push_back(element(operand->getOperandNumber()));
        machine.iteration = index;
        for (auto [i, yielded] : llvm::enumerate(machine.run(body, arguments)))
          element(firstInit + i) = yielded.scalar;
      });
  return Data(ArrayRef(operands).drop_front(firstInit));
}

static Data run(Interpreter &machine, linalg::IndexOp op) {
  return {Element::ofInteger(machine.iteration[op.getDim()])};
}

/// Calls `visit` on each element of `packed`, with its index in `plain`, which
/// for padding is out of bounds.
template <typename TilingOp>
static void forEachPacked(Interpreter &machine, TilingOp op, Array &packed,
                          const Shape &plain,
                          function_ref<void(Element &, const Index &)> visit) {
  Index tiles = machine.integers(op.getMixedTiles());
  auto unpermuted = [&](ArrayRef<int64_t> all) {
    Index outer(all.take_front(plain.size()));
    for (auto [position, d] : llvm::enumerate(op.getOuterDimsPerm()))
      outer[d] = all[position];
    return outer;
  };
  Shape outer = plain;
  for (auto [d, tile] : llvm::zip(op.getInnerDimsPos(), tiles))
    outer[d] = llvm::divideCeilSigned(outer[d], tile);
  machine.require(unpermuted(packed.shape) == outer,
                  "the tiles do not fit the shape");
  machine.forEachIndex(packed.shape, [&](const Index &index) {
    Index place = unpermuted(index);
    for (auto [i, d] : llvm::enumerate(op.getInnerDimsPos()))
      place[d] = place[d] * tiles[i] + index[plain.size() + i];
    visit(machine.at(packed, index), place);
  });
}

static Data run(Interpreter &machine, linalg::PackOp op) {
  Array &source = machine.array(op.getSource());
  Array result = machine.array(op.getDest());
  Value padding = op.getPaddingValue();
  forEachPacked(machine, op, result, source.shape,
                [&](Element &element, const Index &from) {
                  element = padding && !isInside(from, source.shape)
                                ? machine.datum(padding).scalar
                                : machine.at(source, from);
                });
  return {result};
}

static Data run(Interpreter &machine, linalg::UnPackOp op) {
  Array result = machine.array(op.getDest());
  forEachPacked(machine, op, machine.array(op.getSource()), result.shape,
                [&](Element &element, const Index &to) {
                  if (isInside(to, result.shape))
                    machine.at(result, to) = element;
                });
  return {result};
}

/// Calls `visit` on each lane of `lanes` that is neither masked off nor allowed
/// to be out of bounds, with its element of `base`.
static void forEachLane(Interpreter &machine, VectorTransferOpInterface op,
                        Array &lanes, Array &base,
                        function_ref<void(Element &, Element &)> visit) {
  Index start = machine.integers(op.getIndices());
  AffineMap map = op.getPermutationMap();
  AffineMap toMask = inversePermutation(compressUnusedDims(map));
  machine.forEachIndex(lanes.shape, [&](const Index &lane) {
    if (Value mask = op.getMask())
      if (!machine.at(machine.array(mask), machine.apply(toMask, lane)).bits)
        return;
    Index index = start;
    for (auto [i, expr] : llvm::enumerate(map.getResults()))
      if (auto dimension = dyn_cast<AffineDimExpr>(expr)) {
        unsigned d = dimension.getPosition();
        index[d] += lane[i];
        if (!op.isDimInBounds(i) && !isInside(index[d], base.shape[d]))
          return;
      }
    visit(machine.at(lanes, lane), machine.at(base, index));
  });
}

static Data run(Interpreter &machine, vector::TransferReadOp op) {
  Array lanes = machine.allocate(op.getVectorType().getShape(),
                                 machine.datum(op.getPadding()).scalar);
  forEachLane(machine, op, lanes, machine.array(op.getBase()),
              [](Element &lane, Element &element) { lane = element; });
  return {lanes};
}

static Data run(Interpreter &machine, vector::TransferWriteOp op) {
  Datum base = machine.datum(op.getBase());
  if (op.getResult())
    base = *base.array;
  forEachLane(machine, op, machine.array(op.getVector()), *base.array,
              [](Element &lane, Element &element) { element = lane; });
  return {base};
}

static Array mask(Interpreter &machine, VectorType type,
                  ArrayRef<int64_t> sizes) {
  Array lanes = machine.allocate(type.getShape());
  machine.forEachIndex(lanes.shape, [&](const Index &lane) {
    machine.at(lanes, lane) =
        Element::ofInteger(isInside(lane, sizes) ? -1 : 0);
  });
  return lanes;
}

static Data run(Interpreter &machine, vector::ConstantMaskOp op) {
  return {mask(machine, op.getType(), op.getMaskDimSizes())};
}

static Data run(Interpreter &machine, vector::CreateMaskOp op) {
  return {mask(machine, op.getType(), machine.integers(op.getOperands()))};
}

bool executeStructuredOp(Interpreter &machine, Operation *op) {
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<linalg::IndexOp, linalg::LinalgOp, linalg::PackOp, linalg::UnPackOp,
            vector::TransferReadOp, vector::TransferWriteOp,
            vector::ConstantMaskOp, vector::CreateMaskOp>([&](auto known) {
        machine.define(op->getResults(), run(machine, known));
        return true;
      })
      .Default(false);
}

} // namespace padlint::test
