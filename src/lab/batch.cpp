#include "lab/batch.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

namespace vedette::lab {

void Tally::add(const Simulated& game, Side side_of_a) {
  ++games;
  draws += game.result == Result::Draw ? 1 : 0;
  decisions += game.decisions;
  for (const Side side : kSides) {
    side_points[side] += game.score[side];
    if (game.result != win_for(side)) continue;
    ++side_wins[side];
    ++wins[side == side_of_a ? 0 : 1];
  }
}

Tally& Tally::operator+=(const Tally& other) {
  games += other.games;
  draws += other.draws;
  decisions += other.decisions;
  for (const Side side : kSides) {
    wins[side] += other.wins[side];
    side_wins[side] += other.side_wins[side];
    side_points[side] += other.side_points[side];
  }
  return *this;
}

Tally run_batch(const Engine& rules, const Batch& batch, const ai::Interrupt& interrupt) {
  std::atomic<std::int64_t> next = 0;
  std::mutex adding;
  Tally all;
  on_each_thread(batch.threads, [&] {
    Tally tally;
    try {
      for (std::int64_t index = next++; index < batch.games && !interrupt.due(); index = next++) {
        const Simulated game = rules.simulate(batch.seating(index), batch.seed_of(index), interrupt);
        if (game.result != Result::Unfinished) tally.add(game, batch.side_of_a(index));
      }
    } catch (...) {
      next = batch.games;
      throw;
    }
    const std::scoped_lock lock(adding);
    all += tally;
  });
  return all;
}

Interval confidence(double share, std::int64_t games) {
  if (games == 0) return {0, 1};
  const double spread = kZ95 * kZ95 / static_cast<double>(games);
  const double centre = (share + spread / 2) / (1 + spread);
  const double margin = std::sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
  return {std::max(centre - margin, 0.0), std::min(centre + margin, 1.0)};
}

}  // namespace vedette::lab
