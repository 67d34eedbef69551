#include "host/work_queue.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <utility>
#include <vector>

#include "server/priority.hpp"

namespace vedette::server {
namespace {

// However many clients there are.
constexpr std::size_t kMostTasksForEachThread = 4;

bool is_abandoned(const Task& task) { return task.abandoned && *task.abandoned; }

Failure given_up() { return {status::kUnavailable, "that took too long, and was given up"}; }

}  // namespace

// The threads' way back, which the queue cuts when it goes.
struct WorkQueue::Link {
  std::mutex mutex;
  std::condition_variable thread_ended;
  int threads = 0;
  Post post;
};

WorkQueue::WorkQueue(Post post, const Limits& limits, std::size_t threads)
    : link_(std::make_shared<Link>()), limits_(limits), threads_(threads) {
  link_->post = std::move(post);
}

WorkQueue::~WorkQueue() {
  for (const Running& running : running_) {
    running.task->cancelled = true;
    running.task->done = nullptr;
  }
  std::unique_lock lock(link_->mutex);
  link_->post = nullptr;
  link_->thread_ended.wait_for(lock, std::chrono::seconds(3), [&] { return link_->threads == 0; });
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
  if (running_.size() < threads_) return true;
  return running_.size() < threads_ * kMostTasksForEachThread &&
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

// A thread for each task costs little beside the task, and one that never returns is then no loss to the others.
void WorkQueue::start(const std::string& client, const std::shared_ptr<Task>& task) {
  const Clock::time_point deadline = Clock::now() + limits_.thinking;
  running_.push_back({task, client, deadline});
  const auto run = [this, link = link_, task, deadline] {
    give_way(Behind::QuickRequests);
    std::exception_ptr failure;
    try {
      if (is_abandoned(*task)) throw given_up();
      std::exchange(task->work, nullptr)({&task->cancelled, deadline});
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(link->mutex);
    if (link->post) link->post([this, task, failure] { finish(task, failure); });
    --link->threads;
    link->thread_ended.notify_all();
  };
  const std::lock_guard lock(link_->mutex);
  try {
    std::thread(run).detach();
    ++link_->threads;
  } catch (const std::system_error&) {
    link_->post([this, task, failure = std::current_exception()] { finish(task, failure); });
  }
}

void WorkQueue::finish(const std::shared_ptr<Task>& task, const std::exception_ptr& failure) {
  {
    const std::lock_guard lock(mutex_);
    if (std::erase_if(running_, [&](const Running& running) { return running.task == task; }) == 0) return;
    start_waiting_tasks();
  }
  // Taken out here, so that what it holds is never released by the task's own thread.
  const auto done = std::exchange(task->done, nullptr);
  if (!task->cancelled.exchange(true)) done(failure);
}

void WorkQueue::tick(Clock::time_point now) {
  std::vector<std::shared_ptr<Task>> unwanted;
  {
    const std::lock_guard lock(mutex_);
    for (const Running& running : running_) {
      if (now >= running.deadline + limits_.overrun || is_abandoned(*running.task)) unwanted.push_back(running.task);
    }
  }
  for (const std::shared_ptr<Task>& task : unwanted) finish(task, std::make_exception_ptr(given_up()));
}

}  // namespace vedette::server
