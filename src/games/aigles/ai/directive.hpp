// What one side's general wants of each command, for the script and the search to carry out.
#pragma once

#include "ai/general.hpp"
#include "games/aigles/ai/ground_map.hpp"
#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

struct CommandTask : battle::Task {
  bool is_given = false;  // by the brief, so none of its units is sent on any other errand
  bool is_ours = true;    // false if the player is to leave it alone
};

struct Directive {
  std::vector<CommandTask> by_command;  // the enemy's mean nothing
  std::shared_ptr<const GroundMap> ground;

  const CommandTask& of_unit(const Scenario& scenario, Index unit) const {
    return by_command[scenario.units[unit].command];
  }
};

// Whatever has no task holds its ground.
Directive directive_of(const Scenario& scenario, const State& state, std::span<const battle::Task> tasks,
                       const ai::Brief& brief);
// With no `forethought` the general is not asked.
Directive directive_for(const Scenario& scenario, const State& state, Side side, const ai::Brief& brief,
                        std::optional<ai::Forethought> forethought);
// Whether he commands nothing that the player is to leave alone.
bool is_at_disposal(const Scenario& scenario, const Directive& directive, Index officer);

}  // namespace vedette::aigles
