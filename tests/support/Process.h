// Runs padlint and MLIR's own tools to completion.

#ifndef PADLINT_TESTS_SUPPORT_PROCESS_H
#define PADLINT_TESTS_SUPPORT_PROCESS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace padlint::test {

struct ProcessResult {
  /// Negative if the program could not start, crashed or hung.
  int status = 0;
  std::string out, err;
};

ProcessResult runProgram(llvm::StringRef path,
                         llvm::ArrayRef<llvm::StringRef> arguments,
                         llvm::StringRef input = "");

/// The binary beside the test program.
std::string padlintPath();
/// `mlir-opt`, say, from the MLIR that the project is built with.
std::string mlirToolPath(llvm::StringRef name);

inline ProcessResult runPadlint(llvm::ArrayRef<llvm::StringRef> arguments,
                                llvm::StringRef input = "") {
  return runProgram(padlintPath(), arguments, input);
}

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_PROCESS_H
