#include "lint/EditCheck.h"

#include "text/Undo.h"

using namespace llvm;

namespace padlint {
namespace {

/// Where a statement's op name is, and what is wrong with the statement. No
/// message means only that it is not verified.
using Flaw = std::pair<Offset, std::string>;

/// All errors, and the ops that `edits` touch that are not verified.
std::set<Flaw> findFlaws(const Program &program, const Edits &edits) {
  std::set<Flaw> flaws;
  for (const Problem &problem : program.problems())
    if (problem.kind != Problem::Kind::UnknownDialect)
      flaws.emplace(problem.statement->opNameRange().begin, problem.message);
  for (const Edit &edit : edits) {
    const Statement &chunk =
        program.outline().statementAt(edit.range.begin).chunk();
    chunk.walk(edit.range, [&](const Statement &statement) {
      if (statement.kind == Statement::Kind::Operation &&
          program.standingOf(statement) != Standing::Verified)
        flaws.emplace(statement.opNameRange().begin, "");
    });
  }
  return flaws;
}

} // namespace

std::optional<Edits> applyChecked(Document &document, const Edits &edits) {
  Edits undo = invertEdits(document.text(), edits);
  std::set<Flaw> known;
  for (const auto &[offset, message] : findFlaws(document.program(), edits))
    known.emplace(offsetAfter(offset, edits, undo), message);
  document.edit(edits);
  if (std::ranges::includes(known, findFlaws(document.program(), undo)))
    return undo;
  document.edit(undo);
  return std::nullopt;
}

} // namespace padlint
