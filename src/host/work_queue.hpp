// Slow work that can be cancelled, at a low priority. A client with nothing running gets a thread at once; for more,
// clients take turns. Any thread may use it.
#pragma once

#include <atomic>
#include <deque>
#include <exception>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "ai/player.hpp"
#include "host/request.hpp"

namespace vedette::server {

struct Task {
  // On a thread of its own. It must own all that it touches, since it may be abandoned and outlive the server.
  std::function<void(const ai::Interrupt&)> work;
  // Through the queue's Post, unless cancelled. Given an exception, it must not look at what `work` was making.
  std::function<void(const std::exception_ptr&)> done;
  std::atomic<bool> cancelled = false;
  // If this is ever set, the task is interrupted, and `done` is given a failure.
  std::shared_ptr<const std::atomic<bool>> abandoned;
};

class WorkQueue {
 public:
  WorkQueue(Post post, const Limits& limits, std::size_t threads);
  WorkQueue(const WorkQueue&) = delete;
  WorkQueue& operator=(const WorkQueue&) = delete;
  // Cancels everything.
  ~WorkQueue();

  void submit(const std::string& client, std::shared_ptr<Task> task);
  std::size_t waiting_for(const std::string& client) const;
  bool idle() const;
  // Gives up on any task that is abandoned, or long past its deadline. Call it through the Post.
  void tick(Clock::time_point now);

 private:
  struct Link;
  struct Running {
    std::shared_ptr<Task> task;
    std::string client;
    Clock::time_point deadline;
  };

  bool may_start(const std::string& client) const;
  void start_waiting_tasks();
  void start(const std::string& client, const std::shared_ptr<Task>& task);
  void finish(const std::shared_ptr<Task>& task, const std::exception_ptr& failure);

  std::shared_ptr<Link> link_;
  Limits limits_;
  std::size_t threads_;
  mutable std::mutex mutex_;
  std::map<std::string, std::deque<std::shared_ptr<Task>>> waiting_;  // by client
  std::string last_served_;
  std::list<Running> running_;
};

}  // namespace vedette::server
