// Slow work that can be cancelled. A client with nothing running is served at once; for more, clients take turns.
// Any thread may use it.
#pragma once

#include <deque>
#include <list>
#include <mutex>

#include "host/environment.hpp"
#include "host/request.hpp"

namespace vedette::host {

struct Task {
  // It must own all that it touches, since it may be given up and outlive the host.
  std::function<void(const ai::Interrupt&)> work;
  std::optional<Errand> errand;  // the same work
  // A job of the runner's, unless cancelled. Given an exception, it must not look at what `work` was making.
  std::function<void(const std::exception_ptr&)> done;
  std::atomic<bool> cancelled = false;
  // If this is ever set, the task is interrupted, and `done` is given a failure.
  std::shared_ptr<const std::atomic<bool>> abandoned;
};

class WorkQueue {
 public:
  struct Options {
    std::string queue;  // the runner's, in which `done` is called
    std::size_t tasks_at_once = 1;
    Duration allowed{};  // for each
    Priority priority = Priority::BehindRequests;
  };

  WorkQueue(const Environment& env, Options options) : env_(env), options_(std::move(options)) {}
  WorkQueue(const WorkQueue&) = delete;
  WorkQueue& operator=(const WorkQueue&) = delete;
  // Cancels everything. The runner must have stopped.
  ~WorkQueue();

  void submit(const std::string& client, std::shared_ptr<Task> task);
  std::size_t waiting_for(const std::string& client) const;
  bool idle() const;
  // Gives up on any task that is abandoned, even if it has not begun, or is long past its deadline.
  void tick();

 private:
  struct Running {
    std::shared_ptr<Task> task;
    std::string client;
    Time deadline;
  };

  bool may_start(const std::string& client) const;
  void start_waiting_tasks();
  void start(const std::string& client, const std::shared_ptr<Task>& task);
  void finish_soon(const std::shared_ptr<Task>& task, const std::exception_ptr& failure);
  void finish(const std::shared_ptr<Task>& task, const std::exception_ptr& failure);

  const Environment& env_;
  Options options_;
  mutable std::mutex mutex_;
  std::map<std::string, std::deque<std::shared_ptr<Task>>> waiting_;  // by client
  std::string last_served_;
  std::list<Running> running_;
};

}  // namespace vedette::host
