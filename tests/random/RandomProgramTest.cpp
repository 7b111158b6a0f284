// Every fix on random programs. PADLINT_RANDOM_PROGRAMS says how many, and
// PADLINT_RANDOM_SEED which comes first.

#include "random/RandomProgram.h"
#include "support/Files.h"
#include "support/FixJudge.h"
#include "support/Native.h"
#include "llvm/Support/Process.h"
#include <gmock/gmock.h>

using namespace padlint;
using namespace padlint::test;

namespace {

constexpr unsigned usualCount = 300;

unsigned setting(llvm::StringRef name, unsigned otherwise) {
  std::optional<std::string> text = llvm::sys::Process::GetEnv(name);
  EXPECT_TRUE(!text || llvm::to_integer(*text, otherwise))
      << name.str() << " is not a number";
  return otherwise;
}

/// Fixes that were built and judged, by rule.
using Tally = std::map<llvm::StringRef, unsigned>;

/// Returns `text` after each refactoring.
std::vector<std::string> checkProgram(unsigned seed, const std::string &text,
                                      Tally &tally) {
  Document document(Buffer(text), optionsFor(nullptr));
  std::vector<Sighting> sightings = sightingsIn(document);
  std::vector<std::string> faults = faultsOfAllFixes(document, sightings);
  std::vector<std::string> refactored;
  for (const Sighting &sighting : sightings) {
    const Finding &finding = sighting.finding;
    if (!sighting.isRefactoring() && finding.severity == Severity::Error)
      faults.push_back("a false error: " + finding.message);
    for (const AppliedFix &fix : sighting.fixes) {
      tally[finding.rule->id] += fix.edits.has_value();
      if (fix.edits && fix.safety == Safety::Refactor)
        refactored.push_back(applyEdits(text, *fix.edits));
    }
  }
  if (!faults.empty())
    ADD_FAILURE() << "seed " << seed << ": " << llvm::join(faults, "\n") << "\n"
                  << text;
  return refactored;
}

/// Then once more after one refactoring, whose output is the input that rules
/// are least often written for.
void checkSeed(unsigned seed, Tally &tally) {
  std::string text = randomProgram(seed);
  ASSERT_EQ(stockErrors(text), "") << "seed " << seed << "\n" << text;
  std::vector<std::string> refactored = checkProgram(seed, text, tally);
  if (!refactored.empty())
    checkProgram(seed, refactored[seed % refactored.size()], tally);
}

TEST(RandomPrograms, KeepTheirResultsAndCommentsUnderEveryFix) {
  unsigned first = setting("PADLINT_RANDOM_SEED", 0);
  unsigned count = setting("PADLINT_RANDOM_PROGRAMS", usualCount);
  Tally tally;
  for (unsigned seed = first; seed < first + count; ++seed)
    checkSeed(seed, tally);

  for (auto [id, fixes] : tally)
    RecordProperty(id.str(), static_cast<int>(fixes));
  if (count < usualCount)
    return;
  for (const Rule *rule : allRules())
    if (rule->check &&
        rule->severity.value_or(Severity::Hint) == Severity::Hint)
      EXPECT_GT(tally[rule->id], 0U) << "no program has " << rule->id.str();
}

TEST(Interpreter, AgreesWithNativeCode) {
  std::vector<std::string> texts;
  for (const std::string &path : mlirFilesIn("tests/cases"))
    if (std::string text = readFile(path); stockErrors(text).empty())
      texts.push_back(text);
  for (unsigned seed = 0; seed < 60; ++seed)
    texts.push_back(randomProgram(seed));
  llvm::Expected<size_t> functions = compareWithNativeCode(texts);
  ASSERT_TRUE(static_cast<bool>(functions)) << toString(functions.takeError());
  EXPECT_GT(*functions, texts.size());
}

} // namespace
