// Shows each error in a configuration file once, however many documents use it.

#ifndef PADLINT_LSP_CONFIGALERTS_H
#define PADLINT_LSP_CONFIGALERTS_H

#include "lint/Config.h"
#include "lsp/Output.h"

namespace padlint::lsp {

/// Any thread may call it.
class ConfigAlerts {
public:
  explicit ConfigAlerts(Output &output) : output(output) {}

  /// Records what came of reading the configuration of the document at `uri`.
  void update(llvm::StringRef uri, llvm::Error outcome);

private:
  void show(const ConfigError &error);
  void withdraw(llvm::StringRef path);

  Output &output;
  std::mutex mutex;
  llvm::StringMap<std::string> brokenFileOf;
  /// By the path of the file.
  llvm::StringMap<std::string> shownErrors;
};

} // namespace padlint::lsp

#endif // PADLINT_LSP_CONFIGALERTS_H
