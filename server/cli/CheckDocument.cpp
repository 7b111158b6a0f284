#include "cli/CheckDocument.h"
#include "cli/Diff.h"
#include "cli/Files.h"
#include "lint/FixAll.h"
#include "lint/Paths.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace padlint::cli {

static bool printsEdits(Format format) {
  return format == Format::Json || format == Format::Sarif;
}

static bool needsIdentities(const CheckOptions &options) {
  return options.format == Format::Sarif || options.format == Format::Gitlab ||
         !options.baseline.empty() || !options.writeBaseline.empty();
}

static Span spanOf(const Buffer &buffer, Range range) {
  return {buffer.positionOf(range.begin, Encoding::CodePoints),
          buffer.positionOf(range.end, Encoding::CodePoints)};
}

static Reported describe(const Document &document, const Finding &finding,
                         Format format) {
  const Buffer &buffer = document.buffer();
  auto excerptOf = [&](Range range) {
    return format == Format::Text ? Excerpt::of(buffer, range) : Excerpt();
  };
  Reported reported{.rule = finding.rule,
                    .severity = finding.severity,
                    .span = spanOf(buffer, finding.range),
                    .message = finding.message,
                    .excerpt = excerptOf(finding.range)};
  for (const Problem::Note &note : finding.notes)
    reported.notes.push_back(
        {spanOf(buffer, note.range), note.message, excerptOf(note.range)});
  for (const FixOffer &fix : finding.fixes)
    reported.fixes.push_back({fix.title, fix.safety});
  if (automaticFix(document, finding, /*allowUnsafe=*/false))
    reported.remedy = Remedy::Fix;
  else if (automaticFix(document, finding, /*allowUnsafe=*/true))
    reported.remedy = Remedy::UnsafeFix;
  return reported;
}

/// `offers` are the fixes of `findings`, in order. Drops those that fail.
static void addEdits(Document &document, ArrayRef<FixOffer> offers,
                     MutableArrayRef<Reported> findings) {
  std::vector<std::optional<Edits>> built = buildFixes(document, offers);
  auto next = built.begin();
  for (Reported &finding : findings) {
    for (ReportedFix &fix : finding.fixes)
      for (Edit &edit : std::move(*next++).value_or(Edits()))
        fix.edits.emplace_back(spanOf(document.buffer(), edit.range),
                               std::move(edit.text));
    erase_if(finding.fixes, [](ReportedFix &fix) { return fix.edits.empty(); });
  }
}

static void addFindings(Document &document, const CheckOptions &options,
                        const Baseline *baseline, FileResult &result) {
  std::vector<Finding> findings = document.findings();
  std::vector<Identity> identities(findings.size());
  if (needsIdentities(options))
    for (auto [finding, identity] : zip_equal(findings, identities))
      identity = Identity::of(document.outline(), finding);
  Baseline::Match match;
  if (baseline)
    match = baseline->match(result.path, identities, document.selection());
  result.stale = match.stale;

  std::vector<FixOffer> offers;
  for (auto [index, finding] : enumerate(findings)) {
    if (baseline && match.isKnown[index]) {
      ++result.hidden;
      continue;
    }
    result.findings.push_back(describe(document, finding, options.format));
    result.findings.back().identity = std::move(identities[index]);
    if (printsEdits(options.format))
      append_range(offers, finding.fixes);
  }
  if (!offers.empty())
    addEdits(document, offers, result.findings);
}

/// The fixes that were tried and are still on offer could not be made.
static void forgetTriedFixes(FileResult &result, bool triedUnsafe) {
  for (Reported &finding : result.findings)
    if (finding.remedy == Remedy::Fix || triedUnsafe)
      finding.remedy = Remedy::None;
}

CheckedFile checkDocument(Document &document, StringRef path,
                          const CheckOptions &options,
                          const Baseline *baseline) {
  CheckedFile checked{{.path = path.str()}};
  // The document borrows this text, and edits a copy.
  StringRef original = document.text();
  FixAllResult fixed;
  if (options.fix || options.diff)
    fixed = fixAll(
        document, {.allowUnsafe = options.unsafeFixes, .dryRun = options.diff});
  checked.result.fixCount = fixed.fixCount;
  addFindings(document, options, baseline, checked.result);
  if (options.fix && !options.diff)
    forgetTriedFixes(checked.result, options.unsafeFixes);
  if (fixed.edits.empty())
    return checked;
  if (options.diff) {
    // A patch cannot be applied through a link.
    checked.diff = unifiedDiff(
        pathInside(realPath(path), realPath(".")).value_or(projectPath(path)),
        original, fixed.edits);
  } else {
    checked.textHash = xxh3_64bits(original);
    checked.edits = std::move(fixed.edits);
  }
  return checked;
}

} // namespace padlint::cli
