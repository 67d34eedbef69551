#include "host/lab_runs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/log.hpp"
#include "server/priority.hpp"

namespace vedette::server {
namespace {

// Logs what `step` throws, and says whether it went well.
bool succeeds(std::string_view otherwise, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const std::exception& fault) {
    log_error(fmt::format("{}: {}", otherwise, fault.what()));
    return false;
  }
}

}  // namespace

void lower_this_threads_priority() { give_way(Behind::AllOtherWork); }

// A run that has been ended may take a moment to stop, so the queue has threads to spare.
LabRuns::LabRuns(Store& store, Post post, const Limits& limits)
    : store_(store), queue_(std::move(post), limits, 2 * kLabLimits.running) {}

LabRuns::~LabRuns() {
  for (const auto& [id, playing] : playing_) playing.run->results().close();
  for (const auto& each : playing_) {
    const LabRun& run = *each.second.run;
    succeeds("a run of the lab was not saved", [&] { store_.save(run.id, run.state_text(), run.results_text()); });
  }
}

void LabRuns::resume_once() {
  if (std::exchange(resumed_, true)) return;
  succeeds("the lab's runs cannot go on", [&] {
    for (const std::string& id : store_.running()) {
      if (succeeds("a run of the lab cannot go on", [&] { play(std::make_shared<LabRun>(store_.load(id))); })) continue;
      succeeds("nor can it be marked as failed", [&] { store_.mark_failed(id); });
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
  const Room added{1, static_cast<std::int64_t>(bytes)};
  const Room& share = kLabLimits.kept_per_client;
  if (!store_.taken_by(client).fits(added, share)) {
    reject_for_room(fmt::format("you have used your share of {} runs or {} MB: delete some, or ask the operator to",
                                share.count, share.bytes >> 20));
  }
  if (!store_.taken().fits(added, kLabLimits.kept)) {
    reject_for_room("this server has no room for more runs: ask the operator to prune them");
  }
}

void LabRuns::start(const std::shared_ptr<LabRun>& run) {
  const StoredRun stored{run->id, run->client, run->plan_text(), run->state_text(), run->results_text()};
  require_room(run->client, stored.plan.size() + stored.results.size());
  store_.add(stored);
  play(run);
}

void LabRuns::play(const std::shared_ptr<LabRun>& run) {
  const std::chrono::seconds played(static_cast<std::int64_t>(run->results().progress().seconds));
  playing_[run->id] = {run, Clock::now() + kLabLimits.longest_run - played, Clock::now()};
  auto task = std::make_shared<Task>();
  task->work = [run](const ai::Interrupt&) {
    lower_this_threads_priority();
    lab::play_rounds(run->study, run->results(), 0, lower_this_threads_priority);
  };
  task->done = [this, run](const std::exception_ptr& failure) {
    if (failure) succeeds("a run of the lab failed", [&] { std::rethrow_exception(failure); });
    run->end(failure ? LabRun::State::Failed : LabRun::State::Done);
    if (playing_.contains(run->id)) try_to_save(run);
  };
  queue_.submit(run->client, std::move(task));
}

void LabRuns::save(const std::shared_ptr<LabRun>& run) {
  const bool still_kept = store_.save(run->id, run->state_text(), run->results_text());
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
  if (!playing_.contains(id)) return [stored = store_.load(id)] { return std::make_shared<LabRun>(stored); };
  store_.require(id);  // The operator may just have deleted it.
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
  store_.require(id);
  store_.remove(id);
  drop(id);
}

// The queue is not ticked, since it would give up on a run after the time allowed for one thought.
void LabRuns::tick(Clock::time_point now) {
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

}  // namespace vedette::server
