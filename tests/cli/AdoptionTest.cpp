// Baselines, and the recipes that put padlint into a repository.

#include "cli/Project.h"
#include "llvm/ADT/StringExtras.h"

using namespace padlint::test;
using namespace testing;

namespace {

class Adoption : public Project {
protected:
  void record() const {
    ProcessResult result = sh("padlint check --write-baseline base.json");
    ASSERT_EQ(result.status, 0) << result.err;
  }
  std::vector<std::string> news() const {
    return findings("--baseline base.json");
  }
  bool hasPreCommit() const {
    return has("git and pre-commit", "git --version && pre-commit --version");
  }
};

} // namespace

/// The blocks of `language` in a page of the manual.
static std::vector<std::string> blocksOf(const std::string &page,
                                         const std::string &language) {
  std::string text = readFile("docs/" + page);
  std::vector<std::string> blocks;
  for (llvm::StringRef block : llvm::split(text, "```"))
    if (block.consume_front(language + "\n"))
      blocks.push_back(block.str());
  return blocks;
}

TEST_F(Adoption, OnlyANewFindingFails) {
  write("a.mlir", withWarning("f") + withError());
  record();
  EXPECT_EQ(sh("padlint check --baseline base.json").out,
            "The baseline hides 2 findings.\nChecked 1 file: no findings.\n");
  std::string moved = "// moved\n" + withError() + withWarning("f");
  write("a.mlir", moved);
  EXPECT_THAT(news(), IsEmpty());
  write("a.mlir", withWarning("copy") + moved);
  EXPECT_THAT(news(), ElementsAre("a.mlir:2:pad-value-in-region"));
  EXPECT_EQ(sh("padlint check --baseline base.json").status, 1);
  write("a.mlir", clean() + moved);
  EXPECT_EQ(sh("padlint check --baseline base.json").status, 0);
}

TEST_F(Adoption, EntriesSurviveWhatPrintersAndEditorsChange) {
  std::string text =
      "!t1 = tensor<4xf32>\n" + replaced(withWarning(), "tensor<4xf32>", "!t1");
  write("a.mlir", text);
  record();
  for (auto [from, to] :
       {std::pair{"%0", "%12"},
        {"%x", "%arg0"},
        {"^bb0", "^bb3"},
        {"!t1", "!t2"},
        {"@warning", "@renamed"},
        {"to tensor<6xf32>", "to tensor<6xf32> loc(\"m.py\":1:2)"},
        {" high[2]", " // note\n\thigh [ 2 ]"},
        {"\n", "\r\n"}}) {
    text = replaced(text, from, to);
    write("a.mlir", text);
    EXPECT_THAT(news(), IsEmpty()) << from;
  }
  sh("mkdir sub; mv a.mlir sub/b.mlir");
  EXPECT_THAT(news(), SizeIs(1)) << "renamed along with its function";
  record();
  sh("mv sub/b.mlir a.mlir");
  EXPECT_THAT(news(), IsEmpty());
}

TEST_F(Adoption, AnEntryStandsForOneOpInOneFile) {
  write("a.mlir", withWarning());
  record();
  write("b.mlir", withWarning());
  write("a.mlir", replaced(withWarning(), "low[0] high[2]", "low[1] high[1]"));
  EXPECT_THAT(news(), SizeIs(2));
  EXPECT_THAT(sh("padlint check --baseline base.json").out,
              HasSubstr("lists 1 finding that can no longer be found"));
}

TEST_F(Adoption, AnUnknownDialectStaysKnownWhicheverOpComesFirst) {
  write("a.mlir", "func.func @f() {\n  acme.one\n  return\n}\n");
  record();
  write("a.mlir",
        "acme.two\nother.op\nfunc.func @f() {\n  acme.one\n  return\n}\n");
  EXPECT_THAT(news(), ElementsAre("a.mlir:2:unknown-dialect"));
}

TEST_F(Adoption, ABaselineWorksFromAnyFolder) {
  write("sub/a.mlir", withWarning());
  record();
  EXPECT_THAT(read("base.json"), HasSubstr(R"({"path":"sub/a.mlir",)"));
  EXPECT_EQ(sh("cd sub; padlint check --baseline ../base.json").status, 0);
  EXPECT_EQ(sh("padlint check --baseline base.json \"$PWD\"").status, 0);
}

TEST_F(Adoption, ABadBaselineIsNamed) {
  for (auto [text, message] :
       {std::pair{R"({"version": 2})", "it has version 2"},
        {"<<<<<<< HEAD", "line 1, column 1"},
        {R"({"version": 1, "findings": [{"path": "a"}]})",
         "'rule' not found"}}) {
    write("base.json", text);
    ProcessResult result = sh("padlint check --baseline base.json");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("base.json"), HasSubstr(message)));
  }
}

TEST_F(Adoption, AnIncompleteRunKeepsTheOldBaseline) {
  write("base.json", "old");
  EXPECT_EQ(sh("padlint check none.mlir --write-baseline base.json").status, 2);
  EXPECT_EQ(read("base.json"), "old");
}

static constexpr const char *gitSetUp = R"(set -e
export PRE_COMMIT_HOME="$PWD/.cache" GIT_CONFIG_GLOBAL=/dev/null
commit() { git add -A; git -c user.name=test -c user.email=test@invalid commit -qm test; }
)";

TEST_F(Adoption, TheHooksWorkThroughPreCommit) {
  if (!hasPreCommit())
    return;
  write("hooks/.pre-commit-hooks.yaml", readFile(".pre-commit-hooks.yaml"));
  write("project/.padlint.yaml", "exclude: [generated]");
  write("project/generated/a.mlir", withError());
  write("project/a.mlir", withWarning());
  ProcessResult result = sh(gitSetUp + std::string(R"(
(cd hooks; git init -q; commit)
cd project; git init -q; commit
for hook in padlint padlint-fix padlint; do
  pre-commit try-repo ../hooks $hook --all-files && printf 0 >&2 || printf $? >&2
done)"));
  EXPECT_THAT(result.err, EndsWith("110")) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("[pad-value-in-region]"),
                                Not(HasSubstr("[verify]"))));
}

TEST_F(Adoption, TheWorkflowsPassActionlint) {
  if (!has("actionlint", "actionlint --version"))
    return;
  std::vector<std::string> recipes = blocksOf("ci.md", "yaml");
  write("annotate.yml", recipes.at(0));
  write("scan.yml", recipes.at(0) + recipes.at(1));
  ProcessResult result = sh("actionlint annotate.yml scan.yml");
  EXPECT_EQ(result.status, 0) << result.out;
}

TEST_F(Adoption, TheManualsCommandsRunAsWritten) {
  if (!hasPreCommit())
    return;
  std::string example = blocksOf("command-line.md", "mlir").at(0);
  write(".padlint.yaml", blocksOf("command-line.md", "yaml").at(0));
  write(".pre-commit-config.yaml", blocksOf("ci.md", "yaml").back());
  write("model.mlir", example);
  EXPECT_THAT(findings(), IsEmpty());
  write("model.mlir", replaced(example, "padlint: ignore ", ""));
  write(".padlint-baseline.json", blocksOf("command-line.md", "json").back());
  EXPECT_THAT(findings(), SizeIs(1));
  EXPECT_THAT(findings("--baseline .padlint-baseline.json"), IsEmpty());

  std::string script = gitSetUp + std::string("git init -q; commit\n");
  for (const char *page : {"command-line.md", "ci.md"})
    script += llvm::join(blocksOf(page, "sh"), "");
  ProcessResult result = sh(script);
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_THAT(result.out, HasSubstr("Passed"));
}
