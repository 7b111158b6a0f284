// Notes between the tokens of a pad: its resolved amounts and its overhead.

#ifndef PADLINT_IDE_INLAYHINTS_H
#define PADLINT_IDE_INLAYHINTS_H

#include "ir/Program.h"

namespace padlint {

struct InlayHint {
  Offset offset = 0;
  std::string label;
};

/// Those in `range`, in the order of the text.
std::vector<InlayHint> inlayHintsIn(const Program &program, Range range);

} // namespace padlint

#endif // PADLINT_IDE_INLAYHINTS_H
