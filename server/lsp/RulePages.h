// Rule explanations as files in the user's cache, for diagnostics to link to:
// every editor can open a file, with no network.

#ifndef PADLINT_LSP_RULEPAGES_H
#define PADLINT_LSP_RULEPAGES_H

#include "rules/Rule.h"
#include <map>
#include <mutex>

namespace padlint::lsp {

/// Any thread may call it.
class RulePages {
public:
  /// Writes the page when first asked. Empty if that fails.
  llvm::StringRef uriFor(const Rule &rule);

private:
  std::mutex mutex;
  std::map<const Rule *, std::string> uris;
};

} // namespace padlint::lsp

#endif // PADLINT_LSP_RULEPAGES_H
