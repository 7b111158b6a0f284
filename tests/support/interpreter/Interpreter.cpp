#include "support/interpreter/Interpreter.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "support/interpreter/Scalars.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace padlint::test {

static constexpr int64_t mostElements = 1 << 24;

llvm::Expected<std::vector<Array>>
Interpreter::call(Block &body, ArrayRef<Array> arguments) {
  current = body.getParentOp();
  require(arguments.size() == body.getNumArguments(),
          "wrong number of arguments");
  Data inputs;
  for (auto [argument, type] : llvm::zip(arguments, body.getArgumentTypes())) {
    Array input = argument;
    require(input.elements.size() == allocate(input.shape).elements.size(),
            "an argument's elements do not fill its shape");
    if (hasFailed())
      break;
    for (Element &element : input.elements)
      element = convertedTo(getElementTypeOrSelf(type), element);
    inputs.push_back(isa<ShapedType>(type) ? Datum(input)
                                           : Datum(input.elements.front()));
  }
  std::vector<Array> results;
  for (const Datum &result : run(body, inputs))
    results.push_back(result.array ? *result.array
                                   : Array{{}, {result.scalar}});
  if (hasFailed())
    return llvm::createStringError(failure);
  return results;
}

Data Interpreter::run(Block &block, ArrayRef<Datum> arguments) {
  define(block.getArguments(), arguments);
  for (Operation &op : block.without_terminator())
    if (!hasFailed())
      execute(&op);
  return data(block.getTerminator()->getOperands());
}

Element Interpreter::runAt(Block &block, ArrayRef<int64_t> index) {
  return run(block, Data(llvm::map_to_vector(index,
                                             [](int64_t position) {
                                               return Datum(Element::ofInteger(
                                                   position));
                                             })))
      .front()
      .scalar;
}

void Interpreter::execute(Operation *op) {
  llvm::SaveAndRestore inside(current, op);
  require(executeScalarOp(*this, op) || executeTensorOp(*this, op) ||
              executeStructuredOp(*this, op) || executeControlOp(*this, op),
          "cannot execute this op");
}

Data Interpreter::data(ValueRange range) const {
  return llvm::map_to_vector<4>(range,
                                [&](Value value) { return datum(value); });
}

int64_t Interpreter::integer(OpFoldResult value) {
  if (auto constant = dyn_cast<Attribute>(value))
    return cast<IntegerAttr>(constant).getInt();
  Element scalar = datum(cast<Value>(value)).scalar;
  require(scalar.isDefined(), "an index or condition is undefined");
  return scalar.bits;
}

void Interpreter::define(Value value, Datum datum) {
  auto type = datum.array ? dyn_cast<ShapedType>(value.getType()) : nullptr;
  if (type && type.hasRank())
    require(
        succeeded(verifyCompatibleShape(type.getShape(), datum.array->shape)),
        "the shape at run time contradicts the type");
  values[value] = std::move(datum);
}

void Interpreter::define(ValueRange range, ArrayRef<Datum> data) {
  for (auto [value, datum] : llvm::zip(range, data))
    define(value, datum);
}

void Interpreter::require(bool condition, const Twine &problem) {
  if (!condition && !hasFailed())
    llvm::raw_string_ostream(failure)
        << current->getLoc() << ": " << current->getName() << ": " << problem;
}

Array Interpreter::allocate(ArrayRef<int64_t> shape, Element fill) {
  uint64_t count = 1;
  for (int64_t size : shape) {
    require(size >= 0, "a size is negative");
    count = llvm::SaturatingMultiply<uint64_t>(count, size);
  }
  require(count <= mostElements, "too many elements");
  return {Shape(shape), std::vector(hasFailed() ? 0 : count, fill)};
}

bool isInside(ArrayRef<int64_t> index, ArrayRef<int64_t> shape) {
  return llvm::all_of_zip(index, shape, [](int64_t position, int64_t size) {
    return 0 <= position && position < size;
  });
}

Element &Interpreter::at(Array &array, ArrayRef<int64_t> index) {
  require(isInside(index, array.shape), "out of bounds");
  if (hasFailed())
    return nowhere;
  int64_t offset = 0;
  for (auto [position, size] : llvm::zip(index, array.shape))
    offset = offset * size + position;
  return array.elements[offset];
}

int64_t Interpreter::evaluate(AffineExpr expr, ArrayRef<int64_t> dimensions,
                              ArrayRef<int64_t> symbols) {
  if (auto dimension = dyn_cast<AffineDimExpr>(expr))
    return dimensions[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols[symbol.getPosition()];
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  auto binary = cast<AffineBinaryOpExpr>(expr);
  int64_t left = evaluate(binary.getLHS(), dimensions, symbols);
  int64_t right = evaluate(binary.getRHS(), dimensions, symbols);
  if (expr.getKind() == AffineExprKind::Add)
    return left + right;
  if (expr.getKind() == AffineExprKind::Mul)
    return left * right;
  require(right > 0, "an affine divisor is not positive");
  if (hasFailed())
    return 0;
  if (expr.getKind() == AffineExprKind::Mod)
    return llvm::mod(left, right);
  return expr.getKind() == AffineExprKind::CeilDiv
             ? llvm::divideCeilSigned(left, right)
             : llvm::divideFloorSigned(left, right);
}

Index Interpreter::apply(AffineMap map, ArrayRef<int64_t> operands) {
  return llvm::map_to_vector<6>(map.getResults(), [&](AffineExpr expr) {
    return evaluate(expr, operands, operands.drop_front(map.getNumDims()));
  });
}

void Interpreter::forEachIndex(ArrayRef<int64_t> shape,
                               function_ref<void(const Index &)> visit) {
  Index index(shape.size(), 0);
  for (bool more = isInside(index, shape); more && !hasFailed();) {
    visit(index);
    more = false;
    for (size_t d = shape.size(); !more && d-- > 0;) {
      more = ++index[d] < shape[d];
      if (!more)
        index[d] = 0;
    }
  }
}

} // namespace padlint::test
