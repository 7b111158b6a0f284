#include "lsp/ConfigAlerts.h"

using namespace padlint;
using namespace padlint::lsp;

static void publish(Output &output, llvm::StringRef path, Json diagnostics) {
  output.notify(
      "textDocument/publishDiagnostics",
      {{"uri", uriOf(path)}, {"diagnostics", std::move(diagnostics)}});
}

void ConfigAlerts::update(llvm::StringRef uri, llvm::Error outcome) {
  std::scoped_lock lock(mutex);
  std::string wasBroken = brokenFileOf.lookup(uri);
  brokenFileOf.erase(uri);
  llvm::handleAllErrors(std::move(outcome), [&](const ConfigError &error) {
    if (brokenFileOf.try_emplace(uri, error.path).second)
      show(error);
  });
  if (!wasBroken.empty())
    withdraw(wasBroken);
}

void ConfigAlerts::show(const ConfigError &error) {
  std::string message = error.message();
  if (std::exchange(shownErrors[error.path], message) == message)
    return;
  output.complain(message);
  Position end = {error.start.line, error.start.column + error.range.size()};
  publish(output, error.path,
          Json::array({{{"range", toJson(Span{error.start, end})},
                        {"severity", llvm::lsp::DiagnosticSeverity::Error},
                        {"source", "padlint"},
                        {"message", error.problem}}}));
}

void ConfigAlerts::withdraw(llvm::StringRef path) {
  if (llvm::any_of(brokenFileOf,
                   [&](const auto &entry) { return entry.second == path; }))
    return;
  shownErrors.erase(path);
  publish(output, path, Json::array());
}
