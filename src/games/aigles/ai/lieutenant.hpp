// The scripted Aigles player. It draws no random numbers and keeps no memory, so a state and a style fix its plan.
#pragma once

#include <vector>

#include "ai/player.hpp"
#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {

class Lieutenant {
 public:
  // Replaces `commands` with all that the side says in this phase, ending with Done. They are legal in that order.
  // `state` should come from Game::sample. Once its buffers have grown, this allocates nothing.
  // If he is interrupted, the units that he has not come to hold.
  void command(const Scenario& scenario, const State& state, Side side, const Style& style,
               std::vector<Command>& commands, const ai::Interrupt& interrupt = {});

 private:
  std::vector<UnitNotes> notes_;
};

}  // namespace vedette::aigles
