#include "wasm/worker_runner.hpp"

#include <algorithm>

#include "lab/remote.hpp"

namespace vedette::wasm {
namespace {

// The lab's games go out in lots that take about this long: little is lost with a page, and little spent on messages.
constexpr std::chrono::milliseconds kTimeForRounds{200};
// Each helper holds tens of megabytes.
constexpr std::chrono::seconds kLongestIdle{20};

std::exception_ptr failure_of(const std::function<void()>& work) {
  try {
    work();
    return nullptr;
  } catch (const std::exception&) {
    return std::current_exception();
  }
}

}  // namespace

void WorkerRunner::post(std::string /*queue*/, const std::string& /*client*/, std::function<void()> job) {
  jobs_.push_back(std::move(job));
}

void WorkerRunner::start(host::SlowWork work, Done done) { slow_.push_back({std::move(work), std::move(done)}); }

void WorkerRunner::play(std::shared_ptr<const lab::Study> study, std::shared_ptr<lab::JobSource> jobs, Done done) {
  plays_.push_back(std::make_shared<Play>(Play{std::move(study), std::move(jobs), std::move(done)}));
}

void WorkerRunner::stop() {
  jobs_.clear();
  slow_.clear();
  plays_.clear();
  helpers_.clear();
}

void WorkerRunner::run_a_job() {
  if (!jobs_.empty()) {
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job();
  }
  const Slow slow = std::move(slow_.front());
  slow_.pop_front();
  const host::SlowWork& work = slow.work;
  if (!work.errand) {
    // Nothing could cancel it meanwhile.
    return slow.done(failure_of([&] { work.run({work.cancelled, std::chrono::steady_clock::now() + work.allowed}); }));
  }
  if (const std::exception_ptr failure = failure_of([&] { send_errand(slow); })) slow.done(failure);
}

int WorkerRunner::idle_helper(const std::function<bool(const Helper&)>& preferred) {
  int found = 0;
  for (const auto& [number, helper] : helpers_) {
    if (helper.idle() && (found == 0 || preferred(helper))) found = number;
  }
  if (found == 0) found = ++last_helper_;
  helpers_[found].since = clock_.steady();
  return found;
}

void WorkerRunner::send(int helper, const Json& head, const std::string& text) {
  messages_.push_back({{"helper", helper}, {"message", to_text(head) + "\n" + text}});
}

void WorkerRunner::send_errand(Slow slow) {
  const host::Errand& errand = *slow.work.errand;
  const host::StoredGame* game = errand.game.empty() ? nullptr : &store_.game(errand.game);
  const auto has_its_past = [&](const Helper& helper) {
    return game != nullptr && helper.game == errand.game && helper.header == game->header &&
           helper.entries <= errand.entries;
  };
  const int number = idle_helper(has_its_past);
  Helper& helper = helpers_[number];
  Json head{{"kind", "errand"},
            {"question", errand.question},
            {"milliseconds", std::chrono::floor<std::chrono::milliseconds>(slow.work.allowed).count()}};
  std::string entries;
  if (game != nullptr) {
    if (!has_its_past(helper)) {
      helper.game = errand.game;
      head["header"] = helper.header = game->header;
      helper.entries = 0;
    }
    for (; helper.entries < errand.entries; ++helper.entries) entries += game->entries.at(helper.entries) + "\n";
  }
  helper.errand = std::move(slow);
  send(number, head, entries);
}

void WorkerRunner::send_rounds(const std::shared_ptr<Play>& play) {
  Json head{{"kind", "rounds"}, {"indexes", Json::array()}};
  while (head["indexes"].size() < play->rounds_at_once && !play->all_given_out) {
    const std::optional<std::int64_t> index = play->jobs->next_game();
    if (index) head["indexes"].push_back(*index);
    play->all_given_out = !index;
  }
  if (head["indexes"].empty()) return;
  const auto knows_study = [&](const Helper& helper) { return helper.briefed.lock() == play; };
  const int number = idle_helper(knows_study);
  Helper& helper = helpers_[number];
  if (!knows_study(helper)) head["briefing"] = lab::briefing_of(*play->study);
  helper.briefed = helper.playing = play;
  ++play->helpers;
  send(number, head);
}

void WorkerRunner::take_rounds(Helper& helper, const std::string& answer) {
  Play& play = *helper.playing;
  const lab::Numbers numbers = Json::parse(answer);
  std::size_t rounds = 0;
  for (std::size_t at = 0; at < numbers.size(); ++rounds) play.jobs->add_round(lab::unpack(numbers, at));
  const bool was_quick = clock_.steady() - helper.since < kTimeForRounds;
  play.rounds_at_once = was_quick ? rounds * 2 : (rounds + 1) / 2;
}

void WorkerRunner::take_answer(int helper, const std::string& answer, const std::exception_ptr& failure) {
  if (!helpers_.contains(helper) || helpers_[helper].idle()) return;
  Helper& worker = helpers_[helper];
  const auto take = [&] { worker.errand ? worker.errand->work.errand->take(answer) : take_rounds(worker, answer); };
  const std::exception_ptr problem = failure ? failure : failure_of(take);
  if (const std::optional<Slow> slow = std::exchange(worker.errand, std::nullopt)) slow->done(problem);
  if (const std::shared_ptr<Play> play = std::exchange(worker.playing, nullptr)) {
    --play->helpers;
    if (problem) {
      play->failure = problem;
      play->jobs->stopped = true;
    }
  }
  worker.since = clock_.steady();
  // There is no knowing what it still holds.
  if (problem) dismiss(helper);
}

WorkerRunner::Helper WorkerRunner::dismiss(int helper) {
  messages_.push_back({{"helper", helper}});
  return std::move(helpers_.extract(helper).mapped());
}

void WorkerRunner::restart_errands() {
  for (auto next = helpers_.begin(); next != helpers_.end();) {
    const auto& [number, helper] = *next++;
    if (helper.errand) slow_.push_back(*dismiss(number).errand);
  }
}

// A helper in the middle of its work hears nothing, so it can only be ended.
void WorkerRunner::dismiss_unwanted() {
  bool one_is_kept = false;
  for (auto next = helpers_.begin(); next != helpers_.end();) {
    const auto& [number, helper] = *next++;
    if (helper.errand && *helper.errand->work.cancelled) {
      dismiss(number).errand->done(std::make_exception_ptr(host::given_up()));
    } else if (helper.playing && helper.playing->jobs->stopped) {
      --dismiss(number).playing->helpers;
    } else if (helper.idle() && std::exchange(one_is_kept, true) && clock_.steady() - helper.since > kLongestIdle) {
      dismiss(number);
    }
  }
}

void WorkerRunner::direct_helpers() {
  dismiss_unwanted();
  for (;;) {
    std::size_t busy = 0;
    std::shared_ptr<Play> neediest;
    for (const std::shared_ptr<Play>& play : plays_) {
      busy += play->helpers;
      if (!play->all_given_out && (!neediest || play->helpers < neediest->helpers)) neediest = play;
    }
    if (!neediest || busy >= cores_) break;
    send_rounds(neediest);
  }
  plays_.remove_if([](const std::shared_ptr<Play>& play) {
    const bool is_over = play->helpers == 0 && (play->all_given_out || play->jobs->stopped);
    if (is_over) play->done(play->failure);
    return is_over;
  });
}

}  // namespace vedette::wasm
