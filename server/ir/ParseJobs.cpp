#include "ir/ParseJobs.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace padlint {

size_t ParseJobs::add(const Snippet &snippet, StringRef defaultDialect) {
  // The key starts with the text and a null byte, as the parser wants it.
  SmallString<512> key = snippet.text.str();
  key.push_back('\0');
  key.append(defaultDialect);
  key.append(llvm::toStringRef(
      ArrayRef(reinterpret_cast<const uint8_t *>(snippet.knownValues.data()),
               snippet.knownValues.size_in_bytes())));
  auto hash = static_cast<uint32_t>(llvm::xxh3_64bits(key));
  auto known = numbers.find({key, hash});
  if (known == numbers.end()) {
    StringRef kept = key.str().copy(memory);
    known = numbers.try_emplace({kept, hash}, jobs.size()).first;
    jobs.push_back({kept.take_front(snippet.text.size()), defaultDialect,
                    ArrayRef(snippet.knownValues).copy(memory),
                    ArrayRef(snippet.slots).copy(memory)});
  }
  ++jobs[known->second].takers;
  return known->second;
}

void ParseJobs::run() {
  for (Job &job : jobs)
    job.parsed = parsers.front().parse(context, job.text, job.knownValues,
                                       job.slots, job.defaultDialect);
}

SmallVector<Operation *, 1> ParseJobs::takeOps(size_t job) {
  SmallVector<Operation *, 1> &originals = jobs[job].parsed.ops;
  if (--jobs[job].takers == 0)
    return std::exchange(originals, {});
  IRMapping mapping;
  return llvm::map_to_vector<1>(
      originals, [&](Operation *op) { return op->clone(mapping); });
}

void ParseJobs::clear() {
  for (Job &job : jobs)
    for (Operation *op : llvm::reverse(job.parsed.ops))
      op->destroy();
  jobs.clear();
  numbers.shrink_and_clear();
  memory.Reset();
}

} // namespace padlint
