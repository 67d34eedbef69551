// A19.3: free deployment, by the general's plan.
#pragma once

#include "games/aigles/ai/directive.hpp"

namespace vedette::aigles {

// The point of the zone from which the objective is soonest reached.
Vec nearest_in_zone(const Scenario& scenario, const GroundMap& ground, int zone, int objective);

// Legal commands for the side's pieces, without Done. It gives none if it cannot find room for them all.
std::vector<Command> deployment_for(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                                    const ai::Interrupt& interrupt);

}  // namespace vedette::aigles
