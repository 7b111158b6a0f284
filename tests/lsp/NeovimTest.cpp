#include "lsp/Editor.h"
#include "support/Files.h"
#include "support/Process.h"
#include "llvm/Support/Program.h"
#include <gmock/gmock.h>

using namespace padlint::test;

TEST(Neovim, AppliesTheQuickFixAndSaves) {
  llvm::ErrorOr<std::string> neovim = llvm::sys::findProgramByName("nvim");
  if (!neovim) {
    ASSERT_FALSE(std::getenv("PADLINT_REQUIRE_TOOLS")) << "nvim is not in PATH";
    GTEST_SKIP() << "needs nvim in PATH";
  }
  TemporaryFolder home;
  std::string file = home.write("pad.mlir", padWithInnerConstant);
  ProcessResult result = runProgram(
      "/usr/bin/env",
      {"HOME=" + home.path(), "PADLINT=" + padlintPath(), *neovim, "--clean",
       "-n", "--headless", "-u", "tests/lsp/neovim.lua", file});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(readFile(file), hoistedPad);
}
