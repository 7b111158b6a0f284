// Completions that write a whole tensor.pad.

#ifndef PADLINT_IDE_PADSNIPPET_H
#define PADLINT_IDE_PADSNIPPET_H

#include "ide/Completion.h"
#include "ide/CursorLine.h"

namespace padlint {

/// While `tensor.pad %source` is being typed, a snippet for each of the nearest
/// ranked tensors. As inserted, each is a valid pad of zero amounts. They
/// replace the text from `replacedBegin` to the cursor.
std::vector<Completion> padSnippets(const Program &program,
                                    const CursorLine &line,
                                    Offset replacedBegin);

} // namespace padlint

#endif // PADLINT_IDE_PADSNIPPET_H
