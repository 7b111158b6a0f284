// Runs each document's work on a thread of its own, in the order it came.

#ifndef PADLINT_LSP_SCHEDULER_H
#define PADLINT_LSP_SCHEDULER_H

#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>

namespace padlint::lsp {

/// Tells running work that nobody wants its result any more.
using IsStale = llvm::function_ref<bool()>;

/// A key names a lane: a queue and the thread that serves it. Any thread but a
/// lane's own may call these, and only `waitUntilIdle` waits for work.
class Scheduler {
public:
  using Change = llvm::unique_function<void()>;
  using Job = llvm::unique_function<void(IsStale)>;

  Scheduler(unsigned stackSize, std::chrono::milliseconds idleInterval);
  /// Finishes the queued work.
  ~Scheduler();

  /// From `change` on, `report` runs after each change that no other waits
  /// behind, and is stale once one does. It also runs after each `idleInterval`
  /// without work, to notice what changes without a message.
  void open(llvm::StringRef key, Change change, Job report);
  void change(llvm::StringRef key, Change change);
  /// Ends the reports after `change`, and the thread once its queue is empty.
  void close(llvm::StringRef key, Change change);

  /// `job` sees the changes queued before it and none after. It runs exactly
  /// once, and is stale if cancelled.
  void request(llvm::StringRef key, std::string id, Job job);
  /// A job that has not started runs here and now, stale from the start.
  void cancel(llvm::StringRef id);

  void waitUntilIdle();

private:
  struct Task;
  struct Lane;

  void enqueue(llvm::StringRef key, Task task);
  void serve(Lane &lane);
  bool runNext(Lane &lane, std::unique_lock<std::mutex> &lock);

  const unsigned stackSize;
  const std::chrono::milliseconds idleInterval;
  std::mutex mutex;
  std::condition_variable laneRested;
  llvm::StringMap<std::unique_ptr<Lane>> lanes;
  bool isStopping = false;
};

} // namespace padlint::lsp

#endif // PADLINT_LSP_SCHEDULER_H
