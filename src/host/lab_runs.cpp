#include "host/lab_runs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/routes.hpp"

namespace vedette::host {
namespace {

Failure no_such_run() { return {status::kNotFound, "there is no such run: it may have been deleted"}; }

}  // namespace

bool LabRuns::succeeds(std::string_view otherwise, const std::function<void()>& step) const {
  try {
    step();
    return true;
  } catch (const std::exception& fault) {
    env_.log_error(fmt::format("{}: {}", otherwise, fault.what()));
    return false;
  }
}

StoredRun LabRuns::load(const std::string& id) {
  std::optional<StoredRun> run = env_.store.load_run(id);
  if (!run) throw no_such_run();
  return *std::move(run);
}

LabRuns::~LabRuns() {
  for (const auto& [id, playing] : playing_) playing.run->results().close();
  for (const auto& each : playing_) {
    const LabRun& run = *each.second.run;
    succeeds("a run of the lab was not saved",
             [&] { env_.store.save_run(run.id, run.state_text(), run.results_text()); });
  }
}

void LabRuns::resume_once() {
  if (std::exchange(resumed_, true)) return;
  succeeds("the lab's runs cannot go on", [&] {
    for (const std::string& id : env_.store.running_runs()) {
      if (succeeds("a run of the lab cannot go on", [&] { play(std::make_shared<LabRun>(*games_, load(id))); }))
        continue;
      succeeds("nor can it be marked as failed", [&] { env_.store.save_run(id, "failed", std::nullopt); });
    }
  });
}

void LabRuns::require_room(const std::string& client, std::size_t bytes) {
  resume_once();
  std::size_t all = 0;
  std::size_t own = 0;
  for (const auto& [id, playing] : playing_) {
    all += playing.run->running() ? 1 : 0;
    own += playing.run->running() && playing.run->client == client ? 1 : 0;
  }
  if (own >= kLabLimits.running_per_client) {
    throw Failure(status::kTooMany, fmt::format("you have {} runs going: wait for one, or cancel it", own));
  }
  if (all >= kLabLimits.running) {
    throw Failure(status::kTooMany, "the lab is busy with other people's runs; try again later");
  }
  const Usage added{1, static_cast<std::int64_t>(bytes)};
  const Usage& share = kLabLimits.kept_per_client;
  if (!env_.store.run_usage(client).fits(added, share)) {
    throw no_room(fmt::format("you have used your share of {} runs or {} MB: delete some, or ask the operator to",
                              share.count, share.bytes >> 20));
  }
  if (!env_.store.run_usage(std::nullopt).fits(added, kLabLimits.kept)) {
    throw no_room("this server has no room for more runs: ask the operator to prune them");
  }
}

void LabRuns::start(const std::shared_ptr<LabRun>& run) {
  const StoredRun stored{run->id, run->client, run->plan_text(), run->state_text(), run->results_text()};
  require_room(run->client, stored.plan.size() + stored.results.size());
  env_.store.add_run(stored);
  if (run->running()) play(run);
}

void LabRuns::play(const std::shared_ptr<LabRun>& run) {
  const std::chrono::seconds played(static_cast<std::int64_t>(run->results().progress().seconds));
  const Time now = env_.clock.steady();
  playing_[run->id] = {run, now + kLabLimits.longest_run - played, now};
  const auto finish = [this, run](const std::exception_ptr& failure) {
    if (failure) env_.log_error("a run of the lab failed: " + message_of(failure));
    run->end(failure ? LabRun::State::Failed : LabRun::State::Done);
    if (playing_.contains(run->id)) try_to_save(run);
  };
  env_.runner.play({run, &run->study}, {run, &run->results()},
                   [&runner = env_.runner, finish](const std::exception_ptr& failure) {
                     runner.post(queue::kLab, [finish, failure] { finish(failure); });
                   });
}

void LabRuns::save(const std::shared_ptr<LabRun>& run) {
  const bool still_kept = env_.store.save_run(run->id, run->state_text(), run->results_text());
  if (!still_kept || !run->running()) drop(run->id);
}

void LabRuns::try_to_save(const std::shared_ptr<LabRun>& run) {
  try {
    save(run);
  } catch (const Failure&) {
    return;  // The store has logged the cause, and a later tick tries again.
  }
}

void LabRuns::drop(const std::string& id) {
  if (const auto dropped = playing_.extract(id)) dropped.mapped().run->end(LabRun::State::Cancelled);
}

LabRuns::Opener LabRuns::find(const std::string& id) {
  resume_once();
  if (!playing_.contains(id))
    return [games = games_, stored = load(id)] { return std::make_shared<LabRun>(*games, stored); };
  if (!env_.store.has_run(id)) throw no_such_run();  // The operator may just have deleted it.
  return [run = playing_[id].run] { return run; };
}

void LabRuns::cancel(const std::string& id) {
  resume_once();
  if (!playing_.contains(id)) return;
  const std::shared_ptr<LabRun> run = playing_[id].run;
  run->end(LabRun::State::Cancelled);
  try_to_save(run);
}

void LabRuns::remove(const std::string& id) {
  if (!env_.store.remove_run(id)) throw no_such_run();
  drop(id);
}

void LabRuns::tick() {
  const Time now = env_.clock.steady();
  resume_once();
  std::vector<std::shared_ptr<LabRun>> due;
  for (auto& [id, playing] : playing_) {
    if (now > playing.deadline) playing.run->end(LabRun::State::Cancelled);
    if (playing.run->running() && now < playing.saved + kLabLimits.between_saves) continue;
    playing.saved = now;
    due.push_back(playing.run);
  }
  for (const std::shared_ptr<LabRun>& run : due) try_to_save(run);
}

}  // namespace vedette::host
