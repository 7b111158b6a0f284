// Many fixes as one set of edits.

#ifndef PADLINT_REWRITE_BATCH_H
#define PADLINT_REWRITE_BATCH_H

#include "rewrite/Patch.h"
#include "rewrite/RangeSet.h"
#include "rewrite/Surroundings.h"

namespace padlint {

/// Gathers patches of which none changes what another relies on.
class Batch {
public:
  /// Returns false, and leaves `patch` out, if it conflicts with one taken.
  bool admit(const Patch &patch);
  llvm::ArrayRef<const Patch *> patches() const { return admitted; }

private:
  std::vector<const Patch *> admitted;
  RangeSet read, changed, overwritten, needed, usersListed, usersAdded;
  /// Of the patches that do not keep values.
  RangeSet readToAlter, altered;
};

/// The edits of one patch or of a batch. New values get distinct names, equal
/// new constants are written once, and producers left without a use are erased.
/// None if edits overlap.
std::optional<Edits> combinePatches(Surroundings &surroundings,
                                    llvm::ArrayRef<const Patch *> patches);

} // namespace padlint

#endif // PADLINT_REWRITE_BATCH_H
