// The colonel's plan of battle. The general's coarse model proposes several, and the script plays each for a few
// periods on the real table.
#pragma once

#include "ai/player.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {

// It draws nothing from the situation's `rng`, so that a replay can show the same plan.
std::vector<battle::Task> rehearsed_plan(const ai::Situation<Game>& now);

}  // namespace vedette::aigles
