// The output formats of `check`.

#include "cli/Project.h"

using namespace padlint::test;
using namespace testing;

namespace {

class Formats : public Project {
protected:
  /// Spells a terminal code, a workflow command, markup and invalid UTF-8.
  void writeHostileFile() const {
    write("::warning a,b\n::stop-commands::%0A\x1B[2J\xC2\x9B<&\"\xFF.mlir",
          "func.func @f() {\n  call @\"\\1B[2J\\0A::error::<&\"() : () -> () "
          "// \x1B[2J ##[error] \xE2\x80\xAE \xFF\n  return\n}\n");
  }
  void writeEveryKind() const {
    write("a.mlir", withError() + withWarning() + withHint() + withHint());
    write("b.mlir", clean());
  }
};

} // namespace

TEST_F(Formats, TextMarksTheSpanAndSumsUp) {
  write("a.mlir", withHint() + withError());
  EXPECT_THAT(
      sh("padlint check").out,
      AllOf(ContainsRegex("^a.mlir:2:8: hint: [^\n]+ \\[pad-noop\\]\n"),
            HasSubstr("    2 |   %0 = tensor.pad %x low[0] high[0] {\n"
                      "      |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~\nhelp: "),
            HasSubstr(" (unsafe fix)\n"),
            EndsWith("\nChecked 1 file: 1 error, 1 hint; 1 fixable with --fix, "
                     "1 more with --fix --unsafe-fixes.\n")));
}

TEST_F(Formats, TextLeavesOutAnUnsafeFixThatFails) {
  write("a.mlir", R"(
func.func @f(%x: tensor<4xf32>, %y: tensor<5xf32>, %v: f32) -> tensor<5xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<5xf32>
  %s = arith.addf %p, %y : tensor<5xf32>
  return %s : tensor<5xf32>
})");
  EXPECT_THAT(sh("padlint check").out,
              AllOf(HasSubstr("help: Change high to 0"),
                    Not(HasSubstr("help: Change the"))));
}

TEST_F(Formats, TextShowsNotes) {
  write("a.mlir", clean() + clean());
  EXPECT_THAT(sh("padlint check").out,
              ContainsRegex("\na.mlir:1:1: note: [^\n]+\n    1 \\| func.func"));
}

TEST_F(Formats, ColumnsCountCodePointsAndCaretsCountCells) {
  write("a.mlir", "\xEF\xBB\xBF\tfunc.func @\"填充😀\"() { retrun }\r\n");
  EXPECT_THAT(sh("padlint check").out,
              AllOf(StartsWith("a.mlir:1:23: error:"),
                    HasSubstr("    1 |     func.func @\"填充😀\"() { retrun }\n"
                              "      |                             ^~~~~~\n")));
}

TEST_F(Formats, TextExcerptsALongLine) {
  std::string filler = replaced(std::string(300000, '.'), ".", "填");
  write("a.mlir", "func.func @f() attributes {a = \"" + filler +
                      "\"} { retrun } // " + filler);
  EXPECT_THAT(sh("padlint check").out,
              AllOf(HasSubstr("| ...填"), HasSubstr("{ retrun }"),
                    HasSubstr("填...\n"), Not(HasSubstr("\\x")),
                    SizeIs(Lt(1000))));
}

TEST_F(Formats, JsonEditsGiveWhatFixWrites) {
  std::string text = withWarning();
  write("a.mlir", text);
  nlohmann::json finding =
      json("padlint check --output-format json")["findings"].at(0);
  EXPECT_EQ(finding["severity"], "warning");
  EXPECT_EQ(finding["start"].dump(), R"({"column":8,"line":2})");
  EXPECT_EQ(finding["end"].dump(), R"({"column":36,"line":2})");
  nlohmann::json fix = finding["fixes"].at(0);
  EXPECT_EQ(fix["safety"], "safe");
  auto offsetOf = [&](const nlohmann::json &position) {
    size_t offset = 0;
    for (int line = 1; line < position["line"]; ++line)
      offset = text.find('\n', offset) + 1;
    return offset + position["column"].get<size_t>() - 1;
  };
  for (const nlohmann::json &edit : llvm::reverse(fix["edits"]))
    text.replace(offsetOf(edit["start"]),
                 offsetOf(edit["end"]) - offsetOf(edit["start"]),
                 edit["text"].get<std::string>());
  EXPECT_EQ(sh("padlint check --fix").status, 0);
  EXPECT_EQ(read("a.mlir"), text);
}

TEST_F(Formats, SarifHasRulesFixesAndLastingFingerprints) {
  auto run = [&] {
    return json("padlint check --output-format sarif")["runs"].at(0);
  };
  write("a b.mlir", withHint());
  nlohmann::json before = run();
  nlohmann::json result = before["results"].at(0);
  EXPECT_EQ(result["level"], "note");
  EXPECT_EQ(before["tool"]["driver"]["rules"].at(
                result["ruleIndex"].get<size_t>())["id"],
            "pad-noop");
  EXPECT_EQ(
      result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
      "a%20b.mlir");
  EXPECT_THAT(result["fixes"][0]["artifactChanges"][0]["replacements"],
              Not(IsEmpty()));
  write("a b.mlir", clean() + replaced(withHint(), "%0", "%7"));
  EXPECT_EQ(run()["results"].at(0).at("partialFingerprints"),
            result.at("partialFingerprints"));
}

TEST_F(Formats, SarifFollowsThePublishedSchema) {
  if (!has("jsonschema, and in PADLINT_SARIF_SCHEMA the SARIF 2.1.0 schema, "
           "as in the npm package @microsoft/jest-sarif",
           "jsonschema --version && test -f \"$PADLINT_SARIF_SCHEMA\""))
    return;
  writeEveryKind();
  writeHostileFile();
  ProcessResult result = sh(R"(
padlint check . none.mlir --output-format sarif >full.json
padlint check b.mlir --output-format sarif >empty.json
grep -q relatedLocations full.json &&
  jsonschema -i full.json -i empty.json "$PADLINT_SARIF_SCHEMA")");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_NE(sh("sed s/startLine/firstLine/ full.json >wrong.json\n"
               "jsonschema -i wrong.json \"$PADLINT_SARIF_SCHEMA\"")
                .status,
            0);
}

TEST_F(Formats, GithubAnnotatesFromTheProjectsRoot) {
  write("a.mlir", withHint());
  EXPECT_THAT(
      sh("padlint check \"$PWD/a.mlir\" --output-format github").out,
      StartsWith("::notice file=a.mlir,line=2,endLine=2,col=8,endColumn="
                 "36,title=padlint (pad-noop)::a.mlir:2:8: hint: "));
  writeHostileFile();
  EXPECT_THAT(
      sh("rm a.mlir; padlint check --output-format github").out,
      AllOf(StartsWith("::error file=%3A%3Awarning a%2Cb%0A%3A%3Astop-commands"
                       "%3A%3A%250A\\x1B"),
            Contains('\n').Times(1)));
}

TEST_F(Formats, GitlabTellsIdenticalFindingsApart) {
  write("a.mlir", withHint() + "// -----\n" + withHint());
  nlohmann::json issues = json("padlint check --output-format gitlab");
  ASSERT_EQ(issues.size(), 2U);
  EXPECT_NE(issues[0]["fingerprint"], issues[1]["fingerprint"]);
  EXPECT_EQ(issues[1]["check_name"], "pad-noop");
  EXPECT_EQ(issues[1]["severity"], "info");
  EXPECT_EQ(issues[1]["location"].dump(),
            R"({"lines":{"begin":10,"end":10},"path":"a.mlir"})");
}

TEST_F(Formats, JunitIsWellFormedAndCounts) {
  if (!has("xmllint", "xmllint --version"))
    return;
  write("a.mlir", withHint() + withError());
  write("b.mlir", clean());
  writeHostileFile();
  EXPECT_THAT(sh(R"(padlint check . none.mlir --output-format junit |
xmllint --xpath 'concat(/*/@tests, count(//testcase), " ", /*/@failures,
  count(//failure), " ", /*/@errors, count(//error))' -)")
                  .out,
              StartsWith("55 33 11"));
}

TEST_F(Formats, NoneLetsTextActOnATerminalOrARunner) {
  writeHostileFile();
  for (std::string format :
       {"text", "json", "sarif", "github", "gitlab", "junit"}) {
    std::string output = sh("padlint check . \"$(printf 'no\\033\\n::x')\" "
                            "2>&1 --output-format " +
                            format)
                             .out;
    EXPECT_THAT(output, HasSubstr("stop-commands")) << format;
    for (const char *threat : {"\x1B", "\xC2\x9B", "\xE2\x80\xAE", "\xFF",
                               "##[", "\n::stop", "\n::error::", "\n::x"})
      EXPECT_THAT(output, Not(HasSubstr(threat))) << format;
    EXPECT_THAT(output, Not(StartsWith("::warning"))) << format;
  }
}
