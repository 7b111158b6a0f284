#include "support/Process.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace padlint::test {

static constexpr unsigned secondsUntilHung = 300;

ProcessResult runProgram(StringRef path, ArrayRef<StringRef> arguments,
                         StringRef input) {
  TemporaryFolder folder;
  std::string in = folder.write("in", input);
  std::string out = folder.write("out", "");
  std::string err = folder.write("err", "");
  SmallVector<StringRef> command = {path};
  append_range(command, arguments);
  std::string problem;
  int status = sys::ExecuteAndWait(path, command, std::nullopt, {in, out, err},
                                   secondsUntilHung, 0, &problem);
  return {status, readFile(out), readFile(err) + problem};
}

std::string padlintPath() {
  std::string self = sys::fs::getMainExecutable("padlint-tests", nullptr);
  return (sys::path::parent_path(self) + "/padlint").str();
}

std::string mlirToolPath(StringRef name) {
  return (PADLINT_LLVM_TOOLS "/" + name).str();
}

} // namespace padlint::test
