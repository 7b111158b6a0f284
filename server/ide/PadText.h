// A pad's figures in words, tables and pictures, for a fixed-width font.

#ifndef PADLINT_IDE_PADTEXT_H
#define PADLINT_IDE_PADTEXT_H

#include "ide/PadFigures.h"

namespace padlint {

/// `+144 B (56%), 76 B unread`. Empty if the sizes are not known.
std::string overheadOf(const PadFigures &pad);
/// low + size + high for each dimension, beside a picture of the last two that
/// are padded, not to scale; then the value, the bytes and the consumers.
std::string detailsOf(const PadFigures &pad);

} // namespace padlint

#endif // PADLINT_IDE_PADTEXT_H
