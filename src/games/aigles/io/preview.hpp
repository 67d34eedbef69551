// What a side's markers would do, worked out by playing them against an enemy who stands still.
#pragma once

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

// `state` must hold none of the enemy's secrets.
Json preview(const Scenario& scenario, const State& state, Side side);

}  // namespace vedette::aigles
