#include "lsp/Protocol.h"
#include "llvm/ADT/StringExtras.h"

namespace padlint::lsp {

using llvm::lsp::URIForFile;

llvm::Error refuse(ErrorCode code, const llvm::Twine &message) {
  return llvm::make_error<llvm::lsp::LSPError>(message.str(), code);
}

unsigned readUnsigned(const Json &number) {
  // Unlike `get`, `get_ref` refuses negative and fractional numbers.
  return std::min<uint64_t>(number.get_ref<const Json::number_unsigned_t &>(),
                            std::numeric_limits<int32_t>::max());
}

Position readPosition(const Json &position) {
  return {readUnsigned(position.at("line")),
          readUnsigned(position.at("character"))};
}

Span readSpan(const Json &range) {
  Position start = readPosition(range.at("start"));
  Position end = readPosition(range.at("end"));
  return {std::min(start, end), std::max(start, end)};
}

const Json &lookUp(const Json &root, llvm::StringRef path) {
  static const Json missing;
  const Json *value = &root;
  for (std::string_view key : llvm::split(path, '/')) {
    auto member = value->find(key);
    if (member == value->end())
      return missing;
    value = &*member;
  }
  return *value;
}

Json toJson(Position position) {
  Json json;
  json["line"] = position.line;
  json["character"] = position.column;
  return json;
}

Json toJson(Span span) {
  Json json;
  json["start"] = toJson(span.start);
  json["end"] = toJson(span.end);
  return json;
}

std::string serialize(const Json &value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string pathOf(llvm::StringRef uri) {
  std::optional<URIForFile> file =
      llvm::expectedToOptional(URIForFile::fromURI(uri));
  return file ? file->file().str() : "";
}

std::string uriOf(llvm::StringRef path) {
  std::optional<URIForFile> file =
      llvm::expectedToOptional(URIForFile::fromFile(path));
  return file ? file->uri().str() : "";
}

} // namespace padlint::lsp
