#include "lint/FixAll.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "rewrite/Scene.h"
#include "support/FixJudge.h"
#include "llvm/Support/FormatVariadic.h"
#include <gmock/gmock.h>

using namespace mlir;
using testing::HasSubstr;
using testing::Not;

namespace padlint::test {
namespace {

/// `%p<index>`, which pads a tensor of any size by `amount` with `%zero`.
std::string pad(unsigned index, StringRef source, StringRef amount,
                StringRef region = "") {
  return llvm::formatv(R"(  %p{0} = tensor.pad {1} low[0] high[{2}] {{
  ^bb0(%i: index):
{3}    tensor.yield {4} : f32
  } : tensor<?xf32> to tensor<?xf32>
)",
                       index, source, amount, region,
                       region.empty() ? "%zero" : "%cst");
}

std::string previous(unsigned index) {
  return index == 0 ? "%x" : "%p" + std::to_string(index - 1);
}

/// A function of `count` links that returns the last.
std::string chain(unsigned count,
                  llvm::function_ref<std::string(unsigned)> link) {
  std::string text = "func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
                     "  %zero = arith.constant 0.0 : f32\n";
  for (unsigned index : llvm::seq(count))
    text += link(index);
  return text + "  return " + previous(count) + " : tensor<?xf32>\n}\n";
}

std::string noops(unsigned count) {
  return chain(count,
               [](unsigned index) { return pad(index, previous(index), "0"); });
}

struct Outcome {
  std::string text;
  FixAllResult result;
  /// How often a fixable finding was looked at, over all rounds.
  unsigned visits = 0;
};

Outcome fixAllOf(StringRef text, StringRef rule, FixAllOptions options = {}) {
  Document document(Buffer(text.str()), optionsFor(findRule(rule)));
  Outcome outcome;
  if (!options.wanted)
    options.wanted = [&](const Finding &) { return ++outcome.visits; };
  outcome.result = fixAll(document, options);
  outcome.text = applyEdits(text, outcome.result.edits);
  EXPECT_EQ(document.text(), options.dryRun ? text : outcome.text);
  EXPECT_EQ(FixJudge(text).faultOf(outcome.text, Safety::Safe), "");
  return outcome;
}

TEST(FixAll, SweepsWhatOnlyAllFixesTogetherLeaveDead) {
  EXPECT_EQ(fixAllOf(noops(5), "pad-noop").text,
            "func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {\n"
            "  return %x : tensor<?xf32>\n}\n");
}

TEST(FixAll, NeedsNoRoundForEachLinkOfAChain) {
  constexpr unsigned count = 200;
  auto growing = [](unsigned index) {
    return pad(index, previous(index), "1");
  };
  auto alike = [](unsigned index) { return pad(index, "%x", "1"); };
  for (const auto &[rule, text] : {std::pair("pad-noop", noops(count)),
                                   {"merge-pads", chain(count, growing)},
                                   {"duplicate-pad", chain(count, alike)}}) {
    Outcome outcome = fixAllOf(text, rule);
    EXPECT_LE(StringRef(outcome.text).count("tensor.pad"), 1U) << rule;
    EXPECT_LT(outcome.visits, 5 * count) << rule;
  }
}

TEST(FixAll, GivesEachFixOfABatchItsOwnNames) {
  Outcome outcome =
      fixAllOf(chain(3,
                     [](unsigned index) {
                       return pad(index, previous(index), "1",
                                  "    %cst = arith.constant 2.0 : f32\n");
                     }),
               "pad-value-in-region");
  EXPECT_EQ(outcome.result.fixCount, 3U);
  EXPECT_EQ(outcome.visits, 3U);
}

TEST(FixAll, WritesOnceAConstantThatSeveralFixesNeed) {
  Outcome outcome =
      fixAllOf(chain(3,
                     [](unsigned index) {
                       return with(R"(
  %fN = linalg.fill ins(%zero : f32) outs(%x : tensor<?xf32>) -> tensor<?xf32>
)",
                                   "N", std::to_string(index)) +
                              pad(index, "%f" + std::to_string(index), "1");
                     }),
               "pad-of-fill");
  EXPECT_EQ(outcome.visits, 3U);
  EXPECT_EQ(StringRef(outcome.text).count("arith.constant 0 : index"), 1U);
}

TEST(FixAll, MovesOnceWhatSeveralFixesMove) {
  std::string text = "func.func @f(%x: tensor<?xf32>) {\n"
                     "  affine.for %k = 0 to 2 {\n"
                     "  %zero = arith.constant 0.0 : f32\n" +
                     pad(0, "%x", "1") + pad(1, "%x", "2") +
                     "  }\n  return\n}\n";
  Outcome outcome = fixAllOf(text, "hoist-invariant-pad");
  EXPECT_EQ(outcome.visits, 2U);
  EXPECT_THAT(outcome.text, HasSubstr("0 to 2 {\n  }"));
}

TEST(FixAll, ReturnsSmallEditsAndCanLeaveTheTextAlone) {
  std::string filler = "// " + std::string(1000, '.') + "\n";
  std::string text = noops(4) + filler + with(noops(4), "@f", "@g");
  Outcome outcome = fixAllOf(text, "pad-noop", {.dryRun = true});
  EXPECT_THAT(outcome.text, Not(HasSubstr("tensor.pad")));
  for (const Edit &edit : outcome.result.edits)
    EXPECT_LT(edit.range.size(), filler.size());
}

TEST(FixAll, TakesOnlyWhatIsWantedAndStopsWhenCancelled) {
  std::string text = noops(2);
  auto none = [](const Finding &) { return false; };
  EXPECT_EQ(fixAllOf(text, "pad-noop", {.wanted = none}).text, text);
  EXPECT_EQ(
      fixAllOf(text, "pad-noop", {.isCancelled = [] { return true; }}).text,
      text);
}

TEST(FixAll, CountsSafeFixesAsUnsafeInALitTest) {
  std::string text = "// RUN: mlir-opt %s\n" + noops(1);
  EXPECT_EQ(fixAllOf(text, "pad-noop").text, text);
  EXPECT_THAT(fixAllOf(text, "pad-noop", {.allowUnsafe = true}).text,
              Not(HasSubstr("tensor.pad")));
}

/// Runs fix-all with one more rule, which has a fix for every `arith.addi`, and
/// exits with the number of fixes. It needs a process of its own.
template <void (*Fix)(Rewriter &, arith::AddIOp)>
void exitWithFixCount() {
  static constexpr Rule rule = {
      .id = "endless",
      .severity = Severity::Hint,
      .summary = "",
      .explanation = "",
      .anchors = anyOf<arith::AddIOp>,
      .check = [](Operation *op, Report &report) {
        report.add(op, "").fix("", Safety::Safe, [op](Rewriter &rewriter) {
          Fix(rewriter, cast<arith::AddIOp>(op));
        });
      }};
  RegisterRule registration(rule);
  Document document(Buffer(R"(func.func @f(%x: i32, %y: i32, %z: i64, %w: i64) {
  %a = arith.addi %x, %y : i32
  %b = arith.addi %z, %w : i64
  return
})"));
  std::_Exit(static_cast<int>(std::min(fixAll(document).fixCount, 99U)));
}

void swapOperands(Rewriter &rewriter, arith::AddIOp op) {
  rewriter.update(op)->setOperands({op.getRhs(), op.getLhs()});
}

void grow(Rewriter &rewriter, arith::AddIOp op) {
  ImplicitLocOpBuilder builder = rewriter.before(op);
  rewriter.update(op).getLhsMutable().assign(
      arith::MulIOp::create(builder, op.getLhs(), op.getRhs()));
}

/// Sound on `%a` alone.
void replaceByI32(Rewriter &rewriter, arith::AddIOp op) {
  ImplicitLocOpBuilder builder = rewriter.before(op);
  mlir::Value one = arith::ConstantIntOp::create(builder, 1, 32);
  rewriter.replace(
      op, arith::MulIOp::create(builder, op.getLhs(), one).getResult());
}

TEST(FixAllDeathTest, EndsWhateverTheRulesDo) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(exitWithFixCount<swapOperands>(), testing::ExitedWithCode(4), "");
  EXPECT_EXIT(exitWithFixCount<grow>(), testing::ExitedWithCode(96), "");
  EXPECT_EXIT(exitWithFixCount<replaceByI32>(), testing::ExitedWithCode(1), "");
}

} // namespace
} // namespace padlint::test
