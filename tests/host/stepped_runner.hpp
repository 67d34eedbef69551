// A runner and a clock with which nothing happens until the test says so.
#pragma once

#include <deque>
#include <utility>

#include "host/environment.hpp"
#include "lab/study.hpp"

namespace vedette::host {

// Any thread may read it.
class TestClock final : public Clock {
 public:
  Time steady() const override { return Time() + passed_.load(); }
  std::chrono::milliseconds since_epoch() const override {
    return std::chrono::seconds(1'800'000'000) + std::chrono::floor<std::chrono::milliseconds>(passed_.load());
  }
  void advance(Duration time) { passed_ = passed_.load() + time; }

 private:
  std::atomic<Duration> passed_{};
};

// All on the test's own thread, as a browser's worker would run the host.
class SteppedRunner final : public Runner {
 public:
  void post(std::string /*queue*/, const std::string& /*client*/, std::function<void()> job) override {
    jobs_.push_back(std::move(job));
  }
  void start(SlowWork work, Done done) override {
    slow_.emplace_back([work, done] { done(failure_of([&] { work.run({work.cancelled}); })); });
  }
  void play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) override {
    studies_.emplace_back([=, this] {
      FewGames few(*jobs);
      const std::exception_ptr failure = failure_of([&] { lab::play_rounds(*study, few, 1); });
      failure || few.were_the_last ? done(failure) : play(study, jobs, done);
    });
  }
  void stop() override { jobs_ = slow_ = studies_ = {}; }

  bool idle() const { return jobs_.empty(); }
  // Does a job; or else a piece of slow work; or else a few of the lab's games. False if there was nothing to do.
  bool step() {
    for (Queue* queue : {&jobs_, &slow_, &studies_}) {
      if (queue->empty()) continue;
      const std::function<void()> next = std::move(queue->front());
      queue->pop_front();
      next();
      return true;
    }
    return false;
  }

 private:
  using Queue = std::deque<std::function<void()>>;

  struct FewGames final : lab::JobSource {
    explicit FewGames(JobSource& source) : all(source) {}
    std::optional<std::int64_t> next_game() override {
      if (left-- == 0) return std::nullopt;
      const std::optional<std::int64_t> game = all.next_game();
      were_the_last = !game;
      return game;
    }
    void add_round(lab::Round round) override { all.add_round(std::move(round)); }

    JobSource& all;
    int left = 8;
    bool were_the_last = false;
  };

  static std::exception_ptr failure_of(const std::function<void()>& work) {
    try {
      work();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  Queue jobs_;
  Queue slow_;
  Queue studies_;
};

}  // namespace vedette::host
