// The colonel and the marshal. Both sides choose at once, so each phase is solved as a game between whole marker sets,
// which grows by best replies; the choice is then drawn from the solution, so that it cannot be read.
#pragma once

#include "games/aigles/ai/search/evaluator.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {

struct Effort {
  std::int64_t work;  // for one period, with its reaction
  int scripts;        // styles that each side's first sets come from
  int rounds;         // of best replies, each of which adds up to two sets a side
  int periods;        // to play out before the network judges
};

inline constexpr Effort kColonel{50'000, 4, 2, 2};
inline constexpr Effort kMarshal{1'000'000, 8, 3, 3};

class Search final : public ai::Player<Game> {
 public:
  explicit Search(const Effort& effort) : effort_(effort) {}
  void plan(const ai::Situation<Game>& now, std::vector<Action>& plan) override;

 private:
  Effort effort_;
  Evaluator evaluator_;
};

}  // namespace vedette::aigles
