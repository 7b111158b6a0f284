// Names in the text: where they stand, and what defines them.

#ifndef PADLINT_IDE_NAMES_H
#define PADLINT_IDE_NAMES_H

#include "ir/Program.h"

namespace padlint {

/// The range of `site` without a `#1` or `:2` after it.
Range rangeOfName(Site site);
/// The statement whose op name holds `offset` or ends there, or null.
const Statement *opNamedAt(const Outline &outline, Offset offset);
/// The name of the symbol that `statement` defines, or null.
Site symbolDefinedBy(const Program &program, const Statement &statement);
/// The name of the alias that `statement` defines, or null.
Site aliasDefinedBy(const Statement &statement);
/// A use names one value, and a definition may name a group. None if unknown.
llvm::SmallVector<mlir::Type> typesAt(const Program &program, Site site);
/// How uses spell the values that `definition` names: `%x`, or `%r#0`, `%r#1`.
llvm::SmallVector<std::string> spellingsOfUses(Site definition);
/// From the op's name through the symbol's: `func.func private @f`.
Range symbolHeading(const Outline &outline, Site symbol);

/// The blocks of the region of `owner` that has `block`.
llvm::ArrayRef<BlockOutline> regionOf(const Statement &owner,
                                      const BlockOutline &block);
/// The block that a label or an argument at `site` opens, or null.
const BlockOutline *blockAfter(Site site);
/// From the start of the region's first body to the end of its last.
Range regionRange(const Statement &owner, const BlockOutline &block);

/// Visits the statements that touch `range`, in the order of the text.
void forEachStatementIn(const Outline &outline, Range range,
                        llvm::function_ref<void(const Statement &)> visit);

} // namespace padlint

#endif // PADLINT_IDE_NAMES_H
