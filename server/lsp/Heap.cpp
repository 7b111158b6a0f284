#include "lsp/Heap.h"
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace padlint::lsp {

#ifdef __GLIBC__

void growHeapInLargeSteps() {
  mallopt(M_TOP_PAD, 64 << 20);
  // Setting the pad stops this threshold from rising by itself.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
}

void returnMemory(llvm::function_ref<void()> release) {
  mallopt(M_TOP_PAD, 0);
  release();
  malloc_trim(0);
  growHeapInLargeSteps();
}

#else

void growHeapInLargeSteps() {}
void returnMemory(llvm::function_ref<void()> release) { release(); }

#endif

} // namespace padlint::lsp
