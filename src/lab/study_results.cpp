#include "lab/study_results.hpp"

namespace vedette::lab {

std::optional<double> Progress::seconds_left() const {
  if (done == 0) return std::nullopt;
  return seconds * static_cast<double>(total - done) / static_cast<double>(done);
}

StudyResults::StudyResults(const Study& study, Listener listener) : study_(study), listener_(std::move(listener)) {
  for (const Variant& variant : study.variants) results_.emplace_back(variant.battle());
}

StudyResults::StudyResults(const Study& study, Checkpoint from, bool closed)
    : study_(study),
      earlier_seconds_(from.seconds),
      given_out_(from.given_out),
      unfinished_(std::move(from.unfinished)),
      to_play_again_(unfinished_.begin(), unfinished_.end()),
      results_(std::move(from.results)) {
  if (closed) closed_ = started_;
  stopped = closed;
}

std::optional<std::int64_t> StudyResults::next_game() {
  const std::lock_guard lock(mutex_);
  if (stopped) return std::nullopt;
  if (!to_play_again_.empty()) {
    const std::int64_t index = to_play_again_.back();
    to_play_again_.pop_back();
    return index;
  }
  if (given_out_ == study_.batch.games) return std::nullopt;
  unfinished_.insert(given_out_);
  return given_out_++;
}

void StudyResults::add_round(Round round) {
  const std::lock_guard lock(mutex_);
  if (closed_) return;
  if (!study_.sprt) return count(round);
  const Tally& tally = results_[0].tally;
  const std::int64_t index = round.index;
  early_.emplace(index, std::move(round));
  while (const auto next = early_.extract(tally.games)) {
    count(next.mapped());
    if (study_.sprt->verdict(tally, study_.batch.paired) == nullptr) continue;
    closed_ = Clock::now();
    stopped = true;
    return;
  }
}

void StudyResults::count(const Round& round) {
  const Side side_of_a = study_.batch.side_of_a(round.index);
  for (std::size_t variant = 0; variant < results_.size(); ++variant) {
    results_[variant].add(round.index, side_of_a, round.games.at(variant), round.games[0].outcome);
  }
  unfinished_.erase(round.index);
  if (listener_) listener_(round, results_[0].tally, standing());
}

void StudyResults::close() {
  const std::lock_guard lock(mutex_);
  if (!closed_) closed_ = Clock::now();
  stopped = true;
}

Progress StudyResults::progress() const {
  const std::lock_guard lock(mutex_);
  return standing();
}

Progress StudyResults::standing() const {
  const std::chrono::duration<double> taken = closed_.value_or(Clock::now()) - started_;
  return {results_[0].tally.games, study_.batch.games, earlier_seconds_ + taken.count()};
}

std::vector<Results> StudyResults::results() const {
  const std::lock_guard lock(mutex_);
  return results_;
}

Checkpoint StudyResults::checkpoint() const {
  const std::lock_guard lock(mutex_);
  return {results_, given_out_, unfinished_, standing().seconds};
}

}  // namespace vedette::lab
