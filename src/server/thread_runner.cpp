#include "server/thread_runner.hpp"

#include "lab/study.hpp"
#include "server/priority.hpp"

namespace vedette::server {

ThreadRunner::~ThreadRunner() {
  stop();
  std::unique_lock lock(threads_->mutex);
  threads_->ended.wait_for(lock, std::chrono::seconds(3), [&] { return threads_->count == 0; });
}

void ThreadRunner::start(host::SlowWork work, Done done) {
  const ai::Interrupt interrupt{work.cancelled, std::chrono::steady_clock::now() + work.allowed};
  on_new_thread(
      [work = std::move(work), interrupt] {
        give_way(work.priority);
        work.run(interrupt);
      },
      done);
}

void ThreadRunner::play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) {
  on_new_thread(
      [study = std::move(study), jobs = std::move(jobs)] {
        const auto lower = [] { give_way(host::Priority::BehindAllElse); };
        lower();
        lab::play_rounds(*study, *jobs, 0, lower);
      },
      done);
}

void ThreadRunner::on_new_thread(std::function<void()> work, const Done& done) {
  auto run = [threads = threads_, work = std::move(work), done] {
    std::exception_ptr failure;
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
    const std::lock_guard lock(threads->mutex);
    if (!threads->stopped) done(failure);
    --threads->count;
    threads->ended.notify_all();
  };
  const std::lock_guard lock(threads_->mutex);
  try {
    std::thread(std::move(run)).detach();
    ++threads_->count;
  } catch (const std::system_error&) {
    done(std::current_exception());
  }
}

void ThreadRunner::stop() {
  pool_.stop();
  const std::lock_guard lock(threads_->mutex);
  threads_->stopped = true;
}

}  // namespace vedette::server
