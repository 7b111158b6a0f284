#include "support/Stock.h"
#include "ir/Context.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

namespace padlint::test {

MLIRContext &stockContext() {
  static MLIRContext *const context = [] {
    auto *made =
        new MLIRContext(dialectRegistry(), MLIRContext::Threading::DISABLED);
    made->printOpOnDiagnostic(false);
    return made;
  }();
  return *context;
}

llvm::Error withDiagnostics(llvm::function_ref<LogicalResult()> work) {
  std::string messages;
  ScopedDiagnosticHandler handler(&stockContext(), [&](Diagnostic &diagnostic) {
    llvm::raw_string_ostream(messages)
        << diagnostic.getLocation() << ": " << diagnostic << "\n";
  });
  if (succeeded(work()))
    return llvm::Error::success();
  return llvm::createStringError(messages.empty() ? "failed with no message"
                                                  : messages);
}

llvm::Expected<Module> stockParse(StringRef text, bool verify) {
  Module module;
  // The lexer needs a terminating zero.
  std::string terminated = text.str();
  if (llvm::Error error = withDiagnostics([&] {
        module = parseSourceString<ModuleOp>(
            terminated, ParserConfig(&stockContext(), verify), "test.mlir");
        return success(static_cast<bool>(module));
      }))
    return std::move(error);
  return std::move(module);
}

std::string stockErrors(StringRef text) {
  return toString(stockParse(text).takeError());
}

std::string printed(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, flags);
  return text;
}

} // namespace padlint::test
