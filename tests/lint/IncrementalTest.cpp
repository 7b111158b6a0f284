// After any edits, a document says what a fresh one of the same text says.

#include "ir/Context.h"
#include "lint/Fixes.h"
#include "support/Files.h"
#include "support/Slips.h"
#include <gtest/gtest.h>

using namespace padlint;
using namespace padlint::test;

static std::string describe(Document &document, bool withEdits) {
  std::string text;
  llvm::raw_string_ostream out(text);
  std::vector<FixOffer> offers;
  for (const Finding &finding : document.findings()) {
    out << finding.range.begin << '-' << finding.range.end << ' '
        << finding.rule->id << ' ' << static_cast<int>(finding.severity) << ' '
        << finding.message << '\n';
    for (const Problem::Note &note : finding.notes)
      out << "  " << note.range.begin << '-' << note.range.end << ' '
          << note.message << '\n';
    for (const FixOffer &fix : finding.fixes) {
      out << "  fix " << fix.title << ' ' << static_cast<int>(fix.safety) << ' '
          << fix.id.anchor << '\n';
      offers.push_back(fix);
    }
  }
  if (withEdits)
    for (const std::optional<Edits> &edits : buildFixes(document, offers))
      for (const Edit &edit : edits.value_or(Edits{{{}, "refused"}}))
        out << edit.range.begin << '-' << edit.range.end << ' ' << edit.text
            << '\n';
  return text;
}

static std::vector<std::string> allFiles() {
  std::vector<std::string> paths = validFiles();
  llvm::append_range(paths, mlirFilesIn("tests/inputs"));
  if (std::optional<std::string> corpus = corpusFolder())
    for (const char *folder : {"/foreign", "/invalid", "/drift", "/models"})
      llvm::append_range(paths, mlirFilesIn(*corpus + folder));
  return paths;
}

/// A long file's start, cut at a line, is as good a test and quicker.
static std::string startOf(const std::string &path) {
  std::string text = readFile(path);
  constexpr size_t longest = 24000;
  return text.size() > longest ? text.substr(0, text.rfind('\n', longest))
                               : text;
}

static std::string keep(llvm::StringRef text, unsigned seed) {
  std::string path = testing::TempDir() + "padlint-incremental-" +
                     std::to_string(seed) + ".mlir";
  writeFile(path, text);
  return path;
}

static constexpr unsigned editsPerFile = 25;

static void editOneFile(llvm::ArrayRef<std::string> paths, unsigned seed) {
  std::mt19937 random(seed);
  const std::string &path = paths[random() % paths.size()];
  std::shared_ptr<mlir::MLIRContext> context = createContext();
  Document document(Buffer(startOf(path)), {.context = context});
  document.findings();
  std::vector<Edits> undo;
  for (unsigned step = 0; step < editsPerFile;) {
    std::string before = document.text().str();
    // Undoing keeps the text nearly valid; edits may come in bursts.
    do {
      if (!undo.empty() && random() % 2 == 0) {
        document.edit(undo.back());
        undo.pop_back();
      } else {
        Edit slip = randomSlip(document.text(), random);
        undo.push_back(invertEdits(document.text(), slip));
        document.edit(slip);
      }
      ++step;
    } while (random() % 4 == 0);

    std::string text = document.text().str();
    Document fresh(Buffer::borrow(text), {.context = context});
    bool withEdits = random() % 8 == 0;
    Edit change =
        trimEdit(before, {{0, static_cast<Offset>(before.size())}, text});
    ASSERT_EQ(describe(document, withEdits), describe(fresh, withEdits))
        << path << ", seed " << seed << ", step " << step << ": '"
        << change.text << "' for '" << change.range.of(before).str() << "' in\n"
        << wholeLines(before, change.range).of(before).str()
        << "\nThe text is in " << keep(text, seed);
  }
}

TEST(Incremental, EditsGiveWhatAFreshAnalysisGives) {
  [[maybe_unused]] CrashLeaks expected;
  std::vector<std::string> paths = allFiles();
  unsigned files = countFromEnvironment("PADLINT_EDITS", 5000) / editsPerFile;
  for (unsigned seed = 0; seed < files; ++seed)
    editOneFile(paths, seed);
}

TEST(Incremental, ReplacingTheContextChangesNothing) {
  Document document(Buffer(readFile("tests/inputs/two-verifier-errors.mlir")));
  std::string expected = describe(document, /*withEdits=*/false);
  mlir::MLIRContext *first = &document.program().context();
  std::string filler;
  for (int i = 0; i < 7000; ++i)
    filler += "func.func private @g" + std::to_string(i) + "()\n";
  auto end = static_cast<Offset>(document.text().size());
  bool wasReplaced = false;
  for (int round = 0; round < 8 && !wasReplaced; ++round) {
    document.edit({end, end}, filler);
    wasReplaced = &document.program().context() != first;
    document.edit({end, static_cast<Offset>(document.text().size())}, "");
  }
  EXPECT_TRUE(wasReplaced);
  EXPECT_EQ(describe(document, /*withEdits=*/false), expected);
}
