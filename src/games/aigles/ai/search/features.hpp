// An Aigles position as the network sees it. Nothing here depends on a particular table, or on either side's secrets.
#pragma once

#include "ai/row_network.hpp"
#include "games/aigles/ai/directive.hpp"

namespace vedette::aigles {

// What the rows describe: the units by their index, then the objectives, the commands, and the battle as a whole.
struct Sites {
  explicit Sites(const Scenario& scenario)
      : objectives(static_cast<int>(scenario.units.size())),
        commands(objectives + static_cast<int>(scenario.objectives.size())),
        whole(commands + static_cast<int>(scenario.terms.commands.size())) {}
  int count() const { return whole + 1; }

  int objectives;  // the first of each
  int commands;
  int whole;
};

// By side.
using Directives = std::array<const Directive*, 2>;

// Replaces `features`. The state is at the start of a period, or at the end of the battle.
void describe_position(const Scenario& scenario, const State& state, Directives directives, ai::RowFeatures& features);
// The score of a finished battle, in which a broken army is well behind whatever it holds (A15).
Score final_score(const Scenario& scenario, const State& state);

}  // namespace vedette::aigles
