// Several seats on one side of Caricat (match/team_rules.hpp). They deploy and give orders at once, and then take
// turns.
#pragma once

#include "games/caricat/game.hpp"
#include "match/team_rules.hpp"

namespace vedette::caricat {

struct Team {
  static std::vector<Share> shares(const Scenario& scenario);
  static TeamDecision decision(const Scenario& scenario, const State& state, Side side);
  static int go(const State& state);
  static Claim claim(const Scenario& scenario, const State& state, const Action& action);
  static State shown_to_computer(const Scenario& scenario, State state, Side side, const Part& part);
  static Actions own_plan(const Scenario& scenario, State state, Side side, const Part& part, const Actions& plan);
};

}  // namespace vedette::caricat
