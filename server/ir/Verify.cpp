#include "ir/Verify.h"
#include "ir/CrashGuard.h"
#include "ir/DiagnosticTrap.h"
#include "ir/Doubt.h"
#include "ir/Link.h"
#include "ir/OpChecks.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace padlint {

namespace {

/// While it lives, the locations of the ops near a statement name their
/// statements, so that an error and its notes find their way to the text.
class Signposts {
public:
  Signposts(const Graph &graph, const Statement &statement) : graph(graph) {
    Operation *op = graph[statement].op;
    for (Operation *level = op; level; level = level->getParentOp())
      mark(level);
    for (Value operand : op->getOperands())
      mark(operand.getDefiningOp());
    // An edit in a long function should not cost the function.
    if (isa<func::FuncOp, ModuleOp>(op)) {
      for (Region &region : op->getRegions())
        for (Block &block : region)
          mark(block.empty() ? nullptr : &block.back());
    } else {
      op->walk([&](Operation *inner) { mark(inner); });
    }
    if (const Extras *extras = graph[statement].rare.get();
        extras && extras->symbol)
      for (const Statement *other : graph.symbols.find(extras->symbol)->second)
        mark(graph[*other].op);
  }
  Signposts(const Signposts &) = delete;
  ~Signposts() {
    for (auto [op, location] : llvm::reverse(original))
      op->setLoc(location);
  }

  const Statement *statementAt(Location location) const {
    auto place = dyn_cast<FileLineColLoc>(location);
    if (!place || place.getFilename() != fileName)
      return nullptr;
    const Statement *owner = graph.ownerOf(original[place.getLine()].first);
    return owner && !owner->isChunk() ? owner : nullptr;
  }

private:
  static constexpr llvm::StringLiteral fileName = "signpost";

  void mark(Operation *op) {
    if (!op)
      return;
    original.emplace_back(op, op->getLoc());
    op->setLoc(FileLineColLoc::get(op->getContext(), fileName,
                                   original.size() - 1, 0));
  }

  const Graph &graph;
  SmallVector<std::pair<Operation *, Location>> original;
};

/// Verifies the statements that are due when it starts. A verdict can make
/// others due, for the next round.
class Round {
public:
  explicit Round(Graph &graph) : graph(graph), checks(graph) {}

  void run();

private:
  using Check = LogicalResult (OpChecks::*)(const Statement &);

  Standing judge(const Statement &statement, Check check);
  Complaint describe(const Statement &statement, Check check);
  bool isInDoubt(const Statement &statement, Check check,
                 StringRef message) const;
  Standing judgeEntry(const Statement &statement);
  void enter(const Statement &statement);
  void leave(const Statement &statement, Standing onEntry);
  void leaveUpTo(const Statement *next);
  void setSoundness(const Statement &statement, bool isSound);
  void settle(const Statement &statement, Standing standing);

  Graph &graph;
  OpChecks checks;
  SmallVector<std::pair<const Statement *, Standing>> open;
};

} // namespace

Complaint Round::describe(const Statement &statement, Check check) {
  Signposts signposts(graph, statement);
  DiagnosticTrap trap;
  Complaint complaint = {.stage = Complaint::Stage::Verify,
                         .kind = Problem::Kind::Verify,
                         .spot = Spot::headlineOf(statement, graph.text())};
  if (!runGuarded([&] { (void)(checks.*check)(statement); })) {
    complaint.kind = Problem::Kind::Crash;
    complaint.message = "MLIR's verifier crashed on this op";
    return complaint;
  }
  if (trap.messages.empty()) {
    complaint.message =
        llvm::formatv("'{0}' op fails verification, and MLIR gives no reason",
                      graph[statement].op->getName().getStringRef());
    return complaint;
  }
  complaint.message = trap.messages.front().text;
  const Statement *culprit =
      signposts.statementAt(trap.messages.front().location);
  if (culprit && statement.encloses(*culprit))
    complaint.spot = Spot::headlineOf(*culprit, graph.text());
  for (const DiagnosticTrap::Message &note : llvm::drop_begin(trap.messages)) {
    const Statement *place = signposts.statementAt(note.location);
    complaint.notes.emplace_back(place ? Spot::headlineOf(*place, graph.text())
                                       : complaint.spot,
                                 note.text);
  }
  return complaint;
}

bool Round::isInDoubt(const Statement &statement, Check check,
                      StringRef message) const {
  if (check == &OpChecks::verifyDominance ||
      message.starts_with("redefinition of symbol"))
    return false;
  if (check == &OpChecks::verifySymbols &&
      isSymbolErrorInDoubt(graph, statement))
    return true;
  return isErrorInDoubt(graph, statement, message,
                        check != &OpChecks::verifyEntry);
}

Standing Round::judge(const Statement &statement, Check check) {
  bool passes = false;
  if (runGuarded([&] { passes = succeeded((checks.*check)(statement)); }) &&
      passes)
    return Standing::Verified;
  Complaint complaint = describe(statement, check);
  if (isInDoubt(statement, check, complaint.message))
    return Standing::Unchecked;
  bool isCrash = complaint.kind == Problem::Kind::Crash;
  graph.complain(statement, std::move(complaint));
  return isCrash ? Standing::Unchecked : Standing::Rejected;
}

/// Supplies the terminator of each block that has none, as the parser would.
static void closeBlocks(Graph &graph, const Statement &statement) {
  Node &node = graph[statement];
  for (auto [body, outline] :
       llvm::zip(node.interior->bodies, statement.blocks)) {
    if (!body.implicitEnd)
      continue;
    if (body.implicitEnd->getBlock())
      body.implicitEnd->remove();
    Operation *last =
        outline.statements.empty() ? nullptr : &body.block->back();
    bool isEnded = last && last->hasTrait<OpTrait::IsTerminator>();
    if (!isEnded)
      body.block->push_back(body.implicitEnd);
    // It yields the results of the masked op.
    if (isa<vector::MaskOp>(node.op))
      body.implicitEnd->setOperands(
          last && !isEnded ? ValueRange(last->getResults()) : ValueRange());
  }
}

Standing Round::judgeEntry(const Statement &statement) {
  const Node &node = graph[statement];
  if (node.standing == Standing::Opaque)
    return Standing::Opaque;
  bool needsParent = node.op->hasTrait<OpTrait::IsTerminator>();
  if (node.hasLinkError ||
      (needsParent && !graph[*statement.parent].isSoundParent) ||
      (node.rare && !node.rare->foreignDialect.empty()) ||
      (!node.op->isRegistered() && !statement.blocks.empty()))
    return Standing::Unchecked;
  Standing standing = Standing::Verified;
  if (node.needsDominanceCheck)
    standing = judge(statement, &OpChecks::verifyDominance);
  if (standing == Standing::Verified && !node.isProven)
    standing = judge(statement, &OpChecks::verifyEntry);
  return node.op->isRegistered() || standing == Standing::Rejected
             ? standing
             : Standing::Unchecked;
}

void Round::setSoundness(const Statement &statement, bool isSound) {
  Node &node = graph[statement];
  bool isMurky = !isSound || graph[*statement.parent].isMurky;
  if (node.isSoundParent == isSound && node.isMurky == isMurky)
    return;
  node.isSoundParent = isSound;
  node.isMurky = isMurky;
  if (node.rare && node.rare->symbol)
    graph.changedSymbols.push_back(node.rare->symbol);
  for (const BlockOutline &block : statement.blocks)
    for (const auto &child : block.statements)
      graph.markForVerify(*child);
}

void Round::enter(const Statement &statement) {
  Node &node = graph[statement];
  node.needsVerify = node.isTouched = false;
  graph.withdraw(statement, Complaint::Stage::Verify);
  if (!statement.blocks.empty())
    closeBlocks(graph, statement);
  Standing standing = judgeEntry(statement);
  setSoundness(statement, standing == Standing::Verified);
  if (statement.blocks.empty())
    leave(statement, standing);
  else
    open.emplace_back(&statement, standing);
}

static bool endsAreVerified(const Graph &graph, const Statement &statement) {
  return llvm::all_of(
      graph[statement].interior->bodies, [&](const Interior::Body &body) {
        const Statement *last = body.block->empty()
                                    ? nullptr
                                    : graph.statementOf(&body.block->back());
        return !last || graph[*last].standing == Standing::Verified ||
               body.block->getParentOp()->hasTrait<OpTrait::NoTerminator>();
      });
}

void Round::leave(const Statement &statement, Standing standing) {
  if (standing == Standing::Verified && !statement.blocks.empty())
    standing = endsAreVerified(graph, statement)
                   ? judge(statement, &OpChecks::verifyExit)
                   : Standing::Unchecked;
  const Node &node = graph[statement];
  bool hasSymbols =
      (node.rare && node.rare->symbol) || isa<SymbolUserOpInterface>(node.op);
  if (standing == Standing::Verified && !node.isProven && hasSymbols)
    standing = judge(statement, &OpChecks::verifySymbols);
  settle(statement, standing);
}

static void setStanding(Graph &graph, const Statement &statement,
                        Standing standing) {
  Node &node = graph[statement];
  node.standing = standing;
  graph.changes.statements.push_back(statement.id);
  for (const Node::Use &use : node.uses)
    graph.noteUseChange(use.operand->get());
  for (const Mention &result : definitionsOf(statement))
    forEachMentioner(graph.outline, *statement.parent, result.name->spelling,
                     [&](const Statement &user) { graph.markForLink(user); });
  // At once, so that no verifier meets a malformed producer.
  linkDue(graph);
  if (standing == Standing::Verified && node.rare)
    for (const Extras::View &view : std::exchange(node.rare->views, {}))
      graph.eraseOp(view.op);
  graph.noteBranchChange(statement, node);
}

void Round::settle(const Statement &statement, Standing standing) {
  // Ops that use each other's results could flip each other for ever.
  constexpr uint8_t flipLimit = 8;
  Node &node = graph[statement];
  if (node.standing == standing ||
      (node.flips >= flipLimit && standing == Standing::Verified))
    return;
  if (node.flips++ == 0)
    graph.flipped.push_back(statement.id);
  setStanding(graph, statement, standing);
  if (open.empty() || open.back().first != statement.parent)
    graph.markForVerify(*statement.parent);
}

/// Leaves the open statements that are not around `next`.
void Round::leaveUpTo(const Statement *next) {
  while (!open.empty() && !(next && open.back().first->encloses(*next))) {
    auto [done, standing] = open.pop_back_val();
    leave(*done, standing);
  }
}

void Round::run() {
  for (const Statement *statement : graph.takeDue(
           graph.toVerify, [](const Node &node) { return node.needsVerify; })) {
    leaveUpTo(statement);
    if (statement->isChunk() || !graph[*statement].op)
      graph[*statement].needsVerify = graph[*statement].isTouched = false;
    else
      enter(*statement);
  }
  leaveUpTo(nullptr);
}

static void markDependents(Graph &graph) {
  for (uint32_t id : std::exchange(graph.changedBranches, {}))
    if (const Statement *owner = graph.outline.statementWithId(id))
      owner->walk([&](const Statement &inner) {
        if (graph[inner].needsDominanceCheck)
          graph.markForVerify(inner);
      });
  for (StringAttr symbol : std::exchange(graph.changedSymbols, {})) {
    for (const Statement *definition : graph.symbols.lookup(symbol))
      graph.markForVerify(*definition);
    if (const Name *name =
            graph.outline.findName(("@" + symbol.getValue()).str()))
      for (const Statement *user : name->mentionedBy)
        graph.markForVerify(*user);
  }
}

/// Some verifiers look at an op's users, which only a verified op has. So each
/// such op starts from verified, as it does when it is new.
static void restoreUsers(Graph &graph) {
  // Restoring appends to the list.
  for (size_t next = 0; next < graph.toVerify.size(); ++next) {
    const Statement *statement =
        graph.outline.statementWithId(graph.toVerify[next]);
    const Node *node = statement ? &graph[*statement] : nullptr;
    if (node && node->op && !node->hasLocalVerifier &&
        node->standing != Standing::Verified)
      setStanding(graph, *statement, Standing::Verified);
  }
}

void verifyDue(Graph &graph) {
  restoreUsers(graph);
  llvm::SaveAndRestore isJudging(graph.isJudging, true);
  for (markDependents(graph); !graph.toVerify.empty(); markDependents(graph)) {
    Round(graph).run();
    graph.isFirstUpdate = false;
  }
  for (uint32_t id : std::exchange(graph.flipped, {}))
    graph.nodes[id].flips = 0;
}

} // namespace padlint
