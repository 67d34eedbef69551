// The script. It draws no random numbers and keeps no memory, so a state, a directive and a style fix its markers.
#pragma once

#include <vector>

#include "ai/player.hpp"
#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {

class Lieutenant {
 public:
  // Replaces `commands` with all that the side says in this phase, ending with Done. They are legal in that order.
  // `state` should come from Game::sample. If he is interrupted, the units that he has not come to hold.
  void command(const Scenario& scenario, const State& state, Side side, const Directive& directive, const Style& style,
               std::vector<Command>& commands, const ai::Interrupt& interrupt = {});

 private:
  std::vector<UnitNotes> notes_;
};

// What the lieutenant's general wants. He is not asked about reactions, or about a deployment that is left as offered.
Directive directive_at_a_glance(const Scenario& scenario, const State& state, Side side, const ai::Brief& brief = {});

}  // namespace vedette::aigles
