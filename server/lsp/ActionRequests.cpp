// Code actions: fixes, refactorings and fix-all.

#include "ide/Actions.h"
#include "lint/FixAll.h"
#include "lsp/Diagnostics.h"
#include "lsp/Requests.h"

namespace padlint::lsp {

/// How many fixes are built between looks at the cancellation, and before a
/// client that can resolve is left to ask for the rest.
static constexpr size_t batchSize = 32;

static std::string kindOf(const Action &action) {
  if (action.offer.safety != Safety::Refactor)
    return "quickfix";
  return ("refactor.rewrite." + action.rule->id).str();
}

/// Kinds are paths: `source` covers `source.fixAll.padlint`.
static bool isWanted(const Json &only, llvm::StringRef kind) {
  return only.empty() || llvm::any_of(only, [&](const std::string &wanted) {
           llvm::StringRef rest = kind;
           return wanted.empty() || (rest.consume_front(wanted) &&
                                     (rest.empty() || rest.front() == '.'));
         });
}

/// The same range and kinds give the same list again, which is how an action
/// is found when it is resolved.
static std::vector<Action> listActions(Session &session, Range range,
                                       const Json &only) {
  if (session.isExcluded())
    return {};
  llvm::ArrayRef<Finding> findings = session.findings();
  std::vector<Action> actions = actionsIn(session.document(), findings, range);
  llvm::erase_if(actions, [&](const Action &action) {
    return !session.shows(*action.rule) || !isWanted(only, kindOf(action));
  });
  return actions;
}

/// None for a fix that does not check out.
static std::vector<std::optional<Edits>>
buildActions(const Request &request, llvm::ArrayRef<Action> actions) {
  std::vector<std::optional<Edits>> built;
  for (; !actions.empty() && !request.isCancelled();
       actions = actions.drop_front(std::min(batchSize, actions.size()))) {
    std::vector<FixOffer> offers;
    for (const Action &action : actions.take_front(batchSize))
      if (!action.onlyAddsComments)
        offers.push_back(action.offer);
    auto fixes = buildFixes(request.session.document(), offers);
    auto fix = fixes.begin();
    for (const Action &action : actions.take_front(batchSize))
      built.push_back(action.onlyAddsComments ? action.offer.edits
                                              : std::move(*fix++));
  }
  return built;
}

static Json toJson(const Session &session, const Action &action) {
  Json json = {{"title", action.offer.title}, {"kind", kindOf(action)}};
  if (action.offer.safety != Safety::Refactor)
    json["isPreferred"] =
        action.offer.safety == Safety::Safe && !action.onlyAddsComments;
  if (action.finding && session.shows(*action.finding->rule))
    json["diagnostics"] = Json::array({diagnosticOf(session, *action.finding)});
  return json;
}

static Json dataOf(const Session &session) {
  return {{"uri", session.uri}, {"version", session.version()}};
}

static void addActions(const Request &request, Range range, const Json &only,
                       Json &list) {
  Session &session = request.session;
  std::vector<Action> actions = listActions(session, range, only);
  bool canWait = request.capabilities().resolvesEdits;
  std::vector<std::optional<Edits>> built = buildActions(
      request,
      llvm::ArrayRef(actions).take_front(canWait ? batchSize : actions.size()));
  for (auto [index, action] : llvm::enumerate(actions)) {
    Json json = toJson(session, action);
    if (index >= built.size())
      (json["data"] = dataOf(session))
          .update({{"range", session.toJson(range)},
                   {"only", only},
                   {"index", index}});
    else if (const std::optional<Edits> &edits = built[index])
      json["edit"] = session.workspaceEdit(*edits);
    else
      continue;
    list.push_back(std::move(json));
  }
}

static Edits fixAllEdits(const Request &request) {
  Session &session = request.session;
  return fixAll(session.document(),
                {.allowUnsafe = session.settings().allowsUnsafeFixes,
                 .dryRun = true,
                 .wanted =
                     [&](const Finding &finding) {
                       return session.shows(*finding.rule);
                     },
                 .isCancelled = request.isCancelled})
      .edits;
}

static size_t countAutomaticFixes(Session &session) {
  return llvm::count_if(session.findings(), [&](const Finding &finding) {
    return session.shows(*finding.rule) &&
           automaticFix(session.document(), finding,
                        session.settings().allowsUnsafeFixes);
  });
}

/// Fixing a whole file is too much work for each move of the cursor, so unless
/// it is asked for by name it is left to be resolved, or to small files.
static void addFixAll(const Request &request, bool isAskedFor, Json &list) {
  Session &session = request.session;
  size_t count = countAutomaticFixes(session);
  if (count == 0)
    return;
  Json action = {{"title", "Fix all padlint findings"},
                 {"kind", fixAllKind.str()}};
  if (!isAskedFor && request.capabilities().resolvesEdits) {
    action["data"] = dataOf(session);
  } else {
    Edits edits =
        isAskedFor || count <= batchSize ? fixAllEdits(request) : Edits();
    if (edits.empty())
      return;
    action["edit"] = session.workspaceEdit(edits);
  }
  list.push_back(std::move(action));
}

static Reply codeActions(const Request &request) {
  Range range = request.range();
  const Json &only = lookUp(request.params, "context/only");
  Json list = Json::array();
  bool wantsOnlySources =
      !only.empty() && llvm::all_of(only, [](const std::string &kind) {
        return kind.starts_with("source");
      });
  if (!wantsOnlySources)
    addActions(request, range, only, list);
  if (isWanted(only, fixAllKind))
    addFixAll(request, /*isAskedFor=*/!only.empty(), list);
  return list;
}

static llvm::Expected<Edits> resolvedEdits(const Request &request,
                                           const Json &data) {
  Session &session = request.session;
  if (data.at("version") != session.version())
    return refuse(ErrorCode::ContentModified,
                  "the text has changed since the action was listed");
  if (!data.contains("index"))
    return fixAllEdits(request);
  size_t index = readUnsigned(data.at("index"));
  std::vector<Action> actions = listActions(
      session, session.rangeOf(readSpan(data.at("range"))), data.at("only"));
  if (index >= actions.size() ||
      request.params.at("title") != actions[index].offer.title)
    return refuse(ErrorCode::ContentModified,
                  "the action is no longer offered");
  for (std::optional<Edits> &edits : buildActions(request, actions[index]))
    if (edits)
      return std::move(*edits);
  return refuse(ErrorCode::RequestFailed,
                "this change would not leave valid MLIR");
}

static Reply resolveAction(const Request &request) {
  llvm::Expected<Edits> edits =
      resolvedEdits(request, request.params.at("data"));
  if (!edits)
    return edits.takeError();
  Json action = request.params;
  action["edit"] = request.session.workspaceEdit(*edits);
  return action;
}

llvm::ArrayRef<DocumentMethod> actionMethods() {
  static constexpr auto methods = std::to_array<DocumentMethod>({
      {"textDocument/codeAction", codeActions, /*isForCompanions=*/true},
      {"codeAction/resolve", resolveAction, /*isForCompanions=*/true,
       "data/uri"},
  });
  return methods;
}

} // namespace padlint::lsp
