// A scratch folder in which tests run the real binary, as a user's shell would.

#ifndef PADLINT_TESTS_CLI_PROJECT_H
#define PADLINT_TESTS_CLI_PROJECT_H

#include "support/Files.h"
#include "support/Process.h"
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace padlint::test {

/// Functions named `name` that have one finding, on their second line.
/// `pad-noop`: a hint with a safe fix.
std::string withHint(llvm::StringRef name = "hint");
/// `pad-value-in-region`: a warning with a safe fix.
std::string withWarning(llvm::StringRef name = "warning");
/// `verify`: an error with unsafe fixes.
std::string withError(llvm::StringRef name = "error");
/// A function with a pad and no finding.
std::string clean(llvm::StringRef name = "clean");

/// With every `from` replaced.
std::string replaced(llvm::StringRef text, llvm::StringRef from,
                     llvm::StringRef to);

class Project : public testing::Test {
protected:
  void write(const llvm::Twine &name, llvm::StringRef text) const {
    std::ignore = folder.write(name, text);
  }
  std::string read(const llvm::Twine &name) const {
    return readFile(folder.path(name));
  }
  /// Runs `script` in the folder, with padlint on PATH.
  ProcessResult sh(const llvm::Twine &script, llvm::StringRef input = "") const;
  /// What `script` prints, which must be JSON.
  nlohmann::json json(const llvm::Twine &script) const;
  /// `path:line:rule` for each finding of `padlint check ARGUMENTS`.
  std::vector<std::string> findings(const llvm::Twine &arguments = "") const;

  /// Skips the test if the command `probe` fails, or fails the test if
  /// PADLINT_REQUIRE_TOOLS is set. The caller returns if this is false.
  bool has(llvm::StringRef tool, const llvm::Twine &probe) const;

  TemporaryFolder folder;
};

} // namespace padlint::test

#endif // PADLINT_TESTS_CLI_PROJECT_H
