// Several seats on one side of Aigles (match/team_rules.hpp). All act at once, in every phase.
#pragma once

#include "games/aigles/game.hpp"
#include "match/team_rules.hpp"

namespace vedette::aigles {

struct Team {
  static std::vector<Share> shares(const Scenario& scenario);
  static TeamDecision decision(const Scenario& scenario, const State& state, Side side);
  static int go(const State& state);
  static Claim claim(const Scenario& scenario, const State& state, const Action& action);
  // Team-mates' markers are there for it to see, and whatever it plans for their units is dropped.
  static State shown_to_computer(const Scenario& /*scenario*/, const State& state, Side /*side*/,
                                 const Part& /*part*/) {
    return state;
  }
  static std::vector<Action> own_plan(const Scenario& scenario, const State& state, Side side, const Part& part,
                                      const std::vector<Action>& plan);
};

}  // namespace vedette::aigles
