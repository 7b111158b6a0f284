// Runs a fix that a test makes up, the way a rule's fix is run.

#ifndef PADLINT_TESTS_REWRITE_SCENE_H
#define PADLINT_TESTS_REWRITE_SCENE_H

#include "lint/Fixes.h"

namespace padlint::test {

/// Finds the IR by its text.
class Scene {
public:
  explicit Scene(const Program &program) : program(program) {}

  /// The op at the first occurrence of `snippet`.
  mlir::Operation *op(llvm::StringRef snippet) const;
  /// The value that the first occurrence of `snippet` starts by naming.
  mlir::Value value(llvm::StringRef snippet) const;
  mlir::Type type(llvm::StringRef text) const;
  mlir::Attribute attribute(llvm::StringRef text) const;

private:
  const Program &program;
};

/// It is given the op that it runs on.
using TestFix = std::function<void(Rewriter &, mlir::Operation *, Scene)>;

inline constexpr llvm::StringLiteral refused = "refused";

/// `text` after `fix` on the op at `snippet`, or `refused`.
std::string fixed(llvm::StringRef text, llvm::StringRef snippet, TestFix fix);
/// As `fixed` for each of `snippets`, built in one go.
std::vector<std::string> fixedEach(llvm::StringRef text,
                                   llvm::ArrayRef<llvm::StringRef> snippets,
                                   TestFix fix);
/// `text` with every `from` turned into `to`. There has to be one.
std::string with(llvm::StringRef text, llvm::StringRef from,
                 llvm::StringRef to);

} // namespace padlint::test

#endif // PADLINT_TESTS_REWRITE_SCENE_H
