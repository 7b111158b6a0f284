// Reads the command line and runs the command that it names.

#ifndef PADLINT_CLI_COMMANDLINE_H
#define PADLINT_CLI_COMMANDLINE_H

#include "llvm/ADT/ArrayRef.h"

namespace padlint::cli {

/// Returns the exit status, with all output flushed.
int runCommandLine(llvm::ArrayRef<const char *> arguments);

} // namespace padlint::cli

#endif // PADLINT_CLI_COMMANDLINE_H
