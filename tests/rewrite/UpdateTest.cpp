// Changes to ops that stay.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "rewrite/Scene.h"
#include <gmock/gmock.h>

using namespace mlir;

namespace padlint::test {
namespace {

/// Pads by one less at the end, and tells the users.
void shrink(Rewriter &rewriter, Operation *op, Scene scene) {
  auto pad = cast<tensor::PadOp>(op);
  rewriter.update(pad).setStaticHigh({1});
  rewriter.retype(pad, scene.type("tensor<6xf32>"));
}

TestFix setAttribute(StringRef name, StringRef value) {
  return [=](Rewriter &rewriter, Operation *op, Scene scene) {
    if (value.empty())
      rewriter.update(op)->removeAttr(name);
    else
      rewriter.update(op)->setAttr(name, scene.attribute(value));
  };
}

constexpr StringLiteral paddedFunction = R"(!small = tensor<4 x f32>
func.func @f(%x: !small, %v: f32, %n: index) -> f32 {
  %p = tensor.pad %x   low[ 0x1 ] // low
                       high[2] {
  ^body(%i: index loc("i")): // label
    tensor.yield %v : f32
  } {z, a = 1.0} : !small to tensor<7xf32> loc("p")
  %e = tensor.extract %p[%n] : tensor<7xf32>
  return %e : f32
}
)";

TEST(Update, EditsOnlyTheAtomsThatDiffer) {
  EXPECT_EQ(fixed(paddedFunction, "tensor.pad", shrink),
            with(with(paddedFunction, "high[2]", "high[1]"), "7xf32", "6xf32"));
}

TEST(Update, ReadsAliasesByTheirValueAndWritesThemToo) {
  std::string text = "!long = tensor<7xf32>\n!short = tensor<6xf32>\n" +
                     with(paddedFunction, "tensor<7xf32>", "!long");
  EXPECT_EQ(fixed(text, "tensor.pad", shrink),
            with(with(text, "high[2]", "high[1]"), " !long", " !short"));
}

TEST(Update, WorksOnAnOpThatTheVerifierRejects) {
  std::string text = with(paddedFunction, "high[2]", "high[1]");
  EXPECT_EQ(fixed(text, "tensor.pad", shrink), with(text, "7xf32", "6xf32"));
}

TEST(Update, RetypesNothingThatOpaqueTextMentions) {
  EXPECT_EQ(fixed(with(paddedFunction, "  return", "  acme.use %p\n  return"),
                  "tensor.pad", shrink),
            refused);
}

TEST(Update, GoesByTheNamesInADictionary) {
  for (auto [name, value, result] : {std::tuple("a", "2.5", "{z, a = 2.5}"),
                                     {"a", "", "{z}"},
                                     {"z", "", "{a = 1.0}"},
                                     {"m", "true", "{z, a = 1.0, m = true}"}})
    EXPECT_EQ(fixed(paddedFunction, "tensor.pad", setAttribute(name, value)),
              with(paddedFunction, "{z, a = 1.0}", result));
}

TEST(Update, WritesOutADefaultValueThatThePrinterWouldDrop) {
  constexpr StringLiteral text =
      R"(func.func @f(%x: tensor<4xf32>, %n: index, %v: f32) {
  %r = vector.transfer_read %x[%n], %v {in_bounds = [true]} : tensor<4xf32>, vector<8xf32>
  return
}
)";
  EXPECT_EQ(fixed(text, "%r", setAttribute("in_bounds", "[false]")),
            with(text, "true", "false"));
}

TEST(Update, AddsAndDropsKeywords) {
  std::string kept = with(paddedFunction, "pad %x", "pad %x nofold");
  EXPECT_EQ(fixed(paddedFunction, "tensor.pad", setAttribute("nofold", "unit")),
            kept);
  EXPECT_EQ(fixed(kept, "tensor.pad", setAttribute("nofold", "")),
            paddedFunction);
}

TEST(Update, KeepsACommentInsideWhatItDrops) {
  EXPECT_EQ(fixed(with(paddedFunction, "pad %x", "pad %x // why\n nofold"),
                  "tensor.pad", setAttribute("nofold", "")),
            with(paddedFunction, "  %p =", "  // why\n  %p ="));
}

TEST(Update, AddsAndDropsOperandsInGenericForm) {
  constexpr StringLiteral dynamic =
      R"(func.func @f(%x: tensor<?xf32>, %v: f32) {
  %c2 = arith.constant 2 : index
  %p = "tensor.pad"(%x, %c2) <{static_low = array<i64: 0>, static_high = array<i64: -9223372036854775808>, operandSegmentSizes = array<i32: 1, 0, 1>}> ({
  ^bb0(%i: index):
    "tensor.yield"(%v) : (f32) -> ()
  }) : (tensor<?xf32>, index) -> tensor<?xf32>
  return
}
)";
  std::string literal = with(dynamic, "  %c2 = arith.constant 2 : index\n", "");
  for (auto [from, to] : {std::pair(", %c2", ""),
                          {", index", ""},
                          {"-9223372036854775808", "2"},
                          {"1, 0, 1", "1, 0, 0"}})
    literal = with(literal, from, to);
  auto toLiteral = [](Rewriter &rewriter, Operation *op, Scene) {
    auto pad = rewriter.update(cast<tensor::PadOp>(op));
    pad.setStaticHigh({2});
    pad.getHighMutable().clear();
  };
  auto toOperand = [](Rewriter &rewriter, Operation *op, Scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    auto pad = rewriter.update(cast<tensor::PadOp>(op));
    pad.setStaticHigh({ShapedType::kDynamic});
    pad.getHighMutable().assign(arith::ConstantIndexOp::create(builder, 2));
  };
  EXPECT_EQ(fixed(dynamic, "tensor.pad", toLiteral), literal);
  EXPECT_EQ(fixed(literal, "tensor.pad", toOperand),
            with(dynamic, "arith.constant 2 : index",
                 R"("arith.constant"() <{value = 2 : index}> : () -> index)"));
}

TEST(Update, ChangesASignature) {
  auto widen = [](Rewriter &rewriter, Operation *op, Scene scene) {
    auto function = rewriter.update(cast<func::FuncOp>(op));
    function.setType(
        cast<FunctionType>(scene.type("(i1, tensor<?xf32>) -> tensor<?xf32>")));
    rewriter.retype(scene.value("%x"), scene.type("tensor<?xf32>"));
  };
  for (
      StringRef text :
      {R"(func.func public @f(%flag : i1 {a.b} loc("f"),
    %x : tensor<4xf32>) // in
    -> (tensor<4xf32>) {
  return %x : tensor<4xf32>
})",
       R"("func.func"() <{sym_name = "f", function_type = (i1, tensor<4xf32>) -> tensor<4xf32>}> ({
^bb0(%flag: i1, %x: tensor<4xf32>):
  "func.return"(%x) : (tensor<4xf32>) -> ()
}) : () -> ())"})
    EXPECT_EQ(fixed(text, "func.func", widen), with(text, "<4x", "<?x"));
}

TEST(Update, FindsPropertiesAmongTheAttributesOfOldGenericForm) {
  constexpr StringLiteral text = R"(func.func @f(%x: tensor<4xf32>, %v: f32) {
  %p = "tensor.pad"(%x) ({
  ^bb0(%i: index):
    // inside
    tensor.yield %v : f32
  }) {static_low = array<i64: 1>, static_high = array<i64: 2>, operandSegmentSizes = array<i32: 1, 0, 0>} : (tensor<4xf32>) -> tensor<7xf32>
  return
}
)";
  EXPECT_EQ(fixed(text, "tensor.pad", shrink),
            with(with(text, "i64: 2", "i64: 1"), "7xf32", "6xf32"));
}

TEST(Update, ChangesAnOpInsideAnotherThatChanges) {
  auto change = [](Rewriter &rewriter, Operation *op, Scene scene) {
    shrink(rewriter, op, scene);
    ImplicitLocOpBuilder builder = rewriter.before(op);
    rewriter.update(scene.op("tensor.yield"))
        ->setOperand(0, arith::NegFOp::create(builder, scene.value("%v")));
  };
  EXPECT_EQ(fixed(paddedFunction, "tensor.pad", change),
            with(with(fixed(paddedFunction, "tensor.pad", shrink), "yield %v",
                      "yield %negf"),
                 "  %p =", "  %negf = arith.negf %v : f32 loc(\"p\")\n  %p ="));
}

} // namespace
} // namespace padlint::test
