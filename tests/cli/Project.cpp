#include "cli/Project.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace padlint::test {

std::string replaced(StringRef text, StringRef from, StringRef to) {
  return join(split(text, from), to);
}

std::string clean(StringRef name) {
  return "func.func @" + name.str() +
         R"((%x: tensor<4xf32>, %v: f32) -> tensor<6xf32> {
  %0 = tensor.pad %x low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %0 : tensor<6xf32>
}
)";
}

std::string withHint(StringRef name) {
  return replaced(replaced(clean(name), "high[2]", "high[0]"), "<6x", "<4x");
}

std::string withWarning(StringRef name) {
  return replaced(clean(name), "tensor.yield %v",
                  "%one = arith.constant 1.0 : f32\n    tensor.yield %one");
}

std::string withError(StringRef name) {
  return replaced(clean(name), "high[2]", "high[3]");
}

ProcessResult Project::sh(const Twine &script, StringRef input) const {
  // A test that runs from a git hook must not reach that repository.
  std::string whole = (R"(cd "$1" && PATH="$2:$PATH" || exit 99
unset NO_COLOR GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
)" + script)
                          .str();
  return runProgram(
      "/bin/sh",
      {"-c", whole, "sh", folder.path(), sys::path::parent_path(padlintPath())},
      input);
}

nlohmann::json Project::json(const Twine &script) const {
  ProcessResult result = sh(script);
  EXPECT_TRUE(nlohmann::json::accept(result.out)) << result.out << result.err;
  return nlohmann::json::parse(result.out);
}

std::vector<std::string> Project::findings(const Twine &arguments) const {
  nlohmann::json report =
      json("padlint check --output-format json " + arguments);
  std::vector<std::string> found;
  for (const nlohmann::json &finding : report.at("findings"))
    found.push_back(join_items(':', finding.at("path").get<std::string>(),
                               finding.at("start").at("line").dump(),
                               finding.at("rule").get<std::string>()));
  return found;
}

bool Project::has(StringRef tool, const Twine &probe) const {
  if (sh(probe).status == 0)
    return true;
  [&] {
    ASSERT_FALSE(std::getenv("PADLINT_REQUIRE_TOOLS"))
        << "this test needs " << tool.str();
    GTEST_SKIP() << "this test needs " << tool.str();
  }();
  return false;
}

} // namespace padlint::test
