// An Aigles position as the network sees it. Nothing here depends on a particular table, or on either side's secrets.
#pragma once

#include "ai/network.hpp"
#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

// Replaces `features`. The state is at the start of a period.
void describe_position(const Scenario& scenario, const State& state, ai::Features& features);
// The score of a finished battle, in which a broken army is well behind whatever it holds (A15).
Score final_score(const Scenario& scenario, const State& state);

}  // namespace vedette::aigles
