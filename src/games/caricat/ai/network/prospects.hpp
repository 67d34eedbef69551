// What each command, and each army, can still do.
#pragma once

#include "games/caricat/ai/network/features.hpp"

namespace vedette::caricat {

struct CommandProspects {
  bool to_go;       // it has yet to act in this turn
  bool is_next;     // and no leader comes before it
  bool may_change;  // its order, in this turn
  float obedience;  // the chance of a change of order, or of cavalry's activation
  float mobile;     // the chance that it can march at its next go
  float goes;       // in which it can still march
  float pace;       // goes for each movement point
  float wear;       // from 0 to 1, where it is spent
  float frailty;    // 1 over the hits that would leave it spent
  float share;      // of the units whose loss makes its army quit
};

struct ArmyProspects {
  float nearness_to_quitting = 0;  // from 0 to 1
  float spent = 0;                 // the same, from commands that are spent already
  int last_initiative = 13;        // the lowest among its waiting leaders
  int cavalry_to_go = 0;
};

class Prospects {
 public:
  Prospects(const Position& at, Moment moment);

  const CommandProspects& of_command(int command) const { return commands_[command]; }
  const ArmyProspects& of_army(Side side) const { return armies_[side]; }

 private:
  std::array<CommandProspects, kMaxLeaders + kMaxUnits> commands_;
  std::array<ArmyProspects, 2> armies_;
};

}  // namespace vedette::caricat
