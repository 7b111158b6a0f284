// Files and folders for tests. A failure here ends the test program.

#ifndef PADLINT_TESTS_SUPPORT_FILES_H
#define PADLINT_TESTS_SUPPORT_FILES_H

#include "llvm/ADT/Twine.h"
#include <optional>
#include <string>
#include <vector>

namespace padlint::test {

std::string readFile(const llvm::Twine &path);
/// Creates the folders above it too.
void writeFile(const llvm::Twine &path, llvm::StringRef text);
/// The paths of the *.mlir files in `folder` and below, sorted.
std::vector<std::string> mlirFilesIn(const llvm::Twine &folder);
/// The stem of `path` as GoogleTest accepts it in a name: `pad_noop`.
std::string testNameFor(llvm::StringRef path);

/// PADLINT_CORPUS. Tests that need it skip without it.
std::optional<std::string> corpusFolder();

/// Removed with all that is in it.
class TemporaryFolder {
public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder &) = delete;
  ~TemporaryFolder();

  const std::string &path() const { return root; }
  std::string path(const llvm::Twine &name) const {
    return (root + "/" + name).str();
  }
  /// Returns the file's path.
  std::string write(const llvm::Twine &name, llvm::StringRef text) const;

private:
  std::string root;
};

} // namespace padlint::test

#endif // PADLINT_TESTS_SUPPORT_FILES_H
