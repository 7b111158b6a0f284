#include "ir/Problems.h"
#include "syntax/Cursor.h"
#include "text/Scan.h"
#include <set>

using llvm::StringRef;

namespace padlint {

/// What followed the missing `}` has run into the last statement.
static bool endsUnclosedRegion(const Statement &statement) {
  const BlockOutline &block = statement.enclosingBlock();
  return block.unclosed && block.statements.back().get() == &statement;
}

/// Where a broken op ends is a guess, so the rest of its line may belong to it.
static bool continuesBrokenLine(const Graph &graph,
                                const Statement &statement) {
  size_t index = statement.indexInBlock();
  if (index == 0)
    return false;
  const Statement &previous = *statement.enclosingBlock().statements[index - 1];
  Range gap = {previous.range().end, statement.begin()};
  return graph.failsToParse(previous) &&
         llvm::none_of(gap.of(graph.text()), isLineBreak);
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
      bool isMistake = complaint.kind == Problem::Kind::Syntax ||
                       complaint.kind == Problem::Kind::Verify;
      if (isMistake && continuesBrokenLine(graph, *statement))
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

std::vector<Problem> collectProblems(const Graph &graph) {
  std::vector<Problem> problems;
  addComplaints(graph, problems);
  graph.foreignText.addProblems(problems);
  return problems;
}

} // namespace padlint
