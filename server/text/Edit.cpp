#include "text/Edit.h"
#include "llvm/ADT/STLExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace padlint {

bool sortEdits(Edits &edits) {
  llvm::stable_sort(
      edits, [](const Edit &a, const Edit &b) { return a.range < b.range; });
  auto overlap = [](const Edit &a, const Edit &b) {
    return a.range.end > b.range.begin;
  };
  return std::ranges::adjacent_find(edits, overlap) == edits.end();
}

std::string applyEdits(StringRef text, ArrayRef<Edit> edits) {
  size_t size = text.size();
  for (const Edit &edit : edits)
    size += edit.text.size() - edit.range.size();
  std::string result;
  result.reserve(size);
  Offset done = 0;
  for (const Edit &edit : edits) {
    result += text.slice(done, edit.range.begin);
    result += edit.text;
    done = edit.range.end;
  }
  result += text.substr(done);
  return result;
}

Edits invertEdits(StringRef text, ArrayRef<Edit> edits) {
  Edits inverse;
  Offset growth = 0;
  for (const Edit &edit : edits) {
    Offset begin = edit.range.begin + growth;
    auto size = static_cast<Offset>(edit.text.size());
    inverse.push_back({{begin, begin + size}, edit.range.of(text).str()});
    growth += size - edit.range.size();
  }
  return inverse;
}

static bool canCutAt(StringRef text, size_t at) {
  if (at == 0 || at >= text.size())
    return true;
  bool continuesCharacter = (text[at] & 0xC0) == 0x80;
  return !continuesCharacter && text.substr(at - 1, 2) != "\r\n";
}

Edit trimEdit(StringRef text, const Edit &edit) {
  StringRef before = edit.range.of(text);
  StringRef after = edit.text;
  size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  while (!canCutAt(before, head) || !canCutAt(after, head))
    --head;
  before = before.drop_front(head);
  after = after.drop_front(head);

  size_t tail = std::mismatch(before.rbegin(), before.rend(), after.rbegin(),
                              after.rend())
                    .first -
                before.rbegin();
  while (!canCutAt(before, before.size() - tail) ||
         !canCutAt(after, after.size() - tail))
    --tail;
  return {{static_cast<Offset>(edit.range.begin + head),
           static_cast<Offset>(edit.range.end - tail)},
          after.drop_back(tail).str()};
}

} // namespace padlint
