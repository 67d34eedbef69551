#include "host/deadlines.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vedette::host {
namespace {

constexpr const char* kKind = "clock";
constexpr const char* kId = "running-time";

// Slow games alone need not keep the disk busy.
constexpr std::int64_t kSoon = 3'600'000;
constexpr std::int64_t kSaveEveryWhenSoon = 2'000;
constexpr std::int64_t kSaveEvery = 60'000;

bool is_manned(const Seats& seats, Side side) {
  return std::ranges::any_of(seats, [&](const Seat& seat) { return seat.side == side && seat.player != kOpen; });
}

}  // namespace

Deadlines::Deadlines(const Environment& env) : env_(env) {
  try {
    const Json stored = Json::parse(env_.store.items(kKind)[kId], nullptr, false);
    if (stored.is_number_integer()) earlier_ = stored;
  } catch (const Damaged&) {  // NOLINT(bugprone-empty-catch): each game says when its clocks last changed
  }
}

void Deadlines::resume(const ListedGame& game) {
  const GameClocks clocks = GameClocks::from(game.progress.clocks);
  earlier_ = std::max(earlier_, clocks.since);
  schedule(game.id, clocks.next_deadline());
}

std::int64_t Deadlines::now() const {
  return earlier_ + std::chrono::floor<std::chrono::milliseconds>(env_.clock.steady() - started_).count();
}

void Deadlines::set_clocks(HostedGame& game, std::size_t first) const {
  const TimeLimit& limit = game.time_limit;
  if (limit.milliseconds == 0) return;
  for (std::size_t entry = first; entry < game.match->entry_count(); ++entry) {
    if (game.match->played(entry) == kAcceptTakeBack) game.clocks.go = -1;
  }
  const bool may_run = !limit.paused && is_manned(game.seats, 0) && is_manned(game.seats, 1);
  std::vector<bool> running;
  for (const Seat& seat : game.seats) running.push_back(may_run && !seat.is_computer() && game.is_to_act(seat));
  game.clocks.set(game.match->go(), running, limit.milliseconds, now());
}

void Deadlines::schedule(const std::string& game, std::optional<std::int64_t> deadline) {
  const std::lock_guard lock(mutex_);
  if (deadline) {
    by_game_[game] = *deadline;
  } else {
    by_game_.erase(game);
  }
}

std::vector<std::string> Deadlines::take_due() {
  std::vector<std::string> due;
  const std::int64_t time = now();
  const std::lock_guard lock(mutex_);
  std::erase_if(by_game_, [&](const auto& each) {
    if (each.second <= time) due.push_back(each.first);
    return each.second <= time;
  });
  return due;
}

void Deadlines::save_time_if_due() {
  {
    const std::int64_t time = now();
    const std::lock_guard lock(mutex_);
    const bool is_soon = std::ranges::any_of(by_game_, [&](const auto& each) { return each.second < time + kSoon; });
    if (time - saved_ < (is_soon ? kSaveEveryWhenSoon : kSaveEvery)) return;
  }
  save_time();
}

void Deadlines::save_time() {
  const std::int64_t time = now();
  {
    const std::lock_guard lock(mutex_);
    if (by_game_.empty()) return;
    saved_ = time;
  }
  try {
    env_.store.put_item(kKind, kId, std::to_string(time));
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): it is in the log, and costs no player any time
  }
}

}  // namespace vedette::host
