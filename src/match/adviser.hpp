// What the computer can do for a player, in a game whose armies have commands.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ai/player.hpp"
#include "battle/delegation.hpp"
#include "core/json_fwd.hpp"
#include "match/team_rules.hpp"

namespace vedette {

// It holds a copy of what one side knows at one moment, so it can work on any thread.
class Adviser {
 public:
  virtual ~Adviser() = default;

  virtual const battle::Terms& terms() const = 0;
  virtual const battle::Progress& progress() const = 0;
  // As much of the side as its player has.
  virtual const Part& part() const = 0;
  // A list of tasks, which is empty once the battle is over.
  virtual Json plan_of_battle(const ai::Brief& brief, const ai::Interrupt& interrupt) const = 0;
  // These two are for a side that is to act.
  // A list of the reasons for a computer player's actions, the most telling first.
  virtual Json reasons(const ai::Brief& brief, const std::vector<std::string>& actions,
                       const ai::Interrupt& interrupt) const = 0;
  // {plan, commands}: what the colonel does now for the delegated commands, as text and as data. All of it can be
  // played, whatever the dice, and there may be nothing.
  virtual Json carry_out(const battle::Delegation& delegation, std::uint64_t temper,
                         const ai::Interrupt& interrupt) const = 0;
};
using AdviserPointer = std::shared_ptr<const Adviser>;

// Throws BadInput if there is none.
const Adviser& require_adviser(const AdviserPointer& adviser);

// From a request's `temper`, `tasks` and `only_tasks`, which are all optional. Throws BadInput.
ai::Brief read_brief(const AdviserPointer& adviser, Side side, const Json& request);

}  // namespace vedette
