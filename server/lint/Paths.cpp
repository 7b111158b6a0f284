#include "lint/Paths.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace padlint {

std::string absolutePath(StringRef path) {
  // LLVM takes `//a` for a machine's name, which has no root to climb to.
  while (path.starts_with("//"))
    path = path.drop_front();
  SmallString<256> whole(path);
  // Without a current folder, opening the path fails and says so.
  std::ignore = sys::fs::make_absolute(whole);
  sys::path::remove_dots(whole, /*remove_dot_dot=*/true);
  return std::string(whole);
}

std::string relativePath(StringRef path, StringRef folder) {
  return std::filesystem::path(absolutePath(path))
      .lexically_relative(absolutePath(folder))
      .generic_string();
}

std::optional<std::string> pathInside(StringRef path, StringRef folder) {
  std::string way = relativePath(path, folder);
  if (*sys::path::begin(way) == "..")
    return std::nullopt;
  return way;
}

} // namespace padlint
