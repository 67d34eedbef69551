// The commands that a player has handed to the computer.
#pragma once

#include "battle/progress.hpp"
#include "core/json_fwd.hpp"

namespace vedette::battle {

struct Delegation {
  std::vector<Task> tasks;
  std::vector<int> kept;  // the pieces of those commands that he still moves himself

  bool has_command(int command) const;
  // Whether the computer acts for it.
  bool has_piece(const Terms& terms, int piece) const;
};

// {tasks, kept}, which is also a request that makes it from nothing.
Json delegation_json(const Terms& terms, const Delegation& delegation);

// A request may have `tasks` to give, commands to `take_back`, and units to be `kept` or `released`. Throws BadInput
// for one that this side could not make.
Delegation changed_delegation(const Terms& terms, const Progress& progress, Side side, Delegation delegation,
                              const Json& request);

}  // namespace vedette::battle
