// Runs the server's work on a pool of threads. Jobs with the same key run in order, one at a time, so a slow game
// holds up no other.
#pragma once

#include <condition_variable>
#include <ctime>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "server/limits.hpp"

namespace vedette::server {

class JobPool {
 public:
  explicit JobPool(const ServerLimits& limits);
  JobPool(const JobPool&) = delete;
  JobPool& operator=(const JobPool&) = delete;
  ~JobPool() { stop(); }

  // From any thread. With an empty key, the job waits for no other. `client` is whose share of the threads it takes.
  void post(std::string key, const std::string& client, std::function<void()> job);
  bool idle() const;
  // Waits for the jobs that are running. The rest, and any that come later, are dropped.
  void stop();

 private:
  struct Job {
    std::string client;
    std::function<void()> run;
  };
  struct Worker {
    std::thread thread;
    int id = 0;  // the system's
    clockid_t clock{};
    std::optional<std::chrono::nanoseconds> began;  // by that clock, while it has a job
    bool lowered = false;                           // which cannot be undone, so it ends with its job
  };
  using Workers = std::list<Worker>;

  std::deque<std::string>::iterator next_ready();
  void add_worker_if_needed();
  void work(Workers::iterator self);
  void run_next(Worker& worker, std::unique_lock<std::mutex>& lock);
  void oversee();

  ServerLimits limits_;
  mutable std::mutex mutex_;
  std::condition_variable job_ready_;
  std::condition_variable oversight_due_;
  std::map<std::string, std::deque<Job>> jobs_;  // by key; the first of each is running, or its key is in ready_
  std::deque<std::string> ready_;
  std::map<std::string, std::size_t> running_;  // by client
  Workers workers_;
  Workers ended_;
  std::size_t free_workers_ = 0;
  std::size_t lowered_workers_ = 0;
  std::size_t unkeyed_jobs_ = 0;
  bool stopped_ = false;
  std::thread overseer_;
};

}  // namespace vedette::server
