#include "rules/Rule.h"

namespace padlint {

static std::vector<const Rule *> &registry() {
  static std::vector<const Rule *> rules;
  return rules;
}

static auto placeOf(llvm::StringRef id) {
  return llvm::partition_point(registry(),
                               [&](const Rule *rule) { return rule->id < id; });
}

RegisterRule::RegisterRule(const Rule &rule) {
  registry().insert(placeOf(rule.id), &rule);
}

llvm::ArrayRef<const Rule *> allRules() { return registry(); }

const Rule *findRule(llvm::StringRef id) {
  auto place = placeOf(id);
  return place != registry().end() && (*place)->id == id ? *place : nullptr;
}

} // namespace padlint
