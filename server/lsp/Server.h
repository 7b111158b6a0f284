// The language server.

#ifndef PADLINT_LSP_SERVER_H
#define PADLINT_LSP_SERVER_H

#include "llvm/ADT/ArrayRef.h"

namespace padlint::lsp {

/// Serves on stdin and stdout until the client leaves, and returns the exit
/// status. `flags` are the command line after `padlint` or `padlint server`.
int serveOnStdio(llvm::ArrayRef<const char *> flags);

} // namespace padlint::lsp

#endif // PADLINT_LSP_SERVER_H
