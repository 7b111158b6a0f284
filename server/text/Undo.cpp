#include "text/Undo.h"

#include "llvm/ADT/STLExtras.h"
#include <limits>

using namespace llvm;

namespace padlint {

Offset offsetAfter(Offset offset, const Edits &edits, const Edits &undo) {
  auto next = partition_point(
      edits, [&](const Edit &edit) { return edit.range.end <= offset; });
  size_t index = next - edits.begin();
  if (next != edits.end() && next->range.contains(offset))
    return undo[index].range.begin;
  if (index == 0)
    return offset;
  return undo[index - 1].range.end + (offset - edits[index - 1].range.end);
}

Edits extendUndo(StringRef text, const Edits &earlier, const Edits &edits) {
  Edits result;
  ArrayRef<Edit> olds = earlier;
  ArrayRef<Edit> news = edits;
  // Unsigned arithmetic wraps, so this may stand for a negative number.
  Offset growth = 0;
  auto beginOf = [](ArrayRef<Edit> rest) {
    return rest.empty() ? std::numeric_limits<Offset>::max()
                        : rest.front().range.begin;
  };
  while (!olds.empty() || !news.empty()) {
    // One edit for each run of edits, of either step, that touch each other.
    Offset end = std::min(beginOf(olds), beginOf(news));
    Edit undo{{end + growth, 0}};
    Offset restored = end;
    while (std::min(beginOf(olds), beginOf(news)) <= end) {
      bool isOld = beginOf(olds) <= beginOf(news);
      const Edit &edit = (isOld ? olds : news).consume_front();
      end = std::max(end, edit.range.end);
      if (isOld) {
        undo.text += text.slice(restored, edit.range.begin);
        undo.text += edit.text;
        restored = edit.range.end;
      } else {
        growth += edit.text.size() - edit.range.size();
      }
    }
    undo.text += text.slice(restored, end);
    undo.range.end = end + growth;
    result.push_back(std::move(undo));
  }
  return result;
}

} // namespace padlint
