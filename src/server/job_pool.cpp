#include "server/job_pool.hpp"

#include <pthread.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "server/log.hpp"
#include "server/priority.hpp"

namespace vedette::server {
namespace {

// A job that has had this much of the processor goes on at a lower priority.
constexpr auto kQuickJob = std::chrono::milliseconds(15);
constexpr auto kLookEvery = std::chrono::milliseconds(10);

std::chrono::nanoseconds time_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

JobPool::JobPool(const ServerLimits& limits) : limits_(limits), overseer_([this] { oversee(); }) {}

void JobPool::post(std::string key, const std::string& client, std::function<void()> job) {
  const std::lock_guard lock(mutex_);
  if (stopped_) return;
  if (key.empty()) key = "#" + std::to_string(++unkeyed_jobs_);
  std::deque<Job>& jobs = jobs_[key];
  jobs.push_back({client, std::move(job)});
  if (jobs.size() > 1) return;
  ready_.push_back(std::move(key));
  job_ready_.notify_one();
  oversight_due_.notify_one();
}

bool JobPool::idle() const {
  const std::lock_guard lock(mutex_);
  return jobs_.empty();
}

std::deque<std::string>::iterator JobPool::next_ready() {
  return std::ranges::find_if(ready_, [&](const std::string& key) {
    const auto running = running_.find(jobs_.at(key).front().client);
    return running == running_.end() || running->second < limits_.threads_per_client;
  });
}

// A thread inherits its maker's priority, so only the overseer makes them.
void JobPool::add_worker_if_needed() {
  if (free_workers_ > 0 || next_ready() == ready_.end()) return;
  if (workers_.size() - lowered_workers_ >= limits_.threads) return;
  const auto worker = workers_.emplace(workers_.end());
  try {
    worker->thread = std::thread([this, worker] { work(worker); });
    ++free_workers_;
  } catch (const std::system_error&) {
    workers_.erase(worker);  // The job waits for one of the others.
  }
}

void JobPool::work(Workers::iterator self) {
  std::unique_lock lock(mutex_);
  self->id = gettid();
  pthread_getcpuclockid(pthread_self(), &self->clock);
  while (!self->lowered) {
    job_ready_.wait(lock, [&] { return stopped_ || next_ready() != ready_.end(); });
    if (stopped_) return;
    run_next(*self, lock);
  }
  if (stopped_) return;
  --free_workers_;
  --lowered_workers_;
  ended_.splice(ended_.end(), workers_, self);
  job_ready_.notify_one();
  oversight_due_.notify_one();
}

void JobPool::run_next(Worker& worker, std::unique_lock<std::mutex>& lock) {
  const auto next = next_ready();
  const auto queue = jobs_.find(*next);
  ready_.erase(next);
  Job job = std::move(queue->second.front());
  ++running_[job.client];
  --free_workers_;
  worker.began = time_on(worker.clock);
  if (!ready_.empty()) oversight_due_.notify_one();
  lock.unlock();
  try {
    std::exchange(job.run, nullptr)();
  } catch (const std::exception& fault) {
    log_error(std::string("a job failed: ") + fault.what());
  }
  lock.lock();
  worker.began.reset();
  ++free_workers_;
  if (--running_[job.client] == 0) running_.erase(job.client);
  queue->second.pop_front();
  if (queue->second.empty()) {
    jobs_.erase(queue);
  } else {
    ready_.push_back(queue->first);
  }
  if (ready_.size() > 1) job_ready_.notify_one();
}

void JobPool::oversee() {
  std::unique_lock lock(mutex_);
  while (!stopped_) {
    for (Worker& worker : workers_) {
      if (worker.lowered || !worker.began || time_on(worker.clock) - *worker.began < kQuickJob) continue;
      give_way(host::Priority::BehindRequests, worker.id);
      worker.lowered = true;
      ++lowered_workers_;
    }
    add_worker_if_needed();
    if (!ended_.empty()) {
      Workers ended = std::exchange(ended_, {});
      lock.unlock();
      for (Worker& worker : ended) worker.thread.join();
      lock.lock();
    } else if (jobs_.empty()) {
      oversight_due_.wait(lock);
    } else {
      oversight_due_.wait_for(lock, kLookEvery);
    }
  }
}

void JobPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(stopped_, true)) return;
  }
  job_ready_.notify_all();
  oversight_due_.notify_all();
  overseer_.join();
  for (Workers* workers : {&workers_, &ended_}) {
    for (Worker& worker : *workers) worker.thread.join();
  }
  jobs_.clear();
}

}  // namespace vedette::server
