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
  void delist(const Statement &statement);
  /// As `delist`, but at the next `sweep`, which passes over each name once
  /// however many statements go. `statement` may be destroyed before then.
  void delistLater(const Statement &statement);
  /// Also frees the names that are left without a mention.
  void sweep();

private:
  llvm::StringMap<Name> names;
  llvm::DenseSet<const Statement *> leaving;
  llvm::DenseSet<Name *> touched;
};

} // namespace padlint

#endif // PADLINT_SYNTAX_NAMETABLE_H
