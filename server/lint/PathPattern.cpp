#include "lint/PathPattern.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace padlint {

/// How many alternatives the braces of one component may stand for.
static constexpr size_t maxAlternatives = 256;

Expected<PathPattern> PathPattern::parse(StringRef pattern,
                                         StringSaver &strings) {
  if (pattern.empty())
    return createStringError("a path pattern cannot be empty");
  if (pattern.starts_with("!"))
    return createStringError("a path pattern cannot be negated with '!'");
  PathPattern result;
  if (!pattern.rtrim('/').contains('/'))
    result.components.emplace_back();
  for (StringRef component : split(strings.save(pattern), '/')) {
    if (component.empty() || component == ".")
      continue;
    std::optional<GlobPattern> &glob = result.components.emplace_back();
    if (component == "**")
      continue;
    if (Error error =
            GlobPattern::create(component, maxAlternatives).moveInto(glob))
      return error;
  }
  return result;
}

static bool matchesStart(ArrayRef<std::optional<GlobPattern>> globs,
                         StringRef path) {
  if (globs.empty())
    return true;
  if (path.empty())
    return false;
  auto [first, rest] = path.split('/');
  if (const std::optional<GlobPattern> &glob = globs.front())
    return first != "." && first != ".." && glob->match(first) &&
           matchesStart(globs.drop_front(), rest);
  return matchesStart(globs.drop_front(), path) || matchesStart(globs, rest);
}

bool PathPattern::matches(StringRef path) const {
  return matchesStart(components, path);
}

} // namespace padlint
