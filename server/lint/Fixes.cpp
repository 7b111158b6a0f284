#include "lint/Fixes.h"

#include "lint/EditCheck.h"
#include "lint/RuleRunner.h"
#include "rewrite/Batch.h"
#include "rewrite/Impact.h"
#include "rewrite/PatchWriter.h"
#include "llvm/Support/xxhash.h"
#include <deque>

using namespace llvm;

namespace padlint {
namespace {

using Patches = std::vector<const Patch *>;

std::optional<Patch> patchFor(const FixOffer &offer,
                              Surroundings &surroundings) {
  const FixId &id = offer.id;
  if (!id.rule) {
    Patch patch{.edits = offer.edits};
    for (const Edit &edit : offer.edits)
      if (!edit.range.empty())
        patch.footprint.overwritten.push_back(edit.range);
    return patch;
  }
  const Program &program = surroundings.program;
  const Statement &anchor = statementFrom(program.outline(), id.anchor);
  if (anchor.kind != Statement::Kind::Operation || anchor.begin() != id.anchor)
    return std::nullopt;
  Reads reads(program);
  reads.statements.insert(&anchor);
  Report report;
  if (!runRule(*id.rule, program, anchor, report) ||
      id.remark >= report.remarks.size())
    return std::nullopt;
  const Remark &remark = *std::next(report.remarks.begin(), id.remark);
  if (id.fix >= remark.fixes.size())
    return std::nullopt;
  std::optional<Patch> patch =
      writePatch(surroundings, anchor, remark.fixes[id.fix].build);
  if (patch) {
    patch->footprint.keepsValues &= offer.safety != Safety::Unsafe;
    noteReads(reads, patch->footprint);
  }
  return patch;
}

/// None unless `patches` change something.
std::optional<Edits> editsOf(Surroundings &surroundings,
                             ArrayRef<const Patch *> patches) {
  std::optional<Edits> edits = combinePatches(surroundings, patches);
  return edits && !edits->empty() ? std::move(edits) : std::nullopt;
}

std::optional<Edits> editsOf(Document &document,
                             ArrayRef<const Patch *> patches) {
  Surroundings surroundings(document.program());
  return editsOf(surroundings, patches);
}

/// Adds to `sound` those of a batch that bring no error. One check serves for
/// all of them, unless it fails.
void sift(Document &document, ArrayRef<const Patch *> batch, Patches &sound) {
  std::optional<Edits> edits = editsOf(document, batch);
  if (auto undo = edits ? applyChecked(document, *edits) : std::nullopt) {
    document.edit(*undo);
    append_range(sound, batch);
  } else if (batch.size() > 1) {
    sift(document, batch.take_front(batch.size() / 2), sound);
    sift(document, batch.drop_front(batch.size() / 2), sound);
  }
}

class FixAll {
public:
  FixAll(Document &document, const FixAllOptions &options)
      : document(document), options(options),
        fixLimit(fixesPerStatement * (document.outline().idLimit() + 1)) {}

  FixAllResult run() {
    while (!isCancelled() && fixCount < fixLimit) {
      if (round())
        continue;
      // What failed before may work now that the text around it has changed.
      if (failed.empty() || fixCountAtRetry == fixCount)
        break;
      fixCountAtRetry = fixCount;
      failed.clear();
    }
    FixAllResult result{{}, fixCount};
    for (Edit &edit : undo)
      edit = trimEdit(document.text(), edit);
    std::erase_if(undo, doesNothing);
    result.edits = invertEdits(document.text(), undo);
    if (options.dryRun)
      document.edit(undo);
    return result;
  }

private:
  /// Far more than rules that converge need. It stops those that do not.
  static constexpr size_t fixesPerStatement = 16;
  /// Where a finding begins, and the title of its fix.
  using Key = std::pair<Offset, std::string>;

  bool isCancelled() const {
    return options.isCancelled && options.isCancelled();
  }

  /// Applies as many fixes as go together. Returns whether to try for more.
  bool round() {
    std::deque<Patch> patches;
    llvm::DenseMap<const Patch *, Key> keys;
    Batch batch;
    std::vector<Finding> findings = document.findings();
    Surroundings surroundings(document.program());
    for (const Finding &finding : findings) {
      const FixOffer *offer =
          automaticFix(document, finding, options.allowUnsafe);
      if (!offer || (options.wanted && !options.wanted(finding)))
        continue;
      if (isCancelled())
        return false;
      Key key(finding.range.begin, offer->title);
      if (failed.contains(key))
        continue;
      std::optional<Patch> patch = patchFor(*offer, surroundings);
      if (!patch)
        failed.insert(key);
      else if (batch.admit(patches.emplace_back(std::move(*patch))))
        keys[&patches.back()] = key;
      else
        patches.pop_back();
    }
    if (batch.patches().empty())
      return false;
    if (apply(editsOf(surroundings, batch.patches()), batch.patches().size()))
      return true;

    Patches sound;
    sift(document, batch.patches(), sound);
    for (const Patch *patch : sound)
      keys.erase(patch);
    for (const Key &key : make_second_range(keys))
      failed.insert(key);
    // Fixes that are sound apart need not be so together.
    for (ArrayRef<const Patch *> rest = sound; !rest.empty();
         rest = rest.take_front(rest.size() / 2))
      if (apply(editsOf(document, rest), rest.size()))
        return true;
    return !keys.empty();
  }

  bool apply(const std::optional<Edits> &edits, size_t count) {
    if (!edits)
      return false;
    Edits extended = extendUndo(document.text(), undo, *edits);
    if (seenTexts.empty())
      seenTexts.insert(xxh3_64bits(document.text()));
    std::optional<Edits> inverse = applyChecked(document, *edits);
    if (!inverse)
      return false;
    undo = std::move(extended);
    fixCount += count;
    // Fixes that undo each other bring back a text that was there before.
    if (!seenTexts.insert(xxh3_64bits(document.text())).second)
      fixLimit = 0;
    std::set<Key> moved;
    for (const auto &[offset, title] : failed)
      moved.emplace(offsetAfter(offset, *edits, *inverse), title);
    failed = std::move(moved);
    return true;
  }

  Document &document;
  const FixAllOptions &options;
  /// From the current text back to the first.
  Edits undo;
  unsigned fixCount = 0;
  unsigned fixCountAtRetry = 0;
  size_t fixLimit;
  std::set<Key> failed;
  std::set<uint64_t> seenTexts;
};

} // namespace

std::vector<std::optional<Edits>> buildFixes(Document &document,
                                             ArrayRef<FixOffer> offers) {
  std::vector<Patch> patches(offers.size());
  std::vector<std::optional<Edits>> unchecked(offers.size());
  Patches waiting;
  if (!offers.empty()) {
    Surroundings surroundings(document.program());
    for (auto [offer, patch, edits] : zip(offers, patches, unchecked)) {
      if (std::optional<Patch> written = patchFor(offer, surroundings)) {
        patch = std::move(*written);
        edits = editsOf(surroundings, &patch);
      }
      if (edits)
        waiting.push_back(&patch);
    }
  }
  Patches sound;
  while (!waiting.empty()) {
    Batch batch;
    std::erase_if(waiting,
                  [&](const Patch *patch) { return batch.admit(*patch); });
    sift(document, batch.patches(), sound);
  }
  std::vector<std::optional<Edits>> checked(offers.size());
  for (const Patch *patch : sound) {
    size_t index = patch - patches.data();
    checked[index] = std::move(unchecked[index]);
  }
  return checked;
}

const FixOffer *automaticFix(const Document &document, const Finding &finding,
                             bool allowUnsafe) {
  auto first = [&](Safety safety) -> const FixOffer * {
    auto found = find_if(finding.fixes, [&](const FixOffer &offer) {
      return offer.safety == safety;
    });
    return found == finding.fixes.end() ? nullptr : &*found;
  };
  if (document.outline().isLitTest() && !allowUnsafe)
    return nullptr;
  const FixOffer *safe = first(Safety::Safe);
  return safe || !allowUnsafe ? safe : first(Safety::Unsafe);
}

FixAllResult fixAll(Document &document, const FixAllOptions &options) {
  return FixAll(document, options).run();
}

} // namespace padlint
