#include "fuzz/Fuzzing.h"
#include "text/Buffer.h"
#include "llvm/ADT/STLExtras.h"

using namespace padlint;
using namespace padlint::test;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  constexpr size_t editBytes = 24;
  FuzzedDataProvider input(data, size);
  const std::string text =
      input.ConsumeBytesAsString(size - std::min(size, editBytes));
  Edits edits;
  while (input.remaining_bytes() > 0) {
    Edit edit = takeEdit(input, text);
    require(applyEdits(text, trimEdit(text, edit)) == applyEdits(text, edit),
            "trimming keeps the result");
    edits.push_back(edit);
  }
  if (!sortEdits(edits))
    return 0;
  std::string edited = applyEdits(text, edits);
  require(applyEdits(edited, invertEdits(text, edits)) == text,
          "the inverse restores the text");

  Buffer buffer = Buffer::borrow(text);
  buffer.lineCount();
  for (const Edit &edit : llvm::reverse(edits))
    buffer.replace(edit.range, edit.text);
  require(buffer.text() == edited, "a buffer applies edits alike");
  for (Encoding encoding :
       {Encoding::Utf8, Encoding::Utf16, Encoding::CodePoints}) {
    for (const Edit &edit : edits) {
      Offset offset = std::min(edit.range.end, buffer.size());
      Position position = buffer.positionOf(offset, encoding);
      require(position == Buffer::borrow(edited).positionOf(offset, encoding),
              "positions equal a fresh buffer's");
      require(buffer.lineOf(buffer.offsetOf(position, encoding)) ==
                  position.line,
              "positions lead back to their line");
    }
  }
  return 0;
}
