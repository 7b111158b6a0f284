#include "lsp/Capabilities.h"
#include "ide/Colors.h"

namespace padlint::lsp {

Capabilities Capabilities::of(const Json &client) {
  const Json &text = lookUp(client, "textDocument");
  const Json &workspace = lookUp(client, "workspace");
  auto lists = [](const Json &list, const char *item) {
    return list.is_array() && llvm::count(list, Json(item)) > 0;
  };
  const Json &hoverFormats = lookUp(text, "hover/contentFormat");
  const Json &foldLimit = lookUp(text, "foldingRange/rangeLimit");
  return {
      .encoding = lists(lookUp(client, "general/positionEncodings"), "utf-8")
                      ? Encoding::Utf8
                      : Encoding::Utf16,
      .relatedInformation =
          lookUp(text, "publishDiagnostics/relatedInformation") != false,
      .ruleLinks =
          lookUp(text, "publishDiagnostics/codeDescriptionSupport") == true,
      .resolvesEdits =
          lists(lookUp(text, "codeAction/resolveSupport/properties"), "edit"),
      .versionedEdits =
          lookUp(workspace, "workspaceEdit/documentChanges") == true,
      .markdownHover = hoverFormats.empty() || lists(hoverFormats, "markdown"),
      .snippets =
          lookUp(text, "completion/completionItem/snippetSupport") == true,
      .nestedSymbols =
          lookUp(text, "documentSymbol/hierarchicalDocumentSymbolSupport") ==
          true,
      .preparesRename = lookUp(text, "rename/prepareSupport") == true,
      .wholeFileTokens = lookUp(text, "semanticTokens/requests/full") != false,
      .answersConfiguration = lookUp(workspace, "configuration") == true,
      .watchesFiles =
          lookUp(workspace, "didChangeWatchedFiles/dynamicRegistration") ==
          true,
      .refreshesHints = lookUp(workspace, "inlayHint/refreshSupport") == true,
      .foldLimit =
          foldLimit.is_number_unsigned() ? foldLimit.get<size_t>() : SIZE_MAX,
  };
}

static Json languageCapabilities(const Capabilities &client) {
  return {
      {"definitionProvider", true},
      {"referencesProvider", true},
      {"documentHighlightProvider", true},
      {"documentSymbolProvider", true},
      {"foldingRangeProvider", true},
      {"renameProvider",
       client.preparesRename ? Json{{"prepareProvider", true}} : Json(true)},
      {"completionProvider",
       {{"triggerCharacters", {".", "%", "^", "@", "#", "!", "<"}}}},
      {"semanticTokensProvider",
       {{"legend",
         {{"tokenTypes", colorNames},
          {"tokenModifiers", Json::array({"declaration"})}}},
        {"range", true},
        {"full", client.wholeFileTokens}}},
  };
}

Json serverCapabilities(const Capabilities &client, bool isCompanion) {
  Json offered = {
      {"positionEncoding",
       client.encoding == Encoding::Utf8 ? "utf-8" : "utf-16"},
      {"textDocumentSync",
       {{"openClose", true},
        {"change", llvm::lsp::TextDocumentSyncKind::Incremental}}},
      {"hoverProvider", true},
      {"inlayHintProvider", true},
      {"codeActionProvider",
       {{"codeActionKinds", {"quickfix", "refactor.rewrite", fixAllKind.str()}},
        {"resolveProvider", true}}},
      {"workspace",
       {{"workspaceFolders",
         {{"supported", true}, {"changeNotifications", true}}}}},
  };
  if (!isCompanion)
    offered.update(languageCapabilities(client));
  return offered;
}

} // namespace padlint::lsp
