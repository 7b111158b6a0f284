// The version, which the build takes from the file VERSION.

#ifndef PADLINT_LINT_VERSION_H
#define PADLINT_LINT_VERSION_H

#include "llvm/ADT/StringRef.h"

namespace padlint {

llvm::StringRef version();

} // namespace padlint

#endif // PADLINT_LINT_VERSION_H
