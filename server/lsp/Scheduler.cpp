#include "lsp/Scheduler.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/thread.h"
#include <atomic>
#include <deque>
#include <optional>

using namespace padlint::lsp;

/// A change or a request.
struct Scheduler::Task {
  Change change;
  /// Replaces the lane's report after the change.
  std::optional<Job> report;
  std::string id;
  Job request;
};

struct Scheduler::Lane {
  std::string key;
  std::deque<Task> queue;
  std::condition_variable hasWork;
  std::string runningId;
  bool isBusy = true;
  /// Running work reads these without the lock.
  std::atomic<unsigned> waitingChanges = 0;
  std::atomic<bool> isCancelled = false;
  /// Only the lane's thread touches these.
  Job report;
  bool isReportDue = false;

  void run(Task task) {
    if (task.request) {
      task.request([&] { return isCancelled.load(); });
      return;
    }
    task.change();
    if (task.report)
      report = std::move(*task.report);
    isReportDue = true;
  }
};

Scheduler::Scheduler(unsigned stackSize, std::chrono::milliseconds idleInterval)
    : stackSize(stackSize), idleInterval(idleInterval) {}

Scheduler::~Scheduler() {
  std::unique_lock lock(mutex);
  isStopping = true;
  for (auto &entry : lanes)
    entry.second->hasWork.notify_one();
  laneRested.wait(lock, [&] { return lanes.empty(); });
}

void Scheduler::open(llvm::StringRef key, Change change, Job report) {
  enqueue(key, {.change = std::move(change), .report = std::move(report)});
}

void Scheduler::change(llvm::StringRef key, Change change) {
  enqueue(key, {.change = std::move(change)});
}

void Scheduler::close(llvm::StringRef key, Change change) {
  open(key, std::move(change), nullptr);
}

void Scheduler::request(llvm::StringRef key, std::string id, Job job) {
  enqueue(key, {.id = std::move(id), .request = std::move(job)});
}

void Scheduler::cancel(llvm::StringRef id) {
  std::unique_lock lock(mutex);
  for (auto &entry : lanes) {
    Lane &lane = *entry.second;
    if (lane.runningId == id)
      lane.isCancelled = true;
    auto task = llvm::find_if(lane.queue, [&](const Task &queued) {
      return queued.request && queued.id == id;
    });
    if (task == lane.queue.end())
      continue;
    Job job = std::move(task->request);
    lane.queue.erase(task);
    lock.unlock();
    job([] { return true; });
    return;
  }
}

void Scheduler::waitUntilIdle() {
  std::unique_lock lock(mutex);
  laneRested.wait(lock, [&] {
    return llvm::none_of(lanes,
                         [](auto &entry) { return entry.second->isBusy; });
  });
}

void Scheduler::enqueue(llvm::StringRef key, Task task) {
  std::scoped_lock lock(mutex);
  std::unique_ptr<Lane> &lane = lanes[key];
  if (!lane) {
    lane = std::make_unique<Lane>();
    lane->key = key.str();
    // The destructor waits for the lane to remove itself.
    llvm::thread(std::optional(stackSize), [this, own = lane.get()] {
      serve(*own);
    }).detach();
  }
  if (task.change)
    ++lane->waitingChanges;
  lane->queue.push_back(std::move(task));
  lane->isBusy = true;
  lane->hasWork.notify_one();
}

void Scheduler::serve(Lane &lane) {
  std::unique_lock lock(mutex);
  while (true) {
    if (runNext(lane, lock))
      continue;
    if (!lane.report || isStopping)
      break;
    lane.isBusy = false;
    laneRested.notify_all();
    lane.isReportDue = !lane.hasWork.wait_for(
        lock, idleInterval, [&] { return lane.isBusy || isStopping; });
    lane.isBusy = true;
  }
  lanes.erase(lanes.find(lane.key));
  laneRested.notify_all();
}

/// Returns false if there is nothing to run.
bool Scheduler::runNext(Lane &lane, std::unique_lock<std::mutex> &lock) {
  if (lane.isReportDue && lane.report && lane.waitingChanges == 0) {
    lane.isReportDue = false;
    lock.unlock();
    lane.report([&] { return lane.waitingChanges > 0; });
    lock.lock();
    return true;
  }
  if (lane.queue.empty())
    return false;
  Task task = std::move(lane.queue.front());
  lane.queue.pop_front();
  if (task.change)
    --lane.waitingChanges;
  lane.runningId = task.id;
  lane.isCancelled = false;
  lock.unlock();
  lane.run(std::move(task));
  lock.lock();
  return true;
}
