// What comes of two marker sets: the period is played out on imagined dice, and the network judges the result.
#pragma once

#include "ai/network.hpp"
#include "ai/successive_halving.hpp"
#include "games/aigles/ai/search/choices.hpp"

namespace vedette::aigles {

// Fitted by `train aigles`.
const ai::Network& trained_network();

// Work is counted in roughly microseconds of one core.
class Evaluator {
 public:
  // From 0 to 1, for `side`. The script gives the reactions, and the markers of all but the first of the `periods`.
  // In `state` neither side has sealed. Once the budget's interrupt is due, the answer means nothing.
  double worth_after(const Scenario& scenario, const State& state, Side side, const MarkerSet& ours,
                     const MarkerSet& theirs, int periods, std::uint64_t seed);

  ai::Budget budget;

 private:
  void play_script(const Scenario& scenario, Dice& dice);
  // For the first side.
  double worth(const Scenario& scenario);

  Lieutenant lieutenant_;
  std::vector<Command> commands_;
  ai::Features features_;
  State state_;
};

// The work of one call of the script, or of one period's play.
std::int64_t script_work(const State& state);
// About what Evaluator::worth_after will take.
std::int64_t playout_work(const State& state, int periods);

}  // namespace vedette::aigles
