#include "support/interpreter/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringMap.h"
#include <cmath>

using namespace mlir;

namespace padlint::test {

static unsigned widthOf(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

static APFloat floatOf(Type type, double number) {
  APFloat value(number);
  bool inexact = false;
  value.convert(cast<FloatType>(type).getFloatSemantics(),
                APFloat::rmNearestTiesToEven, &inexact);
  return value;
}

Element convertedTo(Type type, Element scalar) {
  if (!scalar.isDefined())
    return scalar;
  double number = scalar.number();
  if (type.isIntOrIndex())
    return Element::ofInteger(llvm::SignExtend64(
        scalar.kind == Element::Kind::Integer ? scalar.bits
                                              : static_cast<int64_t>(number),
        widthOf(type)));
  if (std::isnan(number))
    return Element::ofFloat(NAN);
  return Element::ofFloat(type.isF32()
                              ? static_cast<float>(number)
                              : floatOf(type, number).convertToDouble());
}

llvm::Expected<Array> arrayOf(Attribute constant) {
  auto scalarOf = [](Attribute element) {
    if (auto number = dyn_cast<FloatAttr>(element))
      return convertedTo(number.getType(),
                         Element::ofFloat(number.getValueAsDouble()));
    return Element::ofInteger(
        cast<IntegerAttr>(element).getValue().getSExtValue());
  };
  if (isa<FloatAttr, IntegerAttr>(constant))
    return Array{{}, {scalarOf(constant)}};
  auto dense = dyn_cast<DenseElementsAttr>(constant);
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat())
    return llvm::createStringError("cannot execute this kind of constant");
  Array array{Shape(dense.getType().getShape())};
  for (Attribute element : dense.getValues<Attribute>())
    array.elements.push_back(scalarOf(element));
  return array;
}

/// IEEE 754's maximum: a NaN wins, and 0.0 beats -0.0.
static double maximum(double a, double b) {
  if (std::isunordered(a, b))
    return NAN;
  return a > b || (a == b && !std::signbit(a)) ? a : b;
}

static double maximumNumber(double a, double b) {
  return maximum(std::isnan(a) ? b : a, std::isnan(b) ? a : b);
}

namespace {
/// The operands of one op, each in the three ways that an op can see it.
struct Operands {
  double a, b;
  int64_t i, j;
  uint64_t u, v;
  unsigned width;
};
} // namespace

using Formula = Element (*)(const Operands &);

static Element make(double number) { return Element::ofFloat(number); }
static Element make(std::integral auto number) {
  return Element::ofInteger(static_cast<int64_t>(number));
}

static const llvm::StringMap<Formula> &formulas() {
#define FORMULA(name, expression)                                              \
  {                                                                            \
    name, [](const Operands &x) { return make(expression); }                   \
  }
  static const llvm::StringMap<Formula> table = {
      FORMULA("arith.addf", x.a + x.b),
      FORMULA("arith.subf", x.a - x.b),
      FORMULA("arith.mulf", x.a * x.b),
      FORMULA("arith.divf", x.a / x.b),
      FORMULA("arith.remf", std::fmod(x.a, x.b)),
      FORMULA("arith.negf", -x.a),
      FORMULA("arith.maximumf", maximum(x.a, x.b)),
      FORMULA("arith.minimumf", -maximum(-x.a, -x.b)),
      FORMULA("arith.maxnumf", maximumNumber(x.a, x.b)),
      FORMULA("arith.minnumf", -maximumNumber(-x.a, -x.b)),
      FORMULA("arith.addi", x.u + x.v),
      FORMULA("arith.subi", x.u - x.v),
      FORMULA("arith.muli", x.u * x.v),
      FORMULA("arith.divsi", x.i / x.j),
      FORMULA("arith.remsi", x.i % x.j),
      FORMULA("arith.divui", x.u / x.v),
      FORMULA("arith.remui", x.u % x.v),
      FORMULA("arith.ceildivsi", llvm::divideCeilSigned(x.i, x.j)),
      FORMULA("arith.ceildivui", llvm::divideCeil(x.u, x.v)),
      FORMULA("arith.floordivsi", llvm::divideFloorSigned(x.i, x.j)),
      FORMULA("arith.maxsi", std::max(x.i, x.j)),
      FORMULA("arith.minsi", std::min(x.i, x.j)),
      FORMULA("arith.maxui", std::max(x.u, x.v)),
      FORMULA("arith.minui", std::min(x.u, x.v)),
      FORMULA("arith.andi", x.u & x.v),
      FORMULA("arith.ori", x.u | x.v),
      FORMULA("arith.xori", x.u ^ x.v),
      FORMULA("arith.shli", x.u << (x.v % x.width)),
      FORMULA("arith.shrsi", x.i >> (x.v % x.width)),
      FORMULA("arith.shrui", x.u >> (x.v % x.width)),
      FORMULA("arith.extf", x.a),
      FORMULA("arith.truncf", x.a),
      FORMULA("arith.fptosi", x.a),
      FORMULA("arith.fptoui", x.a),
      FORMULA("arith.extsi", x.i),
      FORMULA("arith.trunci", x.i),
      FORMULA("arith.sitofp", x.i),
      FORMULA("arith.index_cast", x.i),
      FORMULA("arith.extui", x.u),
      FORMULA("arith.uitofp", x.u),
      FORMULA("arith.index_castui", x.u),
      FORMULA("math.absi", std::abs(x.i)),
      FORMULA("math.absf", std::abs(x.a)),
      FORMULA("math.ceil", std::ceil(x.a)),
      FORMULA("math.floor", std::floor(x.a)),
      FORMULA("math.round", std::round(x.a)),
      FORMULA("math.roundeven", std::nearbyint(x.a)),
      FORMULA("math.copysign", std::copysign(x.a, x.b)),
      FORMULA("math.exp", std::exp(x.a)),
      FORMULA("math.exp2", std::exp2(x.a)),
      FORMULA("math.log", std::log(x.a)),
      FORMULA("math.powf", std::pow(x.a, x.b)),
      FORMULA("math.sqrt", std::sqrt(x.a)),
      FORMULA("math.rsqrt", 1 / std::sqrt(x.a)),
      FORMULA("math.sin", std::sin(x.a)),
      FORMULA("math.cos", std::cos(x.a)),
      FORMULA("math.tanh", std::tanh(x.a)),
      FORMULA("math.erf", std::erf(x.a)),
  };
#undef FORMULA
  return table;
}

static Operands operandsOf(Type type, Element first, Element last) {
  unsigned width = widthOf(type);
  auto mask = llvm::maskTrailingOnes<uint64_t>(width);
  return {first.number(),    last.number(),    first.bits, last.bits,
          first.bits & mask, last.bits & mask, width};
}

static bool dividesIntegers(Operation *op) {
  return isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp,
             arith::CeilDivSIOp, arith::CeilDivUIOp, arith::FloorDivSIOp>(op);
}

llvm::Expected<Element> computeScalar(Operation *op,
                                      ArrayRef<Element> operands) {
  if (isa<arith::SelectOp>(op) && operands[0].isDefined())
    return operands[operands[0].bits ? 1 : 2];
  if (dividesIntegers(op) && operands[1].bits == 0)
    return llvm::createStringError("division by zero");
  if (!llvm::all_of(operands, std::mem_fn(&Element::isDefined)))
    return Element();

  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  Operands x = operandsOf(from, operands.front(), operands.back());
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return convertedTo(to, make(arith::applyCmpPredicate(compare.getPredicate(),
                                                         APInt(x.width, x.u),
                                                         APInt(x.width, x.v))));
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    return convertedTo(
        to, make(arith::applyCmpPredicate(compare.getPredicate(), APFloat(x.a),
                                          APFloat(x.b))));
  if (Formula formula = formulas().lookup(op->getName().getStringRef()))
    return convertedTo(to, formula(x));
  return llvm::createStringError("cannot execute this op");
}

} // namespace padlint::test
