#include "rules/support/Retype.h"
#include "analysis/Reads.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace padlint {

void retypeThroughReturns(Rewriter &rewriter, Value value, Type type) {
  rewriter.retype(value, type);
  for (OpOperand *use : usesOf(value).known) {
    Operation *user = use->getOwner();
    auto function = dyn_cast_if_present<FunctionOpInterface>(
        user->hasTrait<OpTrait::ReturnLike>() ? parentOf(user) : nullptr);
    if (!function || use->getOperandNumber() >= function.getNumResults())
      continue;
    FunctionOpInterface draft = rewriter.update(function);
    SmallVector<Type> results(draft.getResultTypes());
    results[use->getOperandNumber()] = type;
    draft.setFunctionTypeAttr(
        TypeAttr::get(draft.cloneTypeWith(draft.getArgumentTypes(), results)));
  }
}

} // namespace padlint
