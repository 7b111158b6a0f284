#include "lint/Version.h"

llvm::StringRef padlint::version() { return PADLINT_VERSION; }
