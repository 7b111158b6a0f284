#ifndef PADLINT_TESTS_FUZZ_FUZZING_H
#define PADLINT_TESTS_FUZZ_FUZZING_H

#include "text/Edit.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"
#include <cstdlib>
#include <fuzzer/FuzzedDataProvider.h>

namespace padlint::test {

inline void require(bool holds, const llvm::Twine &what) {
  if (holds)
    return;
  llvm::errs() << "does not hold: " << what << "\n";
  std::abort();
}

/// The numbers come from the end of the input, so its start stays MLIR.
inline Edit takeEdit(FuzzedDataProvider &numbers, llvm::StringRef text) {
  auto size = static_cast<Offset>(text.size());
  auto takeRange = [&] {
    auto begin = numbers.ConsumeIntegralInRange<Offset>(0, size);
    return Range{
        begin,
        std::min(size, begin + numbers.ConsumeIntegralInRange<Offset>(0, 60))};
  };
  Range replaced = takeRange();
  return {replaced, takeRange().of(text).str()};
}

} // namespace padlint::test

#endif // PADLINT_TESTS_FUZZ_FUZZING_H
