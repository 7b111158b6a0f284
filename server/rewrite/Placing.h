// Writes the new ops of a fix, moves the moved ones and erases the erased.

#ifndef PADLINT_REWRITE_PLACING_H
#define PADLINT_REWRITE_PLACING_H

#include "rewrite/Spellings.h"

namespace padlint {

/// The edits that `patch` already has inside moved text go along with it.
/// Returns false if an op cannot be written.
bool placeOps(Patch &patch, const Intents &intents, Spellings &spellings,
              Surroundings &surroundings, const Statement &anchor);

} // namespace padlint

#endif // PADLINT_REWRITE_PLACING_H
