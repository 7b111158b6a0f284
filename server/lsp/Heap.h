// Tuning of glibc's heap. With another C library, these do nothing.

#ifndef PADLINT_LSP_HEAP_H
#define PADLINT_LSP_HEAP_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace padlint::lsp {

/// Otherwise the heap of each thread grows by one system call for each page.
void growHeapInLargeSteps();

/// Gives what `release` frees back to the system.
void returnMemory(llvm::function_ref<void()> release);

} // namespace padlint::lsp

#endif // PADLINT_LSP_HEAP_H
