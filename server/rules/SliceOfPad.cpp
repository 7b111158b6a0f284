#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "rules/Rule.h"
#include "rules/support/PadEdits.h"
#include "rules/support/Wording.h"

using namespace mlir;
using namespace padlint;

static bool staysInSource(const Slice &slice, const Pad &pad, unsigned index) {
  const PadDimension &dim = pad.dimensions[index];
  if (dim.isUnpadded() || slice.takesSourceOf(pad, index, index))
    return true;
  Interval span = slice.dimensions[index].span();
  return dim.low && span.first >= dim.low &&
         (dim.high == 0 || span.last < plus(dim.low, dim.size));
}

static bool staysInPadding(const Slice &slice, const Pad &pad, unsigned index) {
  const PadDimension &dim = pad.dimensions[index];
  Interval span = slice.dimensions[index].span();
  MaybeInt sourceEnd = plus(dim.low, dim.size);
  return span.last < dim.low || (sourceEnd && span.first >= sourceEnd);
}

static void takeFromSource(Rewriter &rewriter, const Slice &slice,
                           const Pad &pad) {
  ImplicitLocOpBuilder builder = rewriter.before(slice.op);
  Indices offsets;
  for (auto [offset, low] : llvm::zip(slice.offsets(), pad.lows()))
    offsets.push_back(
        named(rewriter, subtractIndices(builder, offset, low), "offset"));
  setOffsets(rewriter, slice, offsets);
  rewriter.update(slice.op)->setOperand(0, pad.source);
}

static void replaceByFill(Rewriter &rewriter, const Slice &slice,
                          const Pad &pad) {
  ImplicitLocOpBuilder builder = rewriter.before(slice.op);
  RankedTensorType type = slice.result.getType();
  Indices sizes;
  for (auto [index, dim] : llvm::enumerate(slice.dimensions))
    if (!dim.dropped)
      sizes.push_back(dim.sizeOperand);
  type = type.clone(decomposeMixedValues(sizes).first);
  Value fill =
      slice.isTosa() && pad.value.constant
          ? tosa::ConstOp::create(
                builder, type,
                DenseElementsAttr::get(type, Attribute(pad.value.constant)))
          : buildFill(builder, hoistValue(rewriter, pad), sizes, type);
  keepAttributes(slice.op, fill);
  replaceWithCast(rewriter, slice.op, fill);
}

namespace {
/// A pad without the padding that its slice leaves out.
struct Trimmed {
  Indices low, high, offsets;
  SmallVector<int64_t> shape;
  bool isWhole = true;
};
} // namespace

static Trimmed trim(const Slice &slice, const Pad &pad) {
  Trimmed trimmed{pad.lows(), pad.highs(), slice.offsets(),
                  llvm::to_vector(pad.refinedType().getShape()),
                  !slice.reducesRank()};
  OpBuilder builder(pad.op->getContext());
  for (auto [index, dim, taken] :
       llvm::enumerate(pad.dimensions, slice.dimensions)) {
    int64_t &size = trimmed.shape[index];
    int64_t offset = std::max<int64_t>(taken.offset.value_or(0), 0);
    int64_t last = taken.span().last;
    int64_t front = std::min(offset, dim.low.value_or(0));
    int64_t back =
        last < size ? std::min(size - 1 - last, dim.high.value_or(0)) : 0;
    if (front > 0) {
      trimmed.low[index] = builder.getIndexAttr(dim.low.value_or(0) - front);
      trimmed.offsets[index] = builder.getIndexAttr(offset - front);
    }
    if (back > 0)
      trimmed.high[index] = builder.getIndexAttr(dim.high.value_or(0) - back);
    if (ShapedType::isStatic(size))
      size -= front + back;
    trimmed.isWhole &=
        taken.size == size ||
        (dim.isUnpadded() && slice.takesSourceOf(pad, index, index));
  }
  return trimmed;
}

static void shrink(Rewriter &rewriter, const Slice &slice, const Pad &pad,
                   const Trimmed &trimmed) {
  setAmounts(rewriter, pad, trimmed.low, trimmed.high);
  Value smaller = rewriter.update(pad.op)->getResult(0);
  smaller.setType(pad.result.getType().clone(trimmed.shape));
  if (trimmed.isWhole) {
    replaceWithCast(rewriter, slice.op, smaller);
    return;
  }
  setOffsets(rewriter, slice, trimmed.offsets);
  rewriter.update(slice.op)->setOperand(0, smaller);
}

static void check(Operation *op, Report &report) {
  std::optional<Pad> maybePad = Pad::feeding(op->getOperand(0));
  std::optional<Slice> maybeSlice = maybePad ? Slice::of(op) : std::nullopt;
  if (!maybePad || !maybeSlice || maybePad->isNoop())
    return;
  const Pad &pad = *maybePad;
  const Slice &slice = *maybeSlice;
  bool isSource = !slice.reducesRank(), inSource = true, inPadding = false;
  bool knowsOffsets = true;
  for (auto [index, dim] : llvm::enumerate(slice.dimensions)) {
    bool isPadded = !pad.dimensions[index].isUnpadded();
    // A size of -1 is for tosa-slice-of-pad-hazard to write out first.
    if (dim.size == 0 || (dim.toEnd && isPadded))
      return;
    isSource &= slice.takesSourceOf(pad, index, index);
    inSource &= staysInSource(slice, pad, index);
    inPadding |= staysInPadding(slice, pad, index);
    knowsOffsets &= dim.offset || !isPadded;
  }
  auto add = [&](const Twine &message, const Twine &title, auto build) {
    report.add(op, message)
        .note(pad.op, "padded here by " + amountsText(pad.lows(), pad.highs()))
        .fix(title, Safety::Safe,
             [=](Rewriter &rewriter) { build(rewriter, slice, pad); });
  };

  std::string source = nameOr(pad.source, "the source");
  if (isSource)
    return add("this slice undoes the pad, and gives back " + source,
               "Use " + source + " instead",
               [](Rewriter &rewriter, const Slice &slice, const Pad &pad) {
                 replaceWithCast(rewriter, slice.op, pad.source);
               });
  if (inSource)
    return add("this slice at " + listText(slice.offsets()) + " lies within " +
                   source + ", and needs no padding",
               "Slice " + source + " instead", takeFromSource);
  if (!slice.hasUnitStrides() || !pad.value.isUniform() || !knowsOffsets)
    return;
  if (inPadding && pad.value.hoistable && canFill(slice.result.getType()) &&
      !llvm::is_contained(slice.sizes(), OpFoldResult()))
    return add("this slice at " + listText(slice.offsets()) +
                   " holds only padding, so every element is " +
                   toText(pad.value),
               "Fill it with " + toText(pad.value), replaceByFill);

  Trimmed trimmed = trim(slice, pad);
  if ((trimmed.low == pad.lows() && trimmed.high == pad.highs()) ||
      usesOf(pad.result).onlyUser() != op)
    return;
  std::string amounts = amountsText(trimmed.low, trimmed.high);
  add("this slice leaves padding unread: " + amounts + " is enough",
      "Shrink the pad to " + amounts,
      [trimmed](Rewriter &rewriter, const Slice &slice, const Pad &pad) {
        shrink(rewriter, slice, pad, trimmed);
      });
}

static constexpr Rule rule = {
    .id = "slice-of-pad",
    .severity = Severity::Hint,
    .summary =
        "A slice that does not need all of the pad that it is taken from",
    .explanation = R"(
- A slice that lies wholly in the source can be taken from the source, or is
  the source itself.
- A slice that lies wholly in the padding is a fill.
- If the slice is the pad's only user and leaves padding out, the pad can be
  smaller.

The rule is silent for a `nofold` pad and for unknown offsets along a padded
dimension. Outside the source it also needs unit strides, and a value that does
not depend on the index.
)",
    .example = R"(
func.func @f(%x: tensor<4xf32>, %v: f32) -> tensor<2xf32> {
  %pad = tensor.pad %x low[2] high[3] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<9xf32>
  %slice = tensor.extract_slice %pad[3] [2] [1] : tensor<9xf32> to tensor<2xf32>
  return %slice : tensor<2xf32>
}
)",
    .fixedExample = R"(
func.func @f(%x: tensor<4xf32>, %v: f32) -> tensor<2xf32> {
  %slice = tensor.extract_slice %x[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return %slice : tensor<2xf32>
}
)",
    .anchors = isSlice,
    .check = check};
static const RegisterRule registration(rule);
