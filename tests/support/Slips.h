// The small mistakes and changes that people make while they type.

#ifndef PADLINT_TESTS_SUPPORT_SLIPS_H
#define PADLINT_TESTS_SUPPORT_SLIPS_H

#include "text/Edit.h"
#include <random>

namespace padlint::test {

/// Drops, adds or swaps a character, a token or a line, outside comments.
Edit randomSlip(llvm::StringRef text, std::mt19937 &random);

/// `name` from the environment, for a longer run than the suite's.
unsigned countFromEnvironment(const char *name, unsigned usual);

/// The project's cases, and the corpus's valid files if there is a corpus.
std::vector<std::string> validFiles();

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_SLIPS_H
