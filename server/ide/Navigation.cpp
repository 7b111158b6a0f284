#include "ide/Navigation.h"
#include "ide/Names.h"

using namespace mlir;

namespace padlint {

static std::vector<SourcePlace> sourcesIn(LocationAttr location) {
  std::vector<SourcePlace> places;
  if (!location)
    return places;
  auto fromZero = [](unsigned fromOne) { return std::max(fromOne, 1U) - 1; };
  // The walk visits a location that occurs twice only once.
  location.walk([&](Location nested) {
    if (auto place = dyn_cast<FileLineColRange>(nested))
      places.push_back(
          {place.getFilename().str(),
           {fromZero(place.getStartLine()), fromZero(place.getStartColumn())}});
    return WalkResult::advance();
  });
  return places;
}

Definition definitionAt(const Program &program, Offset offset) {
  const Outline &outline = program.outline();
  Site site = outline.mentionAt(offset);
  if (!site) {
    const Statement *named = opNamedAt(outline, offset);
    return {.sources =
                sourcesIn(named ? program.writtenLocation(*named) : nullptr)};
  }
  Site definition = program.definitionOf(site);
  if (!definition)
    return {};
  const Statement &owner = *definition.statement;
  switch (definition.mention->kind) {
  case Mention::Kind::Result:
    return {rangeOfName(definition), sourcesIn(program.writtenLocation(owner))};
  case Mention::Kind::Symbol:
    return {symbolHeading(outline, definition),
            sourcesIn(program.writtenLocation(owner))};
  case Mention::Kind::AliasDefinition:
    // From a use, the alias is the next step; from the alias, its source.
    return {rangeOfName(definition),
            sourcesIn(site == definition ? dyn_cast_if_present<LocationAttr>(
                                               program.aliasValue(owner))
                                         : nullptr)};
  default:
    return {rangeOfName(definition)};
  }
}

static SmallVector<Site> definitionsAt(const Program &program, Offset offset) {
  SmallVector<Site> definitions;
  if (Site site = program.outline().mentionAt(offset)) {
    definitions.push_back(program.definitionOf(site));
  } else if (const Statement *named = opNamedAt(program.outline(), offset)) {
    definitions.push_back(symbolDefinedBy(program, *named));
    for (const Mention &mention : named->mentions)
      if (mention.kind == Mention::Kind::Result)
        definitions.push_back({named, &mention});
  }
  llvm::erase(definitions, Site());
  return definitions;
}

std::vector<Occurrence> occurrencesAt(const Program &program, Offset offset) {
  std::vector<Occurrence> occurrences;
  for (Site definition : definitionsAt(program, offset)) {
    occurrences.push_back({rangeOfName(definition), true});
    for (Site use : program.referencesTo(definition))
      occurrences.push_back({rangeOfName(use)});
  }
  std::ranges::sort(occurrences, {}, &Occurrence::range);
  return occurrences;
}

} // namespace padlint
