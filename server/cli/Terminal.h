// Text for people: safe to show, and in colour where that is wanted.

#ifndef PADLINT_CLI_TERMINAL_H
#define PADLINT_CLI_TERMINAL_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"

namespace padlint::cli {

/// `text` on one line, with escapes in place of whatever a terminal or a CI
/// runner would act on, and of invalid UTF-8.
std::string printable(llvm::StringRef text);

/// The longest start of `text` within `size` bytes that cuts no character.
llvm::StringRef clip(llvm::StringRef text, size_t size);

/// `1 file`, `2 files`
std::string counted(size_t count, llvm::StringRef noun,
                    llvm::StringRef ending = "s");

/// Allows colour on stdout and stderr if they are terminals, unless NO_COLOR.
void setUpColour();
/// In bold, and in `colour` where colour is allowed.
void paint(llvm::raw_ostream &out, llvm::raw_ostream::Colors colour,
           const llvm::Twine &text);

/// These write one line to stderr. `complain` returns `exitFailure`.
int complain(const llvm::Twine &message);
void warn(const llvm::Twine &message);

} // namespace padlint::cli

#endif // PADLINT_CLI_TERMINAL_H
