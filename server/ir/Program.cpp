#include "ir/Program.h"
#include "ir/Builder.h"
#include "ir/HostDialect.h"
#include "ir/Problems.h"
#include "ir/Scopes.h"

using namespace mlir;

namespace padlint {

Program::Program(Outline &outline, std::shared_ptr<MLIRContext> context,
                 unsigned threads)
    : builder(std::make_unique<Builder>(outline, std::move(context), threads)) {
}

Program::~Program() = default;

const Graph &Program::graph() const { return *builder->graph; }

void Program::update() { builder->update(); }

Changes Program::takeChanges() {
  return std::exchange(builder->graph->changes, {});
}

const Outline &Program::outline() const { return graph().outline; }

MLIRContext &Program::context() const { return *graph().context; }

std::vector<Problem> Program::problems() const {
  return collectProblems(graph());
}

Standing Program::standingOf(const Statement &statement) const {
  return graph()[statement].standing;
}

Operation *Program::opOf(const Statement &statement) const {
  return graph()[statement].op;
}

const Statement *Program::statementOf(Operation *op) const {
  return graph().statementOf(op);
}

const Statement *Program::ownerOf(Operation *op) const {
  return graph().ownerOf(op);
}

bool Program::isVerified(Operation *op) const {
  const Statement *owner = op->isRegistered() ? ownerOf(op) : nullptr;
  return owner && standingOf(*owner) == Standing::Verified;
}

bool Program::isStandIn(Operation *op) { return host::isStandIn(op); }

Attribute Program::aliasValue(const Statement &definition) const {
  const Extras *extras = graph()[definition].rare.get();
  return extras ? extras->aliasValue : Attribute();
}

LocationAttr Program::writtenLocation(const Statement &statement) const {
  for (const Mention &mention : llvm::reverse(statement.mentions)) {
    if (mention.kind != Mention::Kind::Location ||
        mention.range.end != statement.size)
      continue;
    std::optional<Complaint> ignored;
    return dyn_cast_if_present<LocationAttr>(
        builder->parser->parseLocation(statement, mention, ignored));
  }
  return {};
}

} // namespace padlint
