#include "support/Execution.h"
#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/Transforms/DialectConversion.h"
#include "support/Inputs.h"
#include "support/interpreter/Interpreter.h"
#include <sstream>

using namespace mlir;
using llvm::Error;
using llvm::Expected;

namespace padlint::test {

static bool hasTosa(func::FuncOp function) {
  return function.walk([](tosa::TosaOp) { return WalkResult::interrupt(); })
      .wasInterrupted();
}

Error lowerTosa(func::FuncOp function) {
  MLIRContext *context = function.getContext();
  context->loadDialect<linalg::LinalgDialect, scf::SCFDialect>();
  TypeConverter types;
  tosa::populateTosaTypeConversion(types);
  RewritePatternSet patterns(context);
  tosa::populateTosaToLinalgNamedConversionPatterns(types, &patterns, {});
  tosa::populateTosaToLinalgConversionPatterns(types, &patterns);
  tosa::populateTosaToTensorConversionPatterns(types, &patterns);
  tosa::populateTosaToArithConversionPatterns(&patterns);
  tosa::populateTosaRescaleToArithConversionPatterns(&patterns, true);
  ConversionTarget target(*context);
  target.addIllegalDialect<tosa::TosaDialect>();
  target.addLegalOp<tosa::ConstShapeOp>();
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  // The passes that hold these patterns would call the folders of pads.
  return withDiagnostics([&] {
    return applyFullConversion(
        function, target, std::move(patterns),
        {.foldingMode = DialectConversionFoldingMode::Never});
  });
}

Expected<Executable> Executable::compile(StringRef text) {
  Expected<Module> module = stockParse(text);
  if (!module)
    return module.takeError();
  return Executable(std::move(*module));
}

std::map<StringRef, func::FuncOp> Executable::functions() const {
  std::map<StringRef, func::FuncOp> found;
  module.get().walk<WalkOrder::PreOrder>([&](func::FuncOp function) {
    if (!function.isExternal())
      found.emplace(function.getName(), function);
    return WalkResult::skip();
  });
  return found;
}

Expected<std::vector<Array>> Executable::run(StringRef name,
                                             ArrayRef<Array> arguments) const {
  func::FuncOp function = functions()[name];
  if (!function)
    return llvm::createStringError("there is no function @" + name);
  if (!hasTosa(function))
    return Interpreter().call(function.front(), arguments);
  OwningOpRef<func::FuncOp> lowered = function.clone();
  if (Error error = lowerTosa(*lowered))
    return std::move(error);
  return Interpreter().call(lowered->front(), arguments);
}

static bool refines(const Array &before, const Array &after) {
  return before.shape == after.shape &&
         llvm::all_of_zip(before.elements, after.elements,
                          [](Element was, Element is) {
                            return !was.isDefined() || was == is;
                          });
}

static Error differenceOf(ArrayRef<Array> before, ArrayRef<Array> after) {
  if (llvm::all_of_zip(before, after, refines))
    return Error::success();
  std::ostringstream out;
  out << "computes other bits";
  for (const Array &result : before)
    out << "\nbefore: " << result;
  for (const Array &result : after)
    out << "\nafter:  " << result;
  return llvm::createStringError(out.str());
}

Error Baseline::compare(func::FuncOp function, const Executable &other) {
  StringRef name = function.getName();
  if (!runs.contains(name)) {
    std::vector<Run> made;
    for (std::vector<Array> &arguments : inputsFor(function, text)) {
      Expected<std::vector<Array>> results = executable.run(name, arguments);
      if (!results)
        return llvm::createStringError(
            "does not run even before the change, so it needs ARGS, SIZES or "
            "NOEXEC: " +
            toString(results.takeError()));
      made.push_back({std::move(arguments), std::move(*results)});
    }
    runs[name] = std::move(made);
  }
  for (const Run &run : runs[name]) {
    Expected<std::vector<Array>> results = other.run(name, run.arguments);
    if (!results)
      return llvm::createStringError("no longer runs: " +
                                     toString(results.takeError()));
    if (Error error = differenceOf(run.results, *results))
      return error;
  }
  return Error::success();
}

Error Baseline::checkSameResults(const Executable &other) {
  auto changed = other.functions();
  for (auto [name, function] : executable.functions()) {
    if (changed[name] &&
        OperationEquivalence::isEquivalentTo(
            function, changed[name], OperationEquivalence::IgnoreLocations))
      continue;
    if (Error error = compare(function, other))
      return llvm::createStringError("@" + name + " " +
                                     toString(std::move(error)));
  }
  return Error::success();
}

Error checkSameResults(StringRef before, StringRef after) {
  Expected<Executable> first = Executable::compile(before);
  if (!first)
    return first.takeError();
  Expected<Executable> second = Executable::compile(after);
  if (!second)
    return second.takeError();
  return Baseline(std::move(*first), before).checkSameResults(*second);
}

} // namespace padlint::test
