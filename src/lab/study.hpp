// What the lab is asked to find out, and the playing of its games on this machine's cores.
#pragma once

#include <atomic>
#include <functional>

#include "lab/sprt.hpp"
#include "lab/variant.hpp"

namespace vedette::lab {

struct Study {
  // Throws BadInput for a player that the game does not have.
  Study(std::vector<Variant> versions, Batch games, std::optional<Sprt> test = {});

  std::vector<Variant> variants;  // at least one; the others are compared with the first
  Batch batch;
  std::optional<Sprt> sprt;

  bool varies() const { return !variants[0].settings().empty(); }
  Pairing pairing(std::int64_t index) const { return {batch.seating(index), batch.seed_of(index)}; }
};

// The game of one index, in every variant.
struct Round {
  std::int64_t index = 0;
  std::vector<Played> games;
};

// One for each variant.
using Simulations = std::vector<std::unique_ptr<Simulation>>;
Simulations load_simulations(const Study& study);
// Nothing if it is interrupted.
std::optional<Round> play_round(const Study& study, const Simulations& simulations, std::int64_t index,
                                const ai::Interrupt& interrupt);

// Says which games to play, and takes them back. Any thread may use it.
class JobSource {
 public:
  virtual ~JobSource() = default;
  // Nothing once there are no more. It may wait.
  virtual std::optional<std::int64_t> next_game() = 0;
  virtual void add_round(Round round) = 0;

  // Once set, the games in play are dropped.
  std::atomic<bool> stopped = false;
};

// Returns when there are no more jobs, or they are stopped. Each thread first calls `prepare`.
void play_rounds(const Study& study, JobSource& jobs, int threads, const std::function<void()>& prepare = {});

}  // namespace vedette::lab
