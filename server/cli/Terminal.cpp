#include "cli/Terminal.h"
#include "cli/Commands.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace padlint::cli {

/// Appends the first character of `text`, and returns how many bytes it has.
static size_t appendCharacter(StringRef text, std::string &out) {
  const UTF8 *next = text.bytes_begin();
  UTF32 code = 0;
  if (convertUTF8Sequence(&next, text.bytes_end(), &code, strictConversion) !=
      conversionOK) {
    out += "\\x" + toHex(text.take_front());
    return 1;
  }
  size_t size = next - text.bytes_begin();
  // Several scripts need the joiners; other invisible marks reorder the line.
  bool isJoiner = code == U'\u200C' || code == U'\u200D';
  if (isJoiner || sys::unicode::isPrintable(static_cast<int>(code)))
    out += text.take_front(size);
  else if (code == '\n')
    out += "\\n";
  else
    out += formatv(size == 1 ? "\\x{0:X-2}" : "\\u{0:X-4}", code);
  return size;
}

std::string printable(StringRef text) {
  // GitHub's runner obeys `::` at the start of a line, and `##[` anywhere.
  std::string out = text.ltrim().starts_with("::") ? "\\" : "";
  while (!text.empty()) {
    StringRef plain =
        text.take_while([](char c) { return isPrint(c) && c != '['; });
    out += plain;
    text = text.drop_front(plain.size());
    if (text.consume_front("["))
      out += out.ends_with("##") ? "\\[" : "[";
    else if (!text.empty())
      text = text.drop_front(appendCharacter(text, out));
  }
  return out;
}

StringRef clip(StringRef text, size_t size) {
  auto continuesCharacter = [&](size_t at) {
    return (text[at] & 0xC0) == 0x80;
  };
  for (unsigned back = 0; back < UNI_MAX_UTF8_BYTES_PER_CODE_POINT; ++back)
    if (back <= size && size < text.size() && !continuesCharacter(size - back))
      return text.take_front(size - back);
  return text.take_front(size);
}

std::string counted(size_t count, StringRef noun, StringRef ending) {
  return formatv("{0} {1}{2}", count, noun, count == 1 ? "" : ending);
}

void setUpColour() {
  bool wanted = sys::Process::GetEnv("NO_COLOR").value_or("").empty();
  for (raw_ostream *stream : {&outs(), &errs()})
    stream->enable_colors(wanted && stream->has_colors());
}

void paint(raw_ostream &out, raw_ostream::Colors colour, const Twine &text) {
  out.changeColor(colour, /*Bold=*/true) << text;
  out.resetColor();
}

static void tell(raw_ostream::Colors colour, StringRef kind,
                 const Twine &message) {
  outs().flush();
  errs() << "padlint: ";
  paint(errs(), colour, kind);
  errs() << printable(message.str()) << '\n';
}

int complain(const Twine &message) {
  tell(raw_ostream::RED, "error: ", message);
  return exitFailure;
}

void warn(const Twine &message) {
  tell(raw_ostream::MAGENTA, "warning: ", message);
}

} // namespace padlint::cli
