// Arithmetic on paths. None of it follows links, so paths need not exist.

#ifndef PADLINT_LINT_PATHS_H
#define PADLINT_LINT_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace padlint {

/// Without `.`, `..` or a final separator.
std::string absolutePath(llvm::StringRef path);

/// The way from `folder` to `path`, which may begin with `..`.
std::string relativePath(llvm::StringRef path, llvm::StringRef folder);

/// As `relativePath`, but none unless `path` is `folder` or lies inside it.
std::optional<std::string> pathInside(llvm::StringRef path,
                                      llvm::StringRef folder);

} // namespace padlint

#endif // PADLINT_LINT_PATHS_H
