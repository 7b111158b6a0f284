// New, erased and moved ops.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "rewrite/Scene.h"
#include <gmock/gmock.h>

using namespace mlir;
using testing::ElementsAre;
using testing::HasSubstr;

namespace padlint::test {
namespace {

void useFirstOperand(Rewriter &rewriter, Operation *op, Scene) {
  rewriter.replace(op, op->getOperand(0));
}

/// Replaces the op by its first operand times the constant.
TestFix scaleBy(StringRef constant) {
  return [=](Rewriter &rewriter, Operation *op, Scene scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    Value factor = arith::ConstantOp::create(
        builder, cast<TypedAttr>(scene.attribute(constant)));
    Value product = arith::MulFOp::create(builder, op->getOperand(0), factor);
    rewriter.replace(op, product);
  };
}

TestFix moveBefore(StringRef anchor) {
  return [=](Rewriter &rewriter, Operation *op, Scene scene) {
    rewriter.moveBefore(op, scene.op(anchor));
  };
}

constexpr StringLiteral negation = R"(func.func @f(%x: f32) -> f32 {
  // above
  %y = arith.negf %x : f32 // beside
  return %y : f32
}
)";

constexpr StringLiteral scaled = R"(func.func @f(%x: f32) -> f32 {
  // above
  %one = arith.constant 1.0 : f32
  %y = arith.mulf %x, %one : f32 // beside
  return %y : f32
}
)";

TEST(NewOps, TakeOverTheNameAndTheComments) {
  EXPECT_EQ(fixed(negation, "negf", scaleBy("1.0 : f32")), scaled);
}

TEST(NewOps, FollowTheFilesConventions) {
  for (auto [from, to] : {std::pair("\n", "\r\n"),
                          {"\n", "\r"},
                          {"  ", "\t"},
                          {"func.func", "\xEF\xBB\xBF"
                                        "func.func"},
                          {"above", "\xFF\xC3 日本"},
                          {"}\n", "}"}})
    EXPECT_EQ(fixed(with(negation, from, to), "negf", scaleBy("1.0 : f32")),
              with(scaled, from, to));
}

TEST(NewOps, TakeTheFormAndLocationOfTheAnchor) {
  EXPECT_THAT(fixed(with(negation, "arith.negf %x : f32",
                         R"("arith.negf"(%x) : (f32) -> f32 loc("a":1:2))"),
                    "negf", scaleBy("1.0 : f32")),
              HasSubstr(R"(
  %one = "arith.constant"() <{value = 1.0 : f32}> : () -> f32 loc("a":1:2)
  %y = "arith.mulf"(%x, %one) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc("a":1:2) // beside
)"));
}

TEST(NewOps, SpellNumbersBriefly) {
  for (std::string number : {"0.01", "-0.0", "1.5e+30", "123456.7", "1.0e-07",
                             "0xFF800000", "-3.4028235e+38"})
    EXPECT_THAT(fixed(negation, "negf", scaleBy(number + " : f32")),
                HasSubstr("arith.constant " + number + " : f32\n"));
}

TEST(NewOps, AvoidEveryNameInTheFunctionButNotInOthers) {
  std::string text = with(negation, "  return",
                          "  %one = arith.negf %x : f32\n"
                          "  acme.use %one_1\n  return") +
                     "func.func @g(%one_2: f32) {\n  return\n}\n";
  EXPECT_THAT(fixed(text, "negf", scaleBy("1.0 : f32")),
              HasSubstr("%y = arith.mulf %x, %one_2 :"));
}

TEST(NewOps, ReuseOnlyConstantsThatAreInScope) {
  constexpr StringLiteral text = R"(func.func @f(%x: f32) -> f32 {
  %minus = arith.constant -0.0 : f32
  %a = arith.negf %x : f32
  %plus = arith.constant 0.000000e+00 : f32
  %b = scf.execute_region -> f32 {
    %c = arith.negf %a : f32
    scf.yield %c : f32
  }
  acme.isolated {
    %d = arith.negf %x : f32
  }
  return %b : f32
}
)";
  EXPECT_THAT(fixedEach(text, {"%a =", "%c =", "%d ="}, scaleBy("0.0 : f32")),
              ElementsAre(HasSubstr("%a = arith.mulf %x, %zero :"),
                          with(text, "negf %a", "mulf %a, %plus"),
                          HasSubstr("%d = arith.mulf %x, %zero :")));
}

TEST(NewOps, UseAliasesAndIndentTheirRegions) {
  constexpr StringLiteral text = R"(!big = tensor<6xf32>
func.func @f(%x: tensor<4xf32>, %v: f32) -> !big {
    %y = tensor.empty() : !big
    return %y : !big
}
!late = tensor<4xf32>
)";
  auto pad = [](Rewriter &rewriter, Operation *op, Scene scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    OpFoldResult one = builder.getIndexAttr(1);
    arith::ConstantIndexOp::create(builder, 7); // Nothing uses it.
    rewriter.replace(op,
                     tensor::PadOp::create(builder, Type(), scene.value("%x"),
                                           one, one, scene.value("%v"))
                         .getResult());
  };
  EXPECT_EQ(fixed(text, "empty", pad), with(text, "tensor.empty() : !big",
                                            R"(tensor.pad %x low[1] high[1] {
    ^bb0(%i: index):
        tensor.yield %v : f32
    } : tensor<4xf32> to !big)"));
}

TEST(NewOps, ShareArgumentNamesWithRegionsThatCannotSeeThem) {
  constexpr StringLiteral text = R"(func.func @f(%x: tensor<?xf32>, %v: f32) {
  %a = tensor.cast %x : tensor<?xf32> to tensor<?xf32>
  affine.for %i = 0 to 2 {
    %b = tensor.cast %x : tensor<?xf32> to tensor<?xf32>
  }
  return
}
)";
  auto padTwice = [](Rewriter &rewriter, Operation *op, Scene scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    OpFoldResult one = builder.getIndexAttr(1);
    Value padded = op->getOperand(0);
    for (int count = 0; count < 2; ++count)
      padded = tensor::PadOp::create(builder, Type(), padded, one, one,
                                     scene.value("%v"));
    rewriter.replace(op, padded);
  };
  std::vector<std::string> results = fixedEach(text, {"%a", "%b"}, padTwice);
  EXPECT_EQ(StringRef(results[0]).count("^bb0(%i: index)"), 2U);
  EXPECT_THAT(results[1], HasSubstr("^bb0(%i_1: index)"));
}

TEST(NewOps, GoAfterAnOpAndItsComment) {
  auto negateAgain = [](Rewriter &rewriter, Operation *op, Scene) {
    ImplicitLocOpBuilder builder = rewriter.after(op);
    Value again = arith::NegFOp::create(builder, op->getResult(0));
    rewriter.replaceUses(op->getResult(0), rewriter.name(again, "again"));
  };
  EXPECT_EQ(fixed(negation, "negf", negateAgain),
            with(negation, "return %y",
                 "%again = arith.negf %y : f32\n  return %again"));
}

TEST(NewOps, WorkOnOneLine) {
  EXPECT_EQ(fixed("func.func @f(%x: f32) -> f32 { %y = arith.negf %x : f32 "
                  "%z = arith.negf %y : f32 return %z : f32 }",
                  "negf", scaleBy("1.0 : f32")),
            "func.func @f(%x: f32) -> f32 { %one = arith.constant 1.0 : f32 "
            "%y = arith.mulf %x, %one : f32 %z = arith.negf %y : f32 "
            "return %z : f32 }");
}

constexpr StringLiteral padded =
    R"(func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index // dies

  %p = tensor.pad %x low[%c0] high[0] { // first
  ^bb0(%n: index):
    // second
    %v = arith.constant 0.50 : f32 // third
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<4xf32>

  return %p : tensor<4xf32>
}
)";

TEST(Erasing, KeepsCommentsAndSweepsDeadProducers) {
  EXPECT_EQ(fixed(padded, "tensor.pad", useFirstOperand),
            R"(func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {
  // dies

  // first
  // second
  // third

  return %x : tensor<4xf32>
}
)");
}

TEST(Erasing, LeavesNoBlankLinesAndSparesWhatWasDeadOrHasEffects) {
  constexpr StringLiteral text = R"(func.func private @g() -> f32
func.func @f(%x: f32) -> f32 {
  %unused = arith.negf %x : f32
  %called = call @g() : () -> f32

  %a = arith.negf %called : f32
  %b = arith.addf %a, %a : f32
  %y = arith.addf %x, %b : f32

  return %y : f32
}
)";
  EXPECT_THAT(fixed(text, "%y =", useFirstOperand), HasSubstr(R"(
  %unused = arith.negf %x : f32
  %called = call @g() : () -> f32

  return %x : f32
)"));
}

TEST(Erasing, NeverTakesAlongAnotherOpOfTheLine) {
  constexpr StringLiteral text = R"(func.func @f(%x: f32) {
  %y = arith.negf %x : f32 vector.print %x : f32
  return
}
)";
  EXPECT_THAT(fixed(text, "negf", useFirstOperand),
              testing::AnyOf(refused.str(), HasSubstr("vector.print %x")));
}

TEST(Erasing, SwapsOneResultOfAGroup) {
  constexpr StringLiteral text = R"(func.func @f(%x: i32) -> (i32, i32) {
  %r:2 = arith.mului_extended %x, %x : i32
  return %r#1, %r : i32, i32
}
)";
  auto swap = [](Rewriter &rewriter, Operation *op, Scene) {
    rewriter.replaceUses(op->getResult(0), op->getResult(1));
  };
  EXPECT_EQ(fixed(text, "mului", swap), with(text, "%r :", "%r#1 :"));
}

TEST(Heirs, KeepTheTextOfTheRegions) {
  auto generate = [](Rewriter &rewriter, Operation *op, Scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    auto heir = tensor::GenerateOp::create(builder, op->getResult(0).getType(),
                                           ValueRange());
    IRMapping mapping;
    op->getRegion(0).cloneInto(&heir.getBody(), mapping);
    rewriter.inheritRegions(heir, op);
    rewriter.replace(op, heir.getResult());
  };
  EXPECT_THAT(fixed(padded, "tensor.pad", generate), HasSubstr(R"(

  %p = tensor.generate { // first
  ^bb0(%n: index):
    // second
    %v = arith.constant 0.50 : f32 // third
    tensor.yield %v : f32
  } : tensor<4xf32>

)"));
}

TEST(Heirs, MayStandInsideAnotherNewOp) {
  auto wrap = [](Rewriter &rewriter, Operation *op, Scene) {
    ImplicitLocOpBuilder builder = rewriter.before(op);
    auto wrapper = scf::ExecuteRegionOp::create(builder, op->getResultTypes());
    builder.createBlock(&wrapper.getRegion());
    Operation *heir = builder.clone(*op);
    scf::YieldOp::create(builder, heir->getResults());
    rewriter.inheritRegions(heir, op);
    rewriter.replace(op, wrapper.getResults());
  };
  for (StringRef lineEnd : {"\n", "\r\n"})
    EXPECT_THAT(fixed(with(padded, "\n", lineEnd), "tensor.pad", wrap),
                HasSubstr(with(R"(

  %p = scf.execute_region -> tensor<4xf32> {
    %padded = tensor.pad %x low[%c0] high[0] { // first
    ^bb0(%n: index):
      // second
      %v = arith.constant 0.50 : f32 // third
      tensor.yield %v : f32
    } : tensor<4xf32> to tensor<4xf32>
    scf.yield %padded : tensor<4xf32>
  }
)",
                               "\n", lineEnd)));
}

TEST(Moving, TakesCommentsAlong) {
  constexpr StringLiteral lines = R"(    // second
    %v = arith.constant 0.50 : f32 // third
)";
  EXPECT_EQ(fixed(padded, "%v =", moveBefore("tensor.pad")),
            with(with(padded, lines, ""),
                 "  %p =", with(lines, "    ", "  ") + "  %p ="));
}

TEST(Moving, RenamesOnlyOnAClashAndCarriesInnerEdits) {
  constexpr StringLiteral text = R"(func.func @f(%x: f32) {
  scf.execute_region {
    // stays with it
    %a = scf.execute_region -> f32 {
      %t = arith.negf %x : f32
      scf.yield %t : f32
    }
    vector.print %a : f32
    scf.yield
  }
  %t = arith.negf %x : f32
  return
}
)";
  auto hoist = [](Rewriter &rewriter, Operation *op, Scene scene) {
    rewriter.moveBefore(scene.op("%t ="), scene.op("scf.execute_region"));
    rewriter.moveBefore(op, scene.op("scf.execute_region"));
  };
  EXPECT_EQ(fixed(text, "%a =", hoist), R"(func.func @f(%x: f32) {
  %t_1 = arith.negf %x : f32
  // stays with it
  %a = scf.execute_region -> f32 {
    scf.yield %t_1 : f32
  }
  scf.execute_region {
    vector.print %a : f32
    scf.yield
  }
  %t = arith.negf %x : f32
  return
}
)");
}

TEST(OpaqueText, IsEditedOnlyWhereThatIsCertain) {
  auto withUser = [](StringRef user) {
    return with(negation, "  return", ("  " + user + "\n  return").str());
  };
  EXPECT_THAT(fixed(withUser("acme.use %y"), "negf", useFirstOperand),
              HasSubstr("acme.use %x\n"));
  EXPECT_THAT(fixed(withUser("acme.launch %y {\n    acme.stop\n  }"), "negf",
                    useFirstOperand),
              HasSubstr("acme.launch %x {"));
  std::string launch = withUser("acme.launch %y {\n    acme.stop %x\n  }");
  EXPECT_EQ(fixed(launch, "negf", useFirstOperand), refused);
  EXPECT_THAT(fixed(launch, "negf", scaleBy("1.0 : f32")),
              HasSubstr("%y = arith.mulf"));
  auto erase = [](Rewriter &rewriter, Operation *op, Scene) {
    rewriter.erase(op);
  };
  EXPECT_EQ(fixed(with(withUser("acme.use %y"), "return %y", "return %x"),
                  "negf", erase),
            refused);
  EXPECT_THAT(fixed(with(padded, "  return", "  acme.use %c0\n  return"),
                    "tensor.pad", useFirstOperand),
              HasSubstr("%c0 = arith.constant"));
}

TEST(Checking, RefusesWhatBringsAnErrorButNotWhatLeavesOne) {
  EXPECT_EQ(fixed(negation, "negf", scaleBy("1.0 : f64")), refused);
  EXPECT_EQ(fixed(negation, "return", moveBefore("negf")), refused);
  constexpr StringLiteral broken = "func.func @g() {\n  return %no : f32\n}\n";
  EXPECT_EQ(fixed((negation + broken).str(), "negf", scaleBy("1.0 : f32")),
            (scaled + broken).str());
}

TEST(Checking, FindsTheBadFixesAmongMany) {
  constexpr StringLiteral text = R"(func.func @f(%x: f32, %w: f64) {
  %a = arith.negf %x : f32
  %b = arith.negf %w : f64
  %c = arith.negf %x : f32
  %d = arith.negf %x : f32
  %e = arith.negf %w : f64
  return
}
)";
  auto good = HasSubstr("arith.mulf %x, %one :");
  EXPECT_THAT(
      fixedEach(text, {"%a =", "%b =", "%c =", "%d =", "%e =", "%a ="},
                scaleBy("1.0 : f32")),
      ElementsAre(good, refused.str(), good, good, refused.str(), good));
}

TEST(Checking, SurvivesAFixThatGivesUpOrCrashes) {
  auto misbehave = [](Rewriter &rewriter, Operation *op, Scene scene) {
    scaleBy("1.0 : f32")(rewriter, op, scene);
    if (op == scene.op("%a ="))
      rewriter.abandon();
    if (op == scene.op("%b ="))
      LLVM_BUILTIN_TRAP;
  };
  std::string text =
      with(negation, "  // above",
           "  %a = arith.negf %x : f32\n  %b = arith.negf %x : f32");
  EXPECT_THAT(
      fixedEach(text, {"%a =", "%b =", "%y ="}, misbehave),
      ElementsAre(refused.str(), refused.str(), HasSubstr("%y = arith.mulf")));
}

TEST(Weights, AreNeverPrintedAgain) {
  std::string text = "func.func @f() {\n  %w = arith.constant dense<\"0x" +
                     std::string(8192, '1') +
                     "\"> : tensor<1024xf32>\n  return\n}\n";
  auto copy = [](Rewriter &rewriter, Operation *op, Scene) {
    rewriter.replace(op, rewriter.before(op).clone(*op)->getResults());
  };
  EXPECT_EQ(fixed(text, "%w", copy), refused);
  auto mark = [](Rewriter &rewriter, Operation *op, Scene scene) {
    rewriter.update(op)->setAttr("marked", scene.attribute("unit"));
  };
  EXPECT_EQ(fixed(text, "%w", mark), with(text, " dense<", " {marked} dense<"));
}

} // namespace
} // namespace padlint::test
