#include "support/Inputs.h"
#include "syntax/Lexer.h"
#include <random>

using namespace mlir;

namespace padlint::test {

std::vector<StringRef> commentsIn(StringRef text) {
  std::vector<StringRef> comments;
  Lexer lexer(text);
  for (Token token = lexer.nextOrComment(); !token.is(TokenKind::End);
       token = lexer.nextOrComment())
    if (token.is(TokenKind::Comment))
      comments.push_back(token.range.of(text).rtrim());
  return comments;
}

std::string inputComments(StringRef text) {
  std::string lines;
  for (StringRef comment : commentsIn(text))
    if (comment.starts_with("// ARGS") || comment.starts_with("// SIZES") ||
        comment.starts_with("// NOEXEC"))
      lines += (comment + "\n").str();
  return lines;
}

using Numbers = std::vector<double>;

/// The numbers in each comment that starts with `prefix`, or one empty list.
static std::vector<Numbers> listsAfter(const Twine &prefix,
                                       ArrayRef<StringRef> comments) {
  std::vector<Numbers> lists;
  for (StringRef comment : comments) {
    if (!comment.consume_front(prefix.str()))
      continue;
    Numbers &numbers = lists.emplace_back();
    for (StringRef number : llvm::split(comment, ','))
      if (!llvm::to_float(number.trim(), numbers.emplace_back()))
        llvm::reportFatalUsageError("not a number: " + prefix + comment);
  }
  return lists.empty() ? std::vector<Numbers>(1) : lists;
}

static Array sampleTensor(Shape shape, Type element, bool negative,
                          std::minstd_rand &random) {
  Numbers numbers(ShapedType::getNumElements(shape));
  for (double &number : numbers) {
    number = static_cast<double>(1 + random() % 100);
    // Sevenths make sums round, so that a change in their order shows.
    if (isa<FloatType>(element))
      number /= 7;
    if (negative || random() % 2)
      number = -number;
  }
  return Array::of(std::move(shape), numbers);
}

static std::vector<Array> sampleArguments(TypeRange types,
                                          const Numbers &scalars,
                                          const Numbers &sizes, bool negative) {
  auto next = [](const Numbers &given, size_t &used, double first) {
    size_t i = used++;
    return i < given.size() ? given[i] : first + static_cast<double>(i);
  };
  std::minstd_rand random(types.size() + 1);
  size_t scalarsUsed = 0, sizesUsed = 0;
  std::vector<Array> arguments;
  for (Type type : types) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped || !shaped.hasRank()) {
      arguments.push_back(Array::of({}, {next(scalars, scalarsUsed, 2)}));
      continue;
    }
    Shape shape(shaped.getShape());
    for (int64_t &size : shape)
      if (ShapedType::isDynamic(size))
        size = static_cast<int64_t>(next(sizes, sizesUsed, 3));
    arguments.push_back(
        sampleTensor(shape, shaped.getElementType(), negative, random));
  }
  return arguments;
}

std::vector<std::vector<Array>> inputsFor(func::FuncOp function,
                                          StringRef text) {
  std::vector<StringRef> comments = commentsIn(text);
  std::string name = ("@" + function.getName()).str();
  for (StringRef comment : comments)
    if (comment.consume_front("// NOEXEC") &&
        (!comment.starts_with(" @") || comment.split(':').first.trim() == name))
      return {};

  std::vector<std::vector<Array>> runs;
  for (const Numbers &scalars : listsAfter("// ARGS " + name + ":", comments))
    for (const Numbers &sizes : listsAfter("// SIZES " + name + ":", comments))
      for (bool negative : {false, true})
        runs.push_back(sampleArguments(function.getArgumentTypes(), scalars,
                                       sizes, negative));
  return runs;
}

} // namespace padlint::test
