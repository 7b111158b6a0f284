// Whether padding changes the reduction that reads it, and which value would
// not.

#ifndef PADLINT_ANALYSIS_NEUTRALITY_H
#define PADLINT_ANALYSIS_NEUTRALITY_H

#include "analysis/PaddingFlow.h"
#include "analysis/Reducer.h"

namespace padlint {

/// Asks what would happen if some pads had another value.
struct Substitution {
  /// Null if `value` is not one of `padded`.
  mlir::TypedAttr valueFor(mlir::Value value) const;
  /// For `Folder`.
  mlir::Attribute operator()(const Term &term) const;

  /// The results of the pads.
  llvm::SmallVector<mlir::Value, 2> padded;
  double number = 0;
};

/// The values worth trying in the place of padding: the identities, and the
/// constants that `terms` might subtract from it. The likeliest come first.
llvm::SmallVector<double, 16> likelyValues(llvm::ArrayRef<TermRef> terms);

/// Gives one of the `likelyValues` to pads in `terms`, so that `works` holds.
/// It leaves out the pad of `own` if others are to blame.
std::optional<Substitution>
findCure(mlir::Value own, llvm::ArrayRef<TermRef> terms,
         llvm::function_ref<bool(const Substitution &)> works);

struct Verdict {
  enum class Kind : uint8_t {
    /// The padding contributes the identity.
    Neutral,
    /// No data was found that it would not be hidden by.
    Hidden,
    Unknown,
    /// For some data it changes the result.
    Harmful,
  };

  Kind kind = Kind::Unknown;
  /// Of the result that it is about, unless that is Unknown.
  Reducer reducer;
  /// Null if it depends on other operands.
  mlir::TypedAttr contribution;
};

/// The worst that a reduced reading does to any of the op's results.
Verdict judge(const Reading &reading, const Substitution &substitution = {});

/// As `findCure`, so that a reduced reading does no harm.
std::optional<Substitution> findNeutralValue(mlir::Value own,
                                             const Reading &reading);

/// `(data - zeroPoint) * other`, as a quantized product sums it.
struct QuantizedProduct {
  /// Null unless the padded operand of `reading` is the data of one.
  static std::optional<QuantizedProduct> of(const Reading &reading);

  TermRef difference, zeroPoint, other;
};

} // namespace padlint

#endif // PADLINT_ANALYSIS_NEUTRALITY_H
