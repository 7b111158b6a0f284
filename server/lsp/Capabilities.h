// What the client can do, and what the server offers it.

#ifndef PADLINT_LSP_CAPABILITIES_H
#define PADLINT_LSP_CAPABILITIES_H

#include "lsp/Protocol.h"

namespace padlint::lsp {

inline constexpr llvm::StringLiteral fixAllKind = "source.fixAll.padlint";

struct Capabilities {
  /// From the `capabilities` of `initialize`, however odd they are.
  static Capabilities of(const Json &client);

  Encoding encoding = Encoding::Utf16;
  bool relatedInformation = true;
  bool ruleLinks = false;
  bool resolvesEdits = false;
  bool versionedEdits = false;
  bool markdownHover = true;
  bool snippets = false;
  bool nestedSymbols = false;
  bool preparesRename = false;
  bool wholeFileTokens = true;
  bool answersConfiguration = false;
  bool watchesFiles = false;
  bool refreshesHints = false;
  size_t foldLimit = SIZE_MAX;
};

/// A companion leaves all that is not about padding to another server.
Json serverCapabilities(const Capabilities &client, bool isCompanion);

} // namespace padlint::lsp

#endif // PADLINT_LSP_CAPABILITIES_H
