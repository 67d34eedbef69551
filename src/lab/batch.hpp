// Many games between two computer players.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "lab/threads.hpp"
#include "match/engine.hpp"

namespace vedette::lab {

struct Batch {
  std::array<std::string, 2> players;  // A, who takes the first side, and B
  std::int64_t games = 100;
  bool paired = false;  // every second game swaps the sides and reuses the seed
  std::uint64_t seed = 1;
  int threads = 0;  // 0: one for each core

  // Of the game with this index, which counts from 0.
  Side side_of_a(std::int64_t index) const { return paired ? index % 2 : 0; }
  std::array<std::string, 2> seating(std::int64_t index) const {
    return {players[side_of_a(index)], players[enemy_of(side_of_a(index))]};
  }
  std::uint64_t seed_of(std::int64_t index) const { return stream_seed(seed, paired ? index / 2 : index); }
  // A player who swaps sides with himself plays the same game again.
  bool plays_twins() const { return paired && players[0] == players[1]; }
};

// Only whole-number sums, so that the order in which games finish changes nothing.
struct Tally {
  std::int64_t games = 0;
  std::array<std::int64_t, 2> wins{};
  std::array<std::int64_t, 2> side_wins{};
  std::int64_t draws = 0;
  std::int64_t decisions = 0;
  std::array<std::int64_t, 2> side_points{};

  void add(const Simulated& game, Side side_of_a);
  Tally& operator+=(const Tally& other);
};

// When interrupted it gives the games finished so far.
Tally run_batch(const Engine& rules, const Batch& batch, const ai::Interrupt& interrupt = {});

// The normal quantile of a two-sided 95% interval.
inline constexpr double kZ95 = 1.96;

struct Interval {
  double low;
  double high;
};

// Wilson's 95% interval for a share of `games`.
Interval confidence(double share, std::int64_t games);

}  // namespace vedette::lab
