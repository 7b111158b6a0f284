#include "support/RuleHarness.h"
#include "lint/Fixes.h"
#include "lint/RuleText.h"
#include "support/Inputs.h"
#include "support/RuleFile.h"

using namespace llvm;

namespace padlint::test {

static std::string labelOf(const Sighting &sighting) {
  const Finding &finding = sighting.finding;
  if (!finding.rule->check)
    return finding.rule->id.str();
  return sighting.isRefactoring() ? "refactor"
                                  : std::string(nameOf(finding.severity));
}

static StringRef wordsOf(const Sighting &sighting) {
  return sighting.isRefactoring() ? sighting.fixes.front().title
                                  : sighting.finding.message;
}

/// What has to be the same however a case is written. Names and lines are not.
static std::string outlineOf(ArrayRef<Sighting> sightings) {
  std::string outline;
  for (const Sighting &sighting : sightings) {
    outline += " " + labelOf(sighting);
    for (const AppliedFix &fix : sighting.fixes)
      outline += formatv("/{0}", fix.edits ? nameOf(fix.safety) : "withheld");
  }
  return outline;
}

static std::string withCrlf(StringRef text) {
  return join(split(text, '\n'), "\r\n");
}

static std::string withCommentOnEachLine(StringRef text) {
  std::string commented;
  unsigned count = 0;
  for (StringRef line : split(text.rtrim(), '\n'))
    commented += line.contains("//") ? formatv("{0}\n", line).str()
                                     : formatv("{0} // ({1})\n", line, ++count);
  return commented;
}

namespace {
class CaseChecker {
public:
  CaseChecker(const Rule &rule, const RuleCase &test,
              std::vector<std::string> &faults)
      : rule(rule), test(test), faults(faults) {}

  /// Returns the case with its fixes shown.
  std::string check() {
    written = judged(test.text, "as written");
    checkMarks();
    checkConvergence();
    checkFixAll();
    checkCrlf();
    checkForm(withCommentOnEachLine(test.text), "with comments");
    if (auto module = expectedToOptional(stockParse(test.text, false))) {
      checkPrinted(**module, mlir::OpPrintingFlags().printGenericOpForm(),
                   "in generic form");
      checkPrinted(**module, mlir::OpPrintingFlags().enableDebugInfo(),
                   "with debug locations");
    }
    return test.withFixes(written);
  }

private:
  void fault(unsigned line, const Twine &message) {
    unsigned number =
        test.lines[std::min<size_t>(line, test.lines.size() - 1)].number;
    faults.push_back((Twine(number) + ": " + message).str());
  }

  Document open(StringRef text) const {
    return Document(Buffer(text.str()), optionsFor(&rule));
  }

  std::vector<Sighting> judged(StringRef text, StringRef form) {
    Document document = open(text);
    std::vector<Sighting> sightings = sightingsIn(document);
    FixJudge judge(text);
    for (auto [index, sighting] : enumerate(sightings))
      for (const AppliedFix &fix : sighting.fixes) {
        if (!fix.edits)
          continue;
        std::string problem =
            judge.faultOf(applyEdits(text, *fix.edits), fix.safety);
        if (!problem.empty())
          fault(index < written.size() ? written[index].line : sighting.line,
                form + ", the fix '" + fix.title + "': " + problem);
      }
    return sightings;
  }

  void checkMarks() {
    std::vector<Mark> unmet = test.marks;
    for (const Sighting &sighting : written) {
      auto mark = find_if(unmet, [&](const Mark &mark) {
        return mark.line == sighting.line && mark.label == labelOf(sighting) &&
               wordsOf(sighting).contains(mark.piece);
      });
      if (mark != unmet.end())
        unmet.erase(mark);
      else
        fault(sighting.line,
              "not marked: " + labelOf(sighting) + ": " + wordsOf(sighting));
    }
    for (const Mark &mark : unmet)
      fault(mark.line, "not found: " + mark.label + ": " + mark.piece);
  }

  static bool applyFirstFix(Document &document) {
    for (const Finding &finding : document.findings())
      for (const FixOffer &offer : finding.fixes)
        if (std::optional<Edits> edits = buildFixes(document, offer).front()) {
          document.edit(*edits);
          return true;
        }
    return false;
  }

  /// One fix at a time, since fix-all has its own guard against loops.
  void checkConvergence() {
    Document document = open(test.text);
    for (size_t left = 5 * written.size() + 5; applyFirstFix(document);)
      if (--left == 0)
        return fault(0, "the fixes do not come to an end:\n" + document.text());
  }

  void checkFixAll() {
    Document document = open(test.text);
    for (StringRef problem : faultsOfAllFixes(document, {}))
      fault(0, problem.split(' ').second);
  }

  /// Returns the sightings if they are those of the case as written.
  std::vector<Sighting> checkForm(StringRef text, StringRef form) {
    std::vector<Sighting> sightings = judged(text, form);
    if (outlineOf(sightings) == outlineOf(written))
      return sightings;
    fault(0, form + ", the case gives\n" + outlineOf(sightings) +
                 "\ninstead of\n" + outlineOf(written));
    return {};
  }

  void checkPrinted(mlir::ModuleOp module, mlir::OpPrintingFlags flags,
                    StringRef form) {
    checkForm(inputComments(test.text) + printed(module, flags), form);
  }

  void checkCrlf() {
    std::string text = withCrlf(test.text);
    for (auto [crlf, lf] : zip(checkForm(text, "with CRLF"), written))
      for (auto [fix, usual] : zip(crlf.fixes, lf.fixes))
        if (fix.edits && applyEdits(text, *fix.edits) !=
                             withCrlf(applyEdits(test.text, *usual.edits)))
          fault(lf.line, "with CRLF, '" + fix.title + "' writes other text");
  }

  const Rule &rule;
  const RuleCase &test;
  std::vector<std::string> &faults;
  std::vector<Sighting> written;
};
} // namespace

RuleVerdict checkRuleFile(const Rule &rule, StringRef file) {
  RuleVerdict verdict;
  for (const RuleCase &test : casesOf(file)) {
    verdict.blessed += CaseChecker(rule, test, verdict.faults).check();
    verdict.marks += test.marks.size();
  }
  return verdict;
}

} // namespace padlint::test
