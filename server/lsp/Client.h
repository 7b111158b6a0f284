// What the documents of one connection share.

#ifndef PADLINT_LSP_CLIENT_H
#define PADLINT_LSP_CLIENT_H

#include "lsp/Capabilities.h"
#include "lsp/ConfigAlerts.h"
#include "lsp/RulePages.h"

namespace padlint::lsp {

struct Client {
  Client(llvm::raw_ostream &stream, bool isPretty) : output(stream, isPretty) {}

  Output output;
  /// Fixed before any document opens.
  Capabilities capabilities;
  ConfigAlerts configAlerts{output};
  RulePages rulePages;
};

} // namespace padlint::lsp

#endif // PADLINT_LSP_CLIENT_H
