#include "analysis/Slice.h"
#include "analysis/TosaShape.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "rules/Rule.h"
#include "rules/support/Building.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace padlint;

static void checkSlice(Operation *pad, tosa::SliceOp op, Report &report) {
  std::optional<Slice> slice = Slice::of(op);
  std::optional<SmallVector<int64_t, 8>> sizes = constantShape(op.getSize());
  if (!slice || !sizes)
    return;
  std::string message;
  for (auto [index, size, dim] : llvm::enumerate(*sizes, slice->dimensions)) {
    if (size != -1 || slice->source.getType().isDynamicDim(index) ||
        !dim.size || *dim.size < 1)
      continue;
    size = *dim.size;
    if (message.empty())
      message = llvm::formatv(
          "a slice of this pad has size -1 for the last {0} elements of "
          "dimension {1}, and --canonicalize would lose some of them",
          size, index);
  }
  if (message.empty())
    return;
  report.add(pad, message)
      .note(op, "sliced here")
      .fix("Write the size out", Safety::Safe,
           [op, sizes = *sizes](Rewriter &rewriter) {
             ImplicitLocOpBuilder builder = rewriter.before(op);
             rewriter.update(op).getSizeMutable().assign(
                 rewriter.name(buildTosaShape(builder, sizes), "size"));
           });
}

static void check(Operation *op, Report &report) {
  for (OpOperand *use : usesOf(op->getResult(0)).known)
    if (auto slice = dyn_cast<tosa::SliceOp>(use->getOwner()))
      checkSlice(op, slice, report);
}

static constexpr Rule rule = {
    .id = "tosa-slice-of-pad-hazard",
    .severity = Severity::Warning,
    .summary = "A slice of a pad with size -1, which --canonicalize truncates",
    .explanation = R"(
A size of -1 in `tosa.slice` means the rest of the dimension. When
`--canonicalize` folds the slice into a `tosa.pad` it uses the -1 as a number,
and elements are lost.

The fix writes the size out.

It is silent on dimensions whose size is not static.
)",
    .example = R"mlir(
func.func @rest(%x: tensor<4xf32>, %v: tensor<1xf32>) -> tensor<?xf32> {
  %padding = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %p = tosa.pad %x, %padding, %v : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<9xf32>
  %start = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %p, %start, %size : (tensor<9xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
)mlir",
    .anchors = anyOf<tosa::PadOp>,
    .check = check};
static const RegisterRule registration(rule);
