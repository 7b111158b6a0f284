// The checks on whole networks.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "support/Files.h"
#include "support/FixJudge.h"
#include "support/Stock.h"
#include <gmock/gmock.h>

using namespace mlir;
using namespace padlint;
using namespace padlint::test;

namespace {

class Models : public testing::Test {
protected:
  void SetUp() override {
    std::optional<std::string> corpus = corpusFolder();
    if (!corpus)
      GTEST_SKIP() << "PADLINT_CORPUS is not set";
    paths = mlirFilesIn(*corpus + "/models");
    ASSERT_FALSE(paths.empty());
  }

  std::vector<std::string> paths;
};

std::vector<std::string> warningsIn(std::string text) {
  Document document(Buffer(std::move(text)), optionsFor(nullptr));
  std::vector<std::string> warnings;
  for (const Finding &finding : document.findings())
    if (finding.severity != Severity::Hint)
      warnings.push_back(finding.message);
  return warnings;
}

/// Whether the first window starts before the source, or the last ends after
/// it.
bool readsPadding(linalg::PoolingNchwMaxOp pool, tensor::PadOp pad) {
  auto sizeOf = [](Value value, int dim) {
    return cast<ShapedType>(value.getType()).getDimSize(dim);
  };
  return llvm::any_of(llvm::seq(2), [&](int axis) {
    int64_t reach = ((sizeOf(pool.getResult(0), axis + 2) - 1) *
                     pool.getStrides().getValues<int64_t>()[axis]) +
                    ((sizeOf(pool.getInputs()[1], axis) - 1) *
                     pool.getDilations().getValues<int64_t>()[axis]);
    return pad.getStaticLow()[axis + 2] > 0 ||
           reach >= sizeOf(pad.getSource(), axis + 2);
  });
}

TEST_F(Models, GetNoErrorAndNoWarning) {
  for (const std::string &path : paths)
    EXPECT_THAT(warningsIn(readFile(path)), testing::IsEmpty()) << path;
}

TEST_F(Models, GetAWarningForEachMaxPoolThatReadsALargePadValue) {
  int reading = 0;
  int notReading = 0;
  for (const std::string &path : paths) {
    Module module = cantFail(stockParse(readFile(path)));
    int expected = 0;
    module->walk([&](linalg::PoolingNchwMaxOp pool) {
      auto pad = pool.getInputs()[0].getDefiningOp<tensor::PadOp>();
      if (!pad)
        return;
      OpBuilder builder(pad);
      pad.getBody()->getTerminator()->setOperand(
          0, arith::ConstantOp::create(builder, pad.getLoc(),
                                       builder.getF32FloatAttr(1.0e+3)));
      ++(readsPadding(pool, pad) ? expected : notReading);
    });
    reading += expected;
    EXPECT_THAT(warningsIn(printed(*module)),
                testing::AllOf(testing::SizeIs(expected),
                               testing::Each(testing::HasSubstr(
                                   "padding 1000.0 wins the maximum"))))
        << path;
  }
  RecordProperty("reading", reading);
  RecordProperty("not_reading", notReading);
  EXPECT_GT(reading, 0);
  EXPECT_GT(notReading, 0);
}

} // namespace
