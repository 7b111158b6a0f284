// Every fix that is offered on real files, judged by MLIR's own parser.

#include "lint/Fixes.h"
#include "support/Files.h"
#include "support/FixJudge.h"
#include "support/Stock.h"
#include <gmock/gmock.h>

using namespace llvm;

namespace padlint::test {
namespace {

/// Judging a fix costs a parse of its chunk, so of the fixes of a long file
/// only some are judged, evenly spread, unless PADLINT_EVERY_FIX is set.
size_t strideFor(size_t fixCount, size_t chunkSize) {
  constexpr size_t bytesPerFile = 2'000'000;
  return std::getenv("PADLINT_EVERY_FIX")
             ? 1
             : 1 + (fixCount * chunkSize / bytesPerFile);
}

std::vector<FixOffer> offersIn(Document &document) {
  std::vector<Finding> findings = document.findings();
  append_range(findings, document.refactorings({0, document.buffer().size()}));
  std::vector<FixOffer> offers;
  for (const Finding &finding : findings)
    // An edit that no rule made is a guess at what was meant.
    copy_if(finding.fixes, std::back_inserter(offers),
            [](const FixOffer &offer) { return offer.id.rule; });
  std::vector<FixOffer> sample;
  size_t stride =
      strideFor(offers.size(),
                document.text().size() / document.outline().chunks().size());
  for (size_t index = 0; index < offers.size(); index += stride)
    sample.push_back(offers[index]);
  return sample;
}

/// What MLIR says against the chunk that `edits` are in, once they are applied.
std::string errorsAfter(const Document &document, Edits edits) {
  Range chunk =
      document.outline().statementAt(edits.front().range.begin).chunk().range();
  for (Edit &edit : edits)
    edit.range = edit.range.shifted(-chunk.begin);
  StringRef before = chunk.of(document.text());
  std::string errors = stockErrors(applyEdits(before, edits));
  return errors.empty() || !stockErrors(before).empty() ? "" : errors;
}

/// Returns how many fixes it judged.
size_t judgeFixesOf(const std::string &path) {
  Document document(Buffer(readFile(path)), optionsFor(nullptr));
  std::vector<FixOffer> offers = offersIn(document);
  for (auto [offer, edits] : zip(offers, buildFixes(document, offers)))
    EXPECT_EQ(edits ? errorsAfter(document, *edits) : "not built", "")
        << path << ":" << document.buffer().lineOf(offer.id.anchor) + 1 << ": "
        << offer.title;
  return offers.size();
}

TEST(CorpusFixes, BuildAndLeaveValidText) {
  std::optional<std::string> corpus = corpusFolder();
  if (!corpus)
    GTEST_SKIP() << "PADLINT_CORPUS is not set";
  size_t total = 0;
  for (StringRef folder : {"pads", "general", "models", "foreign"})
    for (const std::string &path : mlirFilesIn(*corpus + "/" + folder))
      total += judgeFixesOf(path);
  EXPECT_GT(total, 0U);
  RecordProperty("fixes", total);
}

} // namespace
} // namespace padlint::test
