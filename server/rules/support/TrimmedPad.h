// A pad without the padding that its one slice leaves out.

#ifndef PADLINT_RULES_SUPPORT_TRIMMEDPAD_H
#define PADLINT_RULES_SUPPORT_TRIMMEDPAD_H

#include "rules/support/PadEdits.h"

namespace padlint {

struct TrimmedPad {
  /// Null if `slice`, which has unit strides, leaves no known padding out.
  static std::optional<TrimmedPad> of(const Pad &pad, const Slice &slice);

  /// Shrinks the pad, and moves the slice along or drops it.
  void apply(Rewriter &rewriter) const;

  Pad pad;
  Slice slice;
  Indices low, high, offsets;
  llvm::SmallVector<int64_t> shape;
  /// Whether the slice takes all that is left.
  bool isWhole = false;
};

} // namespace padlint

#endif // PADLINT_RULES_SUPPORT_TRIMMEDPAD_H
