// Sends messages to the client.

#ifndef PADLINT_LSP_OUTPUT_H
#define PADLINT_LSP_OUTPUT_H

#include "lsp/Protocol.h"
#include <mutex>

namespace padlint::lsp {

/// Any thread may send. Each message is one write.
class Output {
public:
  Output(llvm::raw_ostream &stream, bool isPretty)
      : stream(stream), isPretty(isPretty) {}

  void reply(const Json &id, Reply result);
  void notify(llvm::StringRef method, Json params);
  void call(const Json &id, llvm::StringRef method, Json params);
  /// Shows `problem` to the user.
  void complain(const llvm::Twine &problem);
  /// `message` is whole JSON.
  void sendText(std::string message);

private:
  void send(Json message);

  llvm::raw_ostream &stream;
  const bool isPretty;
  std::mutex mutex;
};

} // namespace padlint::lsp

#endif // PADLINT_LSP_OUTPUT_H
