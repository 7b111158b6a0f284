// What there is to say about the text under the cursor.

#ifndef PADLINT_IDE_HOVER_H
#define PADLINT_IDE_HOVER_H

#include "ir/Program.h"

namespace padlint {

struct Hover {
  struct Section {
    enum class Kind : uint8_t {
      /// A sentence, which may quote the user's text.
      Prose,
      Mlir,
      /// Needs a fixed-width font.
      Figure,
      /// The project's own.
      Markdown,
    };

    Kind kind = Kind::Prose;
    std::string text;
  };

  Range range;
  std::vector<Section> sections;
};

/// For ops, values, blocks, symbols, aliases, and rule ids in comments.
std::optional<Hover> hoverAt(const Program &program, Offset offset);
/// For pads, their results and rule ids only.
std::optional<Hover> paddingHoverAt(const Program &program, Offset offset);

} // namespace padlint

#endif // PADLINT_IDE_HOVER_H
