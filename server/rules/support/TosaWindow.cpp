#include "rules/support/TosaWindow.h"
#include "rules/support/Wording.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace padlint {

/// MAX_KERNEL of TOSA's 8K level, which bounds padding too.
static constexpr int64_t maxPadding = 8192;

std::optional<WindowPadding> WindowPadding::of(Operation *user) {
  std::optional<Pad> pad = Pad::feeding(user->getOperand(0));
  if (!pad || pad->isNoop() || !pad->value.isUniform())
    return std::nullopt;
  ArrayRef<int64_t> own = user->getAttrOfType<DenseI64ArrayAttr>("pad");
  ArrayRef<PadDimension> dims = pad->dimensions;
  if (2 * dims.size() != own.size() + 4 || !dims.front().isUnpadded() ||
      !dims.back().isUnpadded())
    return std::nullopt;

  WindowPadding window{user, *pad};
  for (const PadDimension &dim : dims.drop_front().drop_back()) {
    for (MaybeInt amount : {dim.low, dim.high}) {
      MaybeInt sum = plus(amount, own[window.total.size()]);
      if (!sum || *sum > maxPadding)
        return std::nullopt;
      window.total.push_back(*sum);
    }
  }
  return window;
}

void WindowPadding::report(Report &report, Safety safety) const {
  report
      .add(user,
           llvm::formatv("{0} is copied only to pad it with {1}; this op does "
                         "that itself with pad = {2}",
                         nameOr(pad.source, "the input"), toText(pad.value),
                         listText(total)))
      .note(pad.op, "padded here")
      .fix("Move the padding into the pad attribute", safety,
           [*this](Rewriter &rewriter) {
             Operation *draft = rewriter.update(user);
             draft->setOperand(0, pad.source);
             draft->setAttr("pad",
                            DenseI64ArrayAttr::get(user->getContext(), total));
           });
}

} // namespace padlint
