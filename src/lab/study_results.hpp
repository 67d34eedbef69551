// Gives out a study's games, and adds up their results.
#pragma once

#include <chrono>
#include <mutex>
#include <set>

#include "lab/results.hpp"
#include "lab/study.hpp"

namespace vedette::lab {

struct Progress {
  std::int64_t done = 0;
  std::int64_t total = 0;
  double seconds = 0;

  // At the pace so far; nothing before the first game is over.
  std::optional<double> seconds_left() const;
};

// All that a study with no sequential test needs to go on from where it was.
struct Checkpoint {
  std::vector<Results> results;  // by variant
  std::int64_t given_out = 0;
  std::set<std::int64_t> unfinished;  // games that were given_out, and are not in the results
  double seconds = 0;
};

class StudyResults final : public JobSource {
 public:
  // Told of each round as it is counted, with the first variant's tally; by one thread at a time.
  using Listener = std::function<void(const Round&, const Tally&, const Progress&)>;

  explicit StudyResults(const Study& study, Listener listener = {});
  StudyResults(const Study& study, Checkpoint from, bool closed = false);

  std::optional<std::int64_t> next_game() override;
  void add_round(Round round) override;
  // Stops play, and the clock, and counts nothing more.
  void close();

  Progress progress() const;
  std::vector<Results> results() const;  // by variant
  Checkpoint checkpoint() const;

 private:
  using Clock = std::chrono::steady_clock;

  void count(const Round& round);
  Progress standing() const;

  const Study& study_;
  Listener listener_;
  const Clock::time_point started_ = Clock::now();
  mutable std::mutex mutex_;
  std::optional<Clock::time_point> closed_;
  double earlier_seconds_ = 0;
  std::int64_t given_out_ = 0;
  std::set<std::int64_t> unfinished_;
  std::vector<std::int64_t> to_play_again_;
  std::vector<Results> results_;
  // A sequential test must see games in order, so these wait for an earlier one that is still being played.
  std::map<std::int64_t, Round> early_;
};

}  // namespace vedette::lab
