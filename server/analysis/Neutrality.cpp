#include "analysis/Neutrality.h"
#include "analysis/DataRange.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include <cmath>

using namespace mlir;

namespace padlint {

static constexpr size_t maxLikelyValues = 24;
static constexpr unsigned nearDepth = 3, farDepth = 24;

TypedAttr Substitution::valueFor(Value value) const {
  return llvm::is_contained(padded, value)
             ? constantFor(scalarTypeOf(value), number)
             : nullptr;
}

Attribute Substitution::operator()(const Term &term) const {
  return term.kind == Term::Kind::Padding ? valueFor(term.value) : nullptr;
}

SmallVector<double, 16> likelyValues(ArrayRef<TermRef> terms) {
  SmallVector<double, 16> values = {0, 1, -INFINITY, INFINITY};
  auto add = [&](double value) {
    if (!std::isnan(value) && values.size() < maxLikelyValues &&
        !llvm::is_contained(values, value))
      values.push_back(value);
  };
  SmallVector<const Term *, 16> parts = partsOf(terms);
  for (const Term *part : parts) {
    if (part->kind != Term::Kind::Padding)
      continue;
    add(NumberRange::of(part->type).least);
    add(NumberRange::of(part->type).greatest);
  }
  add(-1);
  for (const Term *part : parts) {
    if (part->kind != Term::Kind::Constant)
      continue;
    double number = numberOf(part->constant).value_or(0);
    add(number);
    add(-number);
  }
  add(2);
  return values;
}

using Test = function_ref<bool(const Substitution &)>;

static std::optional<Substitution>
findValue(ArrayRef<Value> padded, ArrayRef<TermRef> terms, Test works) {
  for (double number : likelyValues(terms)) {
    Substitution substitution{SmallVector<Value, 2>(padded), number};
    auto fits = [&](Value value) { return substitution.valueFor(value); };
    if (llvm::all_of(padded, fits) && works(substitution))
      return substitution;
  }
  return std::nullopt;
}

std::optional<Substitution> findCure(Value own, ArrayRef<TermRef> terms,
                                     Test works) {
  SmallVector<Value, 2> padded = paddedValuesIn(terms);
  // One value for all comes first, or pads would be made to cancel each other.
  std::optional<Substitution> cure = findValue(padded, terms, works);
  if (!cure) {
    for (size_t index = 0; !cure && padded.size() > 1 && index < padded.size();
         ++index)
      cure = findValue(padded[index], terms, works);
    return cure;
  }
  if (Substitution alone{{own}, cure->number}; works(alone))
    return alone;
  for (const Term *part : partsOf(terms))
    if (part->kind == Term::Kind::Padding &&
        isSameNumber(part->constant, cure->valueFor(part->value)))
      llvm::erase(cure->padded, part->value);
  return cure;
}

namespace {
/// Judges one result of a reduction by trying numbers on it, so that a harmful
/// verdict always rests on an example.
class Trial {
public:
  Trial(const Reducer &reducer, Value init, const Substitution &substitution,
        unsigned depth)
      : reducer(reducer), init(init), substitution(substitution), depth(depth) {
  }

  Verdict run();

private:
  Verdict::Kind judge(Attribute padding);
  /// With `data` in the place of each pad's value, if it is given.
  Attribute contribution(function_ref<Attribute(const Term &)> data = nullptr);
  SmallVector<Attribute> contributionsOfData();
  NumberRange rangeOf(Value value);

  const Reducer &reducer;
  Value init;
  const Substitution &substitution;
  /// How far back the range of the data is traced.
  unsigned depth;
  /// What the Shared terms are taken for.
  double guess = 1;
  bool hasGuessed = false;
  bool isExact = true;
  llvm::SmallDenseMap<Value, NumberRange> ranges;
};
} // namespace

NumberRange Trial::rangeOf(Value value) {
  auto [entry, isNew] = ranges.try_emplace(value);
  return isNew ? entry->second = dataRangeOf(value, depth) : entry->second;
}

Attribute Trial::contribution(function_ref<Attribute(const Term &)> data) {
  Folder fold([&](const Term &term) -> Attribute {
    if (term.kind == Term::Kind::Shared) {
      hasGuessed = true;
      return constantFor(term.type, rangeOf(term.value).clamp(guess));
    }
    return data && term.kind == Term::Kind::Padding ? data(term)
                                                    : substitution(term);
  });
  fold.assumesFiniteData = true;
  Attribute next = fold(reducer.contribution);
  if (next || reducer.kind != Reducer::Kind::Sum ||
      !reducer.contribution->is<arith::MulFOp>())
    return next;
  // Whatever the other factor is, the product is not finite either.
  for (const TermRef &factor : reducer.contribution->operands) {
    if (!std::isfinite(numberOf(fold(factor)).value_or(0))) {
      isExact = false;
      return fold(factor);
    }
  }
  return nullptr;
}

SmallVector<Attribute> Trial::contributionsOfData() {
  SmallVector<double, 16> samples;
  auto add = [&](double sample, Type type) {
    // Data as extreme as this would only make arithmetic overflow.
    NumberRange all = NumberRange::of(type);
    if (all.least < sample && sample < all.greatest &&
        !llvm::is_contained(samples, sample))
      samples.push_back(sample);
  };
  for (const Term *part : partsOf(reducer.contribution)) {
    if (part->kind != Term::Kind::Padding)
      continue;
    Attribute other = substitution(*part);
    double own = numberOf(other ? other : part->constant).value_or(0);

    for (double sample :
         {own - 1, own + 1, own * 2, own / 2, 10.0, -10.0, 1000.0, -1000.0})
      add(sample, part->type);
    for (double sample : likelyValues(reducer.contribution))
      add(sample, part->type);
    if (part->type.isInteger(1))
      samples.append({0, -1});
  }
  SmallVector<Attribute> contributions;
  for (double sample : samples) {
    Attribute next = contribution([&](const Term &padding) {
      return constantFor(padding.type, rangeOf(padding.value).clamp(sample));
    });
    if (numberOf(next) && !llvm::is_contained(contributions, next))
      contributions.push_back(next);
  }
  return contributions;
}

Verdict::Kind Trial::judge(Attribute padding) {
  if (!numberOf(padding))
    return Verdict::Kind::Unknown;
  if (reducer.isNeutralInPractice(padding))
    return Verdict::Kind::Neutral;

  Type type = reducer.result->type;
  NumberRange starts =
      init ? rangeOf(firstValueOf(init)) : NumberRange::of(type);
  SmallVector<Attribute> data = contributionsOfData();
  // Data that cannot be folded may well be zero.
  if (data.empty() && reducer.kind == Reducer::Kind::Sum)
    data.push_back(constantFor(type, 0));
  auto changes = [&](Attribute sofar) {
    Attribute after = reducer.combine(sofar, padding);
    return after && !isSameNumber(after, sofar);
  };
  SmallVector<double, 5> tried;
  for (double number : {starts.least, starts.greatest, 0.0, 1.0, -1.0}) {
    if (llvm::is_contained(tried, starts.clamp(number)))
      continue;
    Attribute start =
        constantFor(type, tried.emplace_back(starts.clamp(number)));
    // The init alone hides it.
    if (reducer.isIdempotent() && !changes(start))
      continue;
    if (llvm::any_of(data, [&](Attribute next) {
          return changes(reducer.combine(start, next));
        }))
      return Verdict::Kind::Harmful;
  }
  return Verdict::Kind::Hidden;
}

Verdict Trial::run() {
  Attribute padding = contribution();
  TypedAttr shown = isExact ? dyn_cast_if_present<TypedAttr>(padding) : nullptr;
  Verdict verdict{judge(padding), reducer, shown};
  if (!hasGuessed)
    return verdict;
  // What holds for only one of two guesses is an accident.
  guess = 3;
  Attribute again = contribution();
  if (again != padding)
    verdict.contribution = nullptr;
  if (judge(again) != verdict.kind)
    verdict.kind = Verdict::Kind::Unknown;
  return verdict;
}

Verdict judge(const Reading &reading, const Substitution &substitution) {
  std::optional<Verdict> worst;
  for (auto [result, accumulator, output] :
       llvm::zip(reading.results, reading.accumulators(),
                 reading.kernel->outputs())) {
    std::optional<Reducer> reducer = Reducer::of(result, accumulator);
    if (!reducer || !reading.feeds(reducer->contribution))
      continue;
    // What clears padding is mostly close to it, as a ReLU is.
    Verdict verdict =
        Trial(*reducer, output.value, substitution, nearDepth).run();
    if (verdict.kind == Verdict::Kind::Harmful)
      verdict = Trial(*reducer, output.value, substitution, farDepth).run();
    if (!worst || worst->kind < verdict.kind)
      worst = std::move(verdict);
  }
  return worst.value_or(Verdict());
}

std::optional<Substitution> findNeutralValue(Value own,
                                             const Reading &reading) {
  for (Verdict::Kind goal : {Verdict::Kind::Neutral, Verdict::Kind::Hidden})
    if (std::optional<Substitution> cure =
            findCure(own, reading.results, [&](const Substitution &other) {
              // In a sum or a product, only the identity is hidden by all data.
              Verdict verdict = judge(reading, other);
              return verdict.kind == Verdict::Kind::Neutral ||
                     (verdict.kind <= goal && verdict.reducer.isIdempotent());
            }))
      return cure;
  return std::nullopt;
}

static const TermRef &beforeExtension(const TermRef &term) {
  return term->is<arith::ExtSIOp, arith::ExtUIOp>()
             ? beforeExtension(term->operands.front())
             : term;
}

std::optional<QuantizedProduct> QuantizedProduct::of(const Reading &reading) {
  std::optional<Reducer> reducer =
      Reducer::of(reading.results.front(), reading.accumulators().front());
  if (!reducer || reducer->kind != Reducer::Kind::Sum)
    return std::nullopt;
  const Term &product = *beforeExtension(reducer->contribution);
  if (!product.is<arith::MulIOp>())
    return std::nullopt;
  for (unsigned side : {0, 1}) {
    const TermRef &factor = beforeExtension(product.operands[side]);
    if (factor->is<arith::SubIOp>() && reading.feeds(factor) &&
        paddedValuesIn(factor->operands.back()).empty())
      return QuantizedProduct{factor, factor->operands.back(),
                              product.operands[1 - side]};
  }
  return std::nullopt;
}

} // namespace padlint
