#include "support/RuleFile.h"
#include "lint/RuleText.h"

using namespace llvm;

namespace padlint::test {

static constexpr StringLiteral markStart = "// <- ";

static bool showsFix(StringRef line) {
  return line.consume_front("//") && !line.empty() &&
         StringRef("=+-|").contains(line.front());
}

std::vector<RuleCase> casesOf(StringRef file) {
  std::vector<RuleCase> cases(1);
  unsigned number = 0;
  for (StringRef line : split(file.rtrim(), '\n')) {
    ++number;
    if (showsFix(line))
      continue;
    RuleCase &current = cases.back();
    auto index = static_cast<unsigned>(current.lines.size());
    current.lines.push_back({number, line});
    if (line == "// -----") {
      cases.emplace_back();
      continue;
    }
    SmallVector<StringRef> parts;
    line.split(parts, markStart);
    current.text += (parts.front().rtrim() + "\n").str();
    for (StringRef mark : drop_begin(parts)) {
      auto [label, piece] = mark.split(':');
      current.marks.push_back({index, label.trim().str(), piece.trim().str()});
    }
  }
  return cases;
}

/// The lines that `edits` change, as they were and as they become.
static std::string changedLines(StringRef text, ArrayRef<Edit> edits) {
  std::string fixed = applyEdits(text, edits);
  SmallVector<StringRef> was(split(text, '\n')), is(split(fixed, '\n'));
  // common[i][j] is how many lines was[i..] and is[j..] share.
  std::vector common(was.size() + 1, std::vector<unsigned>(is.size() + 1));
  for (size_t i = was.size(); i-- > 0;)
    for (size_t j = is.size(); j-- > 0;)
      common[i][j] = was[i] == is[j]
                         ? common[i + 1][j + 1] + 1
                         : std::max(common[i + 1][j], common[i][j + 1]);

  std::string shown;
  auto show = [&](StringRef sign, StringRef line) {
    shown += StringRef(("//" + sign + " " + line).str()).rtrim().str() + "\n";
  };
  // Lines that are only added are followed by one that shows where.
  bool added = false, removed = false;
  for (size_t i = 0, j = 0; i < was.size() || j < is.size();) {
    if (i < was.size() && j < is.size() && was[i] == is[j]) {
      if (added && !removed)
        show("|", was[i]);
      added = removed = false;
      ++i, ++j;
    } else if (i < was.size() && common[i + 1][j] == common[i][j]) {
      show("-", was[i++]);
      removed = true;
    } else {
      show("+", is[j++]);
      added = true;
    }
  }
  return shown;
}

static std::string shown(StringRef text, const AppliedFix &fix) {
  return formatv("//= {0}{1}: {2}\n{3}", nameOf(fix.safety),
                 fix.edits ? "" : " (withheld)", fix.title,
                 fix.edits ? changedLines(text, *fix.edits) : "");
}

std::string RuleCase::withFixes(ArrayRef<Sighting> sightings) const {
  std::string result;
  auto showFixesThrough = [&](size_t line) {
    for (; !sightings.empty() && sightings.front().line <= line;
         sightings = sightings.drop_front())
      for (const AppliedFix &fix : sightings.front().fixes)
        result += shown(text, fix);
  };
  for (auto [index, line] : enumerate(lines)) {
    if (line.written == "// -----")
      showFixesThrough(index);
    result += (line.written + "\n").str();
    if (line.written.starts_with("}"))
      showFixesThrough(index);
  }
  showFixesThrough(lines.size());
  return result;
}

} // namespace padlint::test
