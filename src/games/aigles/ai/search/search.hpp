// The colonel and the marshal. The general gives the tasks, and the script a first marker for each unit. Both sides
// choose at once, so each then learns its best reply to what the other is likely to do, in turn.
#pragma once

#include "games/aigles/ai/search/evaluator.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {

struct Effort {
  std::int64_t work;       // for one period, with its reaction
  int scripts;             // styles that each side's first sets come from
  int rounds;              // of replies
  int periods;             // to play out before the network judges
  bool rehearses = false;  // the general's plans, before it takes one
};

inline constexpr Effort kColonel{35'000, 3, 1, 1, true};
inline constexpr Effort kMarshal{800'000, 8, 3, 2, true};

class Search final : public ai::Player<Game> {
 public:
  explicit Search(const Effort& effort) : effort_(effort) {}
  void plan(const ai::Situation<Game>& now, std::vector<Action>& plan) override;

 private:
  Effort effort_;
  Evaluator evaluator_;
};

}  // namespace vedette::aigles
