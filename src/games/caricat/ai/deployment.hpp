// C18.4: where to deploy. The enemy is taken to stay where the scenario puts him.
#pragma once

#include "games/caricat/ai/evaluator.hpp"

namespace vedette::caricat {

// Moves the whole of one of the side's commands a few hexes, at random, as far as its zones and the ground allow.
void shift_command(Play& play, Side side, Rng& rng);
// The actions that bring the side to the best deployment that it finds within the evaluator's budget, and `done`.
Actions choose_deployment(const Scenario& scenario, const State& state, Side side, Evaluator& evaluator, Rng& rng);

}  // namespace vedette::caricat
