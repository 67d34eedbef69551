// Runs the host's jobs on its one thread, and gives errands and the lab's games to helpers.
#pragma once

#include <deque>
#include <list>
#include <map>

#include "core/json.hpp"
#include "wasm/row_store.hpp"

namespace vedette::wasm {

class WorkerRunner final : public host::Runner {
 public:
  WorkerRunner(RowStore& store, const host::Clock& clock, std::size_t cores)
      : store_(store), clock_(clock), cores_(cores) {}

  void post(std::string queue, const std::string& client, std::function<void()> job) override;
  void start(host::SlowWork work, Done done) override;
  void play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) override;
  void stop() override;

  bool has_jobs() const { return !jobs_.empty() || !slow_.empty(); }
  // Slow work waits for all other jobs.
  void run_a_job();
  void take_answer(int helper, const std::string& answer, const std::exception_ptr& failure);
  // After the page has slept, since their time would have run out meanwhile.
  void restart_errands();
  // Ends the work that is no longer wanted, and gives out more.
  void direct_helpers();
  // The `errands` of wasm/exchange.hpp.
  Json take_messages() { return std::exchange(messages_, Json::array()); }

 private:
  struct Slow {
    host::SlowWork work;
    Done done;
  };
  struct Play {
    std::shared_ptr<const lab::Study> study;
    std::shared_ptr<lab::JobSource> jobs;
    Done done;
    std::size_t helpers = 0;  // that are playing its games
    std::size_t rounds_at_once = 1;
    bool all_given_out = false;
    std::exception_ptr failure;
  };
  struct Helper {
    std::optional<Slow> errand;
    std::shared_ptr<Play> playing;
    host::Time since;  // it has been busy, or idle
    // What it has been sent.
    std::string game;
    std::string header;
    std::size_t entries = 0;
    std::weak_ptr<Play> briefed;

    bool idle() const { return !errand && !playing; }
  };

  int idle_helper(const std::function<bool(const Helper&)>& preferred);
  void send(int helper, const Json& head, const std::string& text = {});
  void send_errand(Slow slow);
  void send_rounds(const std::shared_ptr<Play>& play);
  void take_rounds(Helper& helper, const std::string& answer);
  Helper dismiss(int helper);
  void dismiss_unwanted();

  RowStore& store_;
  const host::Clock& clock_;
  std::size_t cores_;
  std::deque<std::function<void()>> jobs_;
  std::deque<Slow> slow_;
  std::list<std::shared_ptr<Play>> plays_;
  std::map<int, Helper> helpers_;
  int last_helper_ = 0;  // no number is used twice, so a late answer is known for one
  Json messages_ = Json::array();
};

}  // namespace vedette::wasm
