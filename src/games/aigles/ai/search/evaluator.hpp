// What comes of two marker sets: the period is played out on imagined dice, and the network judges the result.
#pragma once

#include "ai/budget.hpp"
#include "games/aigles/ai/search/choices.hpp"
#include "games/aigles/ai/search/features.hpp"

namespace vedette::aigles {

// Fitted by `train_aigles`.
const ai::RowNetwork& trained_network();

// Work is counted in roughly microseconds of one core.
class Evaluator {
 public:
  // What each of the Sites is then worth to the first side. The script gives the reactions, and the markers of all but
  // the first of the `periods`. In `state` neither side has sealed. Once the budget's interrupt is due, the answer
  // means nothing.
  std::span<const float> worths_after(const Scenario& scenario, const State& state, Directives directives,
                                      std::array<const MarkerSet*, 2> sets, int periods, std::uint64_t seed);

  // The first side's chance, once the script has played both sides for so many periods.
  float chance_after(const Scenario& scenario, const State& state, Directives directives, int periods,
                     std::uint64_t seed);

  ai::Budget budget;

 private:
  void play_script(const Scenario& scenario, Directives directives, Dice& dice);
  void judge(const Scenario& scenario, Directives directives, float share);

  Lieutenant lieutenant_;
  std::vector<Command> commands_;
  ai::RowFeatures features_;
  std::vector<float> worths_;
  State state_;
};

// The work of one call of the script, or of one period's play.
std::int64_t script_work(const State& state);
// About that of `chance_after`.
std::int64_t rehearsal_work(const State& state, int periods);

}  // namespace vedette::aigles
