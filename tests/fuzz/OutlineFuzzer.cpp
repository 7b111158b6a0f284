#include "fuzz/Fuzzing.h"
#include "syntax/OutlineDump.h"

using namespace padlint;
using namespace padlint::test;

static void checkNesting(const Statement &statement) {
  for (const Mention &mention : statement.mentions)
    require(mention.range.end <= statement.size,
            "mentions lie in their statement");
  Offset done = 0;
  for (const BlockOutline &block : statement.blocks) {
    require(done <= block.body.begin, "blocks are in order");
    done = block.body.begin;
    for (const auto &child : block.statements) {
      require(done <= child->offset && child->size > 0 &&
                  child->parent == &statement,
              "statements are in order");
      done = child->offset + child->size;
    }
    require(done <= block.body.end && block.body.end <= statement.size,
            "statements lie in their block");
    done = block.body.end;
  }
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  constexpr size_t editBytes = 18;
  FuzzedDataProvider input(data, size);
  Outline outline(
      Buffer(input.ConsumeBytesAsString(size - std::min(size, editBytes))));
  while (input.remaining_bytes() > 0) {
    std::string before = outline.text().str();
    Edit edit = takeEdit(input, before);
    outline.edit(edit);
    for (const auto &chunk : outline.chunks())
      chunk->walk(checkNesting);
    std::string edited = dumpOutline(outline);
    std::string fresh = dumpOutline(Outline(Buffer::borrow(outline.text())));
    require(edited == fresh,
            "an edited outline equals a fresh one\n" +
                llvm::Twine(before.substr(0, edit.range.begin)) + "[[" +
                edit.range.of(before) + "=>" + edit.text + "]]" +
                before.substr(edit.range.end) + "\nedited:\n" + edited +
                "fresh:\n" + fresh);
  }
  return 0;
}
