// What one unit might do next.
#pragma once

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

struct Choice {
  UnitId unit = kNobody;  // nobody: the activation ends
  Hex hex = kNoHex;       // where it moves to, or stays
  Action attack;          // that it then makes, unless this is `done`
  float risk = 0;         // roughly the chance that it is hit on the way

  // Where it is when it fights.
  Hex last_hex() const { return attack.verb == Verb::Charge ? attack.hex : hex; }
};

using Choices = std::vector<Choice>;

// Each replaces `choices`. Cavalry's moves include the charges that can follow them.
void list_move_choices(Play& play, UnitId unit, Choices& choices);
// No move may be owed.
void list_attack_choices(const Position& at, Choices& choices);

}  // namespace vedette::caricat
