#include "host/work_queue.hpp"

#include <algorithm>
#include <utility>

namespace vedette::host {
namespace {

// However many clients there are, no more than this many times the usual number run at once.
constexpr std::size_t kMostTasksFactor = 4;

bool is_abandoned(const Task& task) { return task.abandoned && *task.abandoned; }

void call_done(Task& task, const std::exception_ptr& failure) {
  // Taken out here, so that what it holds is never released by the task's own thread.
  const auto done = std::exchange(task.done, nullptr);
  if (!task.cancelled.exchange(true)) done(failure);
}

}  // namespace

WorkQueue::~WorkQueue() {
  for (const Running& running : running_) {
    running.task->cancelled = true;
    running.task->done = nullptr;
  }
}

void WorkQueue::submit(const std::string& client, std::shared_ptr<Task> task) {
  const std::lock_guard lock(mutex_);
  waiting_[client].push_back(std::move(task));
  start_waiting_tasks();
}

std::size_t WorkQueue::waiting_for(const std::string& client) const {
  const std::lock_guard lock(mutex_);
  const auto found = waiting_.find(client);
  return found == waiting_.end() ? 0 : found->second.size();
}

bool WorkQueue::idle() const {
  const std::lock_guard lock(mutex_);
  return running_.empty();
}

bool WorkQueue::may_start(const std::string& client) const {
  if (running_.size() < options_.tasks_at_once) return true;
  return running_.size() < options_.tasks_at_once * kMostTasksFactor &&
         std::ranges::find(running_, client, &Running::client) == running_.end();
}

void WorkQueue::start_waiting_tasks() {
  const auto is_due = [&](const auto& each) { return may_start(each.first); };
  for (;;) {
    auto next = std::find_if(waiting_.upper_bound(last_served_), waiting_.end(), is_due);
    if (next == waiting_.end()) next = std::ranges::find_if(waiting_, is_due);
    if (next == waiting_.end()) return;
    last_served_ = next->first;
    const std::shared_ptr<Task> task = std::move(next->second.front());
    next->second.pop_front();
    if (next->second.empty()) waiting_.erase(next);
    if (!task->cancelled) start(last_served_, task);
  }
}

void WorkQueue::start(const std::string& client, const std::shared_ptr<Task>& task) {
  running_.push_back({task, client, env_.clock.steady() + options_.allowed});
  const auto run = [task](const ai::Interrupt& interrupt) {
    if (is_abandoned(*task)) throw given_up();
    std::exchange(task->work, nullptr)(interrupt);
  };
  env_.runner.start({run, &task->cancelled, options_.allowed, options_.priority, std::move(task->errand)},
                    [this, task](const std::exception_ptr& failure) { finish_soon(task, failure); });
}

void WorkQueue::finish_soon(const std::shared_ptr<Task>& task, const std::exception_ptr& failure) {
  env_.runner.post(options_.queue, [this, task, failure] { finish(task, failure); });
}

void WorkQueue::finish(const std::shared_ptr<Task>& task, const std::exception_ptr& failure) {
  {
    const std::lock_guard lock(mutex_);
    if (std::erase_if(running_, [&](const Running& running) { return running.task == task; }) == 0) return;
    start_waiting_tasks();
  }
  call_done(*task, failure);
}

void WorkQueue::tick() {
  const Time now = env_.clock.steady();
  const std::lock_guard lock(mutex_);
  for (const Running& running : running_) {
    if (now < running.deadline + env_.limits.overrun && !is_abandoned(*running.task)) continue;
    finish_soon(running.task, std::make_exception_ptr(given_up()));
  }
  // Otherwise a caller who has gone would keep his place until those before him had finished.
  for (auto& [client, tasks] : waiting_) {
    std::erase_if(tasks, [&](const std::shared_ptr<Task>& task) {
      if (!is_abandoned(*task)) return false;
      env_.runner.post(options_.queue, [task] { call_done(*task, std::make_exception_ptr(given_up())); });
      return true;
    });
  }
  std::erase_if(waiting_, [](const auto& each) { return each.second.empty(); });
}

}  // namespace vedette::host
