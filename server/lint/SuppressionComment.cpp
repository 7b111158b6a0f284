#include "lint/SuppressionComment.h"
#include "rules/Rule.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace padlint {

static constexpr StringLiteral blanks = " \t";

static StringRef takeWord(StringRef &rest) {
  rest = rest.ltrim(blanks);
  StringRef word = rest.take_while(
      [](char c) { return isAlnum(c) || StringRef("-_*").contains(c); });
  if (word.starts_with("-"))
    return {};
  rest = rest.drop_front(word.size()).ltrim(blanks);
  return word;
}

/// Prose may begin with `padlint:` too.
static bool looksLikeVerb(StringRef word) {
  return word.starts_with("ignore") || word.starts_with("disable") ||
         word.edit_distance_insensitive("ignore") <= 2 ||
         word.edit_distance_insensitive("ignore-file") <= 2;
}

static std::optional<SuppressionComment> parse(StringRef text, Range comment) {
  auto offsetOf = [&](const char *at) -> Offset { return at - text.begin(); };
  auto [lead, rest] = comment.of(text).split("padlint:");
  lead = lead.rtrim(blanks);
  StringRef verb = takeWord(rest);
  if (!lead.ends_with("//") || !looksLikeVerb(verb))
    return std::nullopt;

  SuppressionComment result{
      .range = {offsetOf(lead.rtrim('/').end()), comment.end}, .verb = verb};
  // What follows the list is the author's reason.
  for (bool afterComma = true;; afterComma = rest.consume_front(",")) {
    StringRef rule = takeWord(rest);
    if (rule.empty() || (!afterComma && !findRule(rule)))
      return result;
    result.rules.push_back({offsetOf(rule.begin()), offsetOf(rule.end())});
  }
}

static bool opStartsIn(const Outline &outline, Range range) {
  bool found = false;
  outline.statementAt(range.end).chunk().walk(
      range, [&](const Statement &statement) {
        found |= !statement.isChunk() && range.contains(statement.begin());
      });
  return found;
}

std::vector<SuppressionComment>
SuppressionComment::allIn(const Outline &outline) {
  const Buffer &buffer = outline.buffer();
  std::vector<SuppressionComment> comments;
  for (Range directive : outline.directives()) {
    std::optional<SuppressionComment> comment = parse(buffer.text(), directive);
    if (!comment)
      continue;
    comment->line = comment->targetLine = buffer.lineOf(directive.begin);
    Range before{buffer.lineRange(comment->line).begin, directive.begin};
    if (!opStartsIn(outline, before))
      ++comment->targetLine;
    comments.push_back(std::move(*comment));
  }
  // Comments that are stacked above an op all cover it.
  for (size_t i = comments.size(); i-- > 1;)
    if (comments[i - 1].targetLine == comments[i].line)
      comments[i - 1].targetLine = comments[i].targetLine;
  return comments;
}

} // namespace padlint
