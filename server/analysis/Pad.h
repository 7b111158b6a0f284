// One view of tensor.pad and tosa.pad.

#ifndef PADLINT_ANALYSIS_PAD_H
#define PADLINT_ANALYSIS_PAD_H

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"
#include <optional>

namespace padlint {

/// What a pad fills its padding with.
struct PadValue {
  enum class Kind : uint8_t {
    Constant,
    Poison,
    /// The same everywhere, but known only at run time.
    RunTime,
    DependsOnIndex,
    /// The region has effects, or text that is not verified.
    Unknown,
  };

  Kind kind = Kind::Unknown;
  /// The yielded scalar, or TOSA's tensor of one element.
  mlir::Value value;
  /// The scalar, for a Constant.
  mlir::TypedAttr constant;
  /// Whether `value` is defined inside the pad's region.
  bool inRegion = false;

  bool isUniform() const {
    return kind != Kind::DependsOnIndex && kind != Kind::Unknown;
  }
};

/// Amounts and size of one dimension of a pad.
struct PadDimension {
  /// As written. Null in a tosa.pad whose padding is not a constant.
  mlir::OpFoldResult lowOperand, highOperand;
  /// The numbers, seen through constants, casts and constant arithmetic.
  std::optional<int64_t> low, size, high;

  /// low + size + high, if all are known and the sum does not overflow.
  std::optional<int64_t> extent() const;
};

struct Pad {
  /// Null unless `op` is a pad between ranked tensors. `op` may be null.
  static std::optional<Pad> of(mlir::Operation *op);
  /// As `of`, for a pad that may get a hint or take part in a rewrite: it has
  /// no error, no effects and no amount known to be negative.
  static std::optional<Pad> rewritable(mlir::Operation *op);

  mlir::Operation *op = nullptr;
  mlir::TypedValue<mlir::RankedTensorType> source, result;
  llvm::SmallVector<PadDimension, 4> dimensions;
  PadValue value;
  bool nofold = false;

  bool isTosa() const;
};

} // namespace padlint

#endif // PADLINT_ANALYSIS_PAD_H
