// One `Name` for each spelling that some statement mentions.

#ifndef PADLINT_SYNTAX_NAMETABLE_H
#define PADLINT_SYNTAX_NAMETABLE_H

#include "syntax/Statement.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace padlint {

class NameTable {
public:
  Name &intern(llvm::StringRef spelling);
  const Name *find(llvm::StringRef spelling) const;

  void enlist(Statement &statement);
  /// Takes `statement` off its names at the next `sweep`, which costs one pass
  /// over each name however many statements go. It may be destroyed before.
  void delist(const Statement &statement);
  /// For a statement that will never be enlisted.
  void abandon(const Statement &statement);
  void sweep();
  /// Frees the names that swept statements left without a mention.
  void dropUnused();

private:
  llvm::StringMap<Name> names;
  llvm::DenseSet<const Statement *> leaving;
  llvm::DenseSet<Name *> touched;
};

} // namespace padlint

#endif // PADLINT_SYNTAX_NAMETABLE_H
