// Keeps a fix from writing ops that the text does not need.

#ifndef PADLINT_REWRITE_SIMPLIFY_H
#define PADLINT_REWRITE_SIMPLIFY_H

#include "rewrite/Recorder.h"
#include "rewrite/Surroundings.h"

namespace padlint {

/// Makes new constants give way to equal ones in scope, and new scalar ops to
/// equal new ones before them. Then erases the new ops that nothing uses.
void simplifyNewOps(Intents &intents, Surroundings &surroundings);

} // namespace padlint

#endif // PADLINT_REWRITE_SIMPLIFY_H
