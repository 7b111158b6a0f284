// Every rule against its annotated file and its documented example.

#include "support/Files.h"
#include "support/FixJudge.h"
#include "support/RuleHarness.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include <gmock/gmock.h>

using namespace padlint;
using namespace padlint::test;

namespace {

class RuleTest : public testing::TestWithParam<std::string> {
protected:
  const Rule &rule = *findRule(GetParam());
};

TEST_P(RuleTest, File) {
  std::string path = "tests/rules/" + GetParam() + ".mlir";
  ASSERT_TRUE(llvm::sys::fs::exists(path)) << "the rule needs " << path;
  std::string file = readFile(path);
  RuleVerdict verdict = checkRuleFile(rule, file);
  EXPECT_GT(verdict.marks, 0U) << path << " marks no finding";
  for (const std::string &fault : verdict.faults)
    ADD_FAILURE() << path << ":" << fault;
  if (llvm::sys::Process::GetEnv("PADLINT_BLESS"))
    writeFile(path, verdict.blessed);
  else
    EXPECT_EQ(file, verdict.blessed) << "PADLINT_BLESS=1 rewrites " << path;
}

TEST_P(RuleTest, Example) {
  EXPECT_FALSE(rule.summary.empty());
  EXPECT_FALSE(rule.explanation.trim().empty());
  std::string example = rule.example.str();
  Document document(Buffer(example), optionsFor(&rule));
  std::vector<Sighting> sightings = sightingsIn(document);
  ASSERT_FALSE(sightings.empty()) << "the rule is silent on its example";
  for (const Sighting &sighting : sightings)
    ASSERT_EQ(sighting.finding.rule->id, rule.id) << sighting.finding.message;

  std::string fixed;
  if (!sightings.front().fixes.empty()) {
    const AppliedFix &fix = sightings.front().fixes.front();
    ASSERT_TRUE(fix.edits) << "the fix is withheld";
    fixed = applyEdits(example, fix.edits.value_or(Edits()));
    EXPECT_EQ(stockErrors(fixed), "");
  }
  EXPECT_EQ(llvm::StringRef(fixed).trim().str(),
            rule.fixedExample.trim().str());
}

std::vector<std::string> rulesWithChecks() {
  std::vector<std::string> ids;
  for (const Rule *rule : allRules())
    if (rule->check)
      ids.push_back(rule->id.str());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Rules, RuleTest, testing::ValuesIn(rulesWithChecks()),
                         [](const auto &info) {
                           return testNameFor(info.param);
                         });

TEST(RuleFiles, EachHasARule) {
  for (const std::string &path : mlirFilesIn("tests/rules"))
    EXPECT_THAT(rulesWithChecks(),
                testing::Contains(llvm::sys::path::stem(path).str()));
}

} // namespace
