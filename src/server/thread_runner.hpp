// Runs the host's jobs on a pool of threads, and each piece of its slow work on a thread of its own. That costs little
// beside the work, and one that never returns is then no loss to the others.
#pragma once

#include "host/environment.hpp"
#include "server/job_pool.hpp"

namespace vedette::server {

class ThreadRunner final : public host::Runner {
 public:
  explicit ThreadRunner(const ServerLimits& limits) : pool_(limits) {}
  // Gives slow work, which the host has cancelled, a moment to end.
  ~ThreadRunner() override;

  void post(std::string queue, const std::string& client, std::function<void()> job) override {
    pool_.post(std::move(queue), client, std::move(job));
  }
  void start(host::SlowWork work, Done done) override;
  void play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) override;
  void stop() override;

  // Whether no job is left. There may be slow work.
  bool idle() const { return pool_.idle(); }

 private:
  // Shared with the threads, which may outlive this.
  struct Threads {
    std::mutex mutex;
    std::condition_variable ended;
    int count = 0;
    bool stopped = false;
  };

  void on_new_thread(std::function<void()> work, const Done& done);

  JobPool pool_;
  std::shared_ptr<Threads> threads_ = std::make_shared<Threads>();
};

}  // namespace vedette::server
