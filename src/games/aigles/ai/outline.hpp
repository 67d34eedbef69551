// The table as the general sees it.
#pragma once

#include "ai/general.hpp"
#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

ai::Outline outline_of(const Scenario& scenario, const State& state, Side side);

}  // namespace vedette::aigles
