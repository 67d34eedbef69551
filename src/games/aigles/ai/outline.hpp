// The table as the general sees it.
#pragma once

#include "ai/general.hpp"
#include "games/aigles/ai/ground_map.hpp"
#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

ai::Outline outline_of(const Scenario& scenario, const State& state, Side side, const GroundMap& ground);

// What a unit is worth in a fight, by the game's own tables. A fresh regular battalion of 16 figures is about 1.
float fighting_power(const Tables& tables, Troops troops);
// Its speed over open ground, in the formation in which it marches near the enemy.
Length marching_stride(const Tables& tables, const Troops& troops);

}  // namespace vedette::aigles
