// Runs a fix, and turns what it asks for into edits.

#ifndef PADLINT_REWRITE_PATCHWRITER_H
#define PADLINT_REWRITE_PATCHWRITER_H

#include "rewrite/Patch.h"
#include "rewrite/Rewriter.h"
#include "rewrite/Surroundings.h"

namespace padlint {

/// `anchor` is the statement that the rule ran on, whose form and location new
/// ops take. None if the fix gives up, crashes, or would touch text in a way
/// that is not certain. The IR is the same afterwards.
std::optional<Patch> writePatch(Surroundings &surroundings,
                                const Statement &anchor,
                                llvm::function_ref<void(Rewriter &)> build);

} // namespace padlint

#endif // PADLINT_REWRITE_PATCHWRITER_H
