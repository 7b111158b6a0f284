// Parses many snippets: each distinct one once, and on several threads.

#ifndef PADLINT_IR_PARSEJOBS_H
#define PADLINT_IR_PARSEJOBS_H

#include "ir/SnippetParser.h"
#include "llvm/ADT/CachedHashString.h"
#include <deque>

namespace padlint {

class ParseJobs {
public:
  ParseJobs(mlir::MLIRContext &context, unsigned threads)
      : context(context), parsers(std::max(1U, threads)) {}

  /// The same number for the same snippet.
  size_t add(const Snippet &snippet, llvm::StringRef defaultDialect);
  void run();
  const Parsed &result(size_t job) const { return jobs[job].parsed; }
  /// For each `add`, one set of ops.
  llvm::SmallVector<mlir::Operation *, 1> takeOps(size_t job);
  void clear();

  Parsed parseNow(Snippet &snippet, llvm::StringRef defaultDialect) {
    return parsers.front().parse(context, snippet, defaultDialect);
  }

private:
  struct Job {
    llvm::StringRef text;
    llvm::StringRef defaultDialect;
    llvm::ArrayRef<mlir::Attribute> knownValues;
    llvm::ArrayRef<Offset> slots;
    /// The sets of ops not yet taken.
    unsigned takers = 0;
    Parsed parsed;
  };

  mlir::MLIRContext &context;
  std::deque<SnippetParser> parsers;
  std::deque<Job> jobs;
  llvm::DenseMap<llvm::CachedHashStringRef, size_t> numbers;
  llvm::BumpPtrAllocator memory;
};

} // namespace padlint

#endif // PADLINT_IR_PARSEJOBS_H
