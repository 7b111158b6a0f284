#include "cli/CommandLine.h"
#include <cstdlib>

int main(int argc, const char **argv) {
  // Tearing down LLVM's globals would only cost time.
  std::_Exit(padlint::cli::runCommandLine({argv + 1, argv + argc}));
}
