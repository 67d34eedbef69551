// Aigles' part in hints, reviews and delegated commands (match/game_adviser.hpp).
#pragma once

#include "ai/reason.hpp"
#include "battle/delegation.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {

struct Advice {
  // reasons.cpp
  static ai::Reasons find_reasons(const ai::Advised<Game>& advised);

  // delegating.cpp
  static State shown_to_colonel(const Scenario& scenario, State state, const battle::Delegation& delegation);
  static std::vector<Action> delegated(const Scenario& scenario, State state, Side side,
                                       const battle::Delegation& delegation, const std::vector<Action>& plan);
};

}  // namespace vedette::aigles
