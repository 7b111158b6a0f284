#include "lint/ExpectedErrors.h"
#include "llvm/Support/Regex.h"
#include <map>

using llvm::StringRef;

namespace padlint {

namespace {
struct Claim {
  /// Nothing, `+N`, `-N`, `above`, `below` or `unknown`.
  StringRef target;
  StringRef pattern;
  bool isError = false;
  bool isRegex = false;
};
} // namespace

static std::optional<Claim> parseClaim(StringRef comment) {
  static const llvm::Regex syntax(
      "expected-(error|note|remark|warning)(-re)? *"
      "(@([+-][0-9]+|above|below|unknown))? *[{][{](.*)[}][}][ \t]*$");
  llvm::SmallVector<StringRef, 6> parts;
  if (!syntax.match(comment, &parts))
    return std::nullopt;
  return Claim{parts[4], parts[5], parts[1] == "error", !parts[2].empty()};
}

/// In a `-re` pattern, only what is in `{{..}}` is a regular expression.
static bool matches(const Claim &claim, StringRef message) {
  if (!claim.isRegex)
    return message.contains(claim.pattern);
  std::string regex;
  for (StringRef rest = claim.pattern; !rest.empty();) {
    auto [literal, fromBraces] = rest.split("{{");
    auto [inside, after] = fromBraces.split("}}");
    regex += llvm::Regex::escape(literal);
    if (!inside.empty())
      regex += ("(" + inside + ")").str();
    rest = after;
  }
  return llvm::Regex(regex).match(message);
}

/// The claims of errors, by the line that they are about. `above` and `below`
/// pass over lines with other claims.
static std::multimap<int64_t, Claim> findClaims(const Outline &outline) {
  std::map<int64_t, Claim> written;
  for (Range comment : outline.directives())
    if (std::optional<Claim> claim = parseClaim(comment.of(outline.text())))
      written[outline.buffer().lineOf(comment.begin)] = *claim;

  std::multimap<int64_t, Claim> claims;
  for (auto [line, claim] : written) {
    int64_t target = line;
    int64_t distance = 0;
    if (claim.target == "above" || claim.target == "below") {
      while (written.contains(target))
        target += claim.target == "above" ? -1 : 1;
    } else if (!claim.target.ltrim('+').getAsInteger(10, distance)) {
      target += distance;
    }
    if (claim.isError)
      claims.emplace(target, claim);
  }
  return claims;
}

void dropExpectedErrors(const Outline &outline,
                        std::vector<Problem> &problems) {
  auto isFromMlir = [](const Problem &problem) {
    return problem.kind == Problem::Kind::Syntax ||
           problem.kind == Problem::Kind::Verify;
  };
  if (outline.directives().empty() || llvm::none_of(problems, isFromMlir))
    return;
  std::multimap<int64_t, Claim> claims = findClaims(outline);
  auto isClaimedAt = [&](Offset offset, const Problem &problem) {
    auto [first, last] = claims.equal_range(outline.buffer().lineOf(offset));
    return std::any_of(first, last, [&](const auto &entry) {
      return matches(entry.second, problem.message);
    });
  };
  llvm::erase_if(problems, [&](const Problem &problem) {
    return isFromMlir(problem) &&
           (isClaimedAt(problem.range.begin, problem) ||
            isClaimedAt(problem.statement->begin(), problem));
  });
}

} // namespace padlint
