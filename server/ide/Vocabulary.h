// The words of MLIR's builtin types and attributes, which it has no list of.

#ifndef PADLINT_IDE_VOCABULARY_H
#define PADLINT_IDE_VOCABULARY_H

#include "syntax/Lexer.h"
#include "llvm/ADT/ArrayRef.h"

namespace padlint {

/// `tensor`, `vector` and the like.
llvm::ArrayRef<llvm::StringLiteral> containerTypeNames();
/// The floats, `index`, and integers of the usual widths.
llvm::ArrayRef<llvm::StringLiteral> scalarTypeNames();
llvm::ArrayRef<llvm::StringLiteral> attributeKeywords();

bool isBuiltinType(llvm::StringRef word);
/// Whether a word or number after `previous` is part of a shape: `4x8xf32`, or
/// the `xf32` of `?xf32`.
bool continuesShape(Token previous, llvm::StringRef spelling);

} // namespace padlint

#endif // PADLINT_IDE_VOCABULARY_H
