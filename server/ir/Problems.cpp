#include "ir/Problems.h"
#include "ir/Dialects.h"
#include "syntax/Cursor.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>
#include <set>

using llvm::StringRef;

namespace padlint {

/// What followed the missing `}` has run into the last statement.
static bool endsUnclosedRegion(const Statement &statement) {
  const BlockOutline &block = statement.enclosingBlock();
  return block.unclosed && block.statements.back().get() == &statement;
}

static const Statement *echoScopeOf(const Statement &statement,
                                    const Complaint &complaint,
                                    StringRef text) {
  const Statement *scope = statement.parent;
  while (scope->parent && (complaint.stage == Complaint::Stage::Parse ||
                           !isFunctionName(scope->opNameIn(text))))
    scope = scope->parent;
  return scope;
}

static void addComplaints(const Graph &graph, std::vector<Problem> &problems) {
  std::vector<std::pair<Offset, const Statement *>> statements;
  for (uint32_t id : graph.withComplaints) {
    const Statement *statement = graph.outline.statementWithId(id);
    statements.emplace_back(statement->begin(), statement);
  }
  llvm::sort(statements);

  std::set<std::pair<const Statement *, StringRef>> echoed;
  for (const Statement *statement : llvm::make_second_range(statements)) {
    for (const Complaint &complaint : graph[*statement].rare->complaints) {
      if (complaint.kind == Problem::Kind::Syntax &&
          complaint.stage == Complaint::Stage::Parse &&
          endsUnclosedRegion(*statement))
        continue;
      if (complaint.isEcho &&
          !echoed
               .emplace(echoScopeOf(*statement, complaint, graph.text()),
                        complaint.message)
               .second)
        continue;
      Problem &problem = problems.emplace_back(
          Problem{.kind = complaint.kind,
                  .statement = statement,
                  .range = complaint.spot.resolve(graph.outline)
                               .value_or(statement->range()),
                  .message = complaint.message,
                  .suggestion = complaint.suggestion});
      for (const auto &[spot, message] : complaint.notes)
        problem.notes.push_back(
            {spot.resolve(graph.outline).value_or(problem.range), message});
    }
  }
}

namespace {
struct ForeignDialect {
  void count(unsigned &counter, const Statement &statement, Range relative) {
    ++counter;
    Range range = relative.shifted(statement.begin());
    if (!firstStatement || range < first) {
      firstStatement = &statement;
      first = range;
    }
  }

  const Statement *firstStatement = nullptr;
  Range first;
  unsigned ops = 0;
  unsigned items = 0;
};
} // namespace

static std::string describe(StringRef name, const ForeignDialect &dialect) {
  if (dialect.ops == 0)
    return llvm::formatv(
        "unknown dialect '{0}': its attributes and types are not checked",
        name);
  return llvm::formatv(
      "unknown dialect '{0}': {1} {2} not checked, nor are its attributes and "
      "types; ops of known dialects inside its regions are",
      name, dialect.ops, dialect.ops == 1 ? "op is" : "ops are");
}

static void addForeignDialects(const Graph &graph,
                               std::vector<Problem> &problems) {
  std::map<StringRef, ForeignDialect> dialects;
  for (uint32_t id : graph.withForeignText) {
    const Statement &statement = *graph.outline.statementWithId(id);
    if (const Extras *extras = graph[statement].rare.get();
        extras && !extras->foreignDialect.empty()) {
      ForeignDialect &dialect = dialects[extras->foreignDialect];
      dialect.count(dialect.ops, statement, statement.opName);
    }
    for (const Mention &mention : statement.mentions) {
      if (mention.kind != Mention::Kind::DialectItem)
        continue;
      if (StringRef name = mention.name->spelling.drop_front();
          !isUpstreamDialect(name)) {
        ForeignDialect &dialect = dialects[name];
        dialect.count(dialect.items, statement, mention.range);
      }
    }
  }
  for (const auto &[name, dialect] : dialects)
    problems.push_back({.kind = Problem::Kind::UnknownDialect,
                        .statement = dialect.firstStatement,
                        .range = dialect.first,
                        .message = describe(name, dialect)});
}

std::vector<Problem> collectProblems(const Graph &graph) {
  std::vector<Problem> problems;
  addComplaints(graph, problems);
  addForeignDialects(graph, problems);
  return problems;
}

} // namespace padlint
