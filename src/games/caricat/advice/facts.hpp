// What a reason may say of a position.
#pragma once

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat::advice {

// Whether a unit is within its leader's radius as they now stand. Cavalry always is.
bool is_within_command(const Position& at, UnitId unit);
// Whether it could move onto that hex at its next activation, by all that `viewer` knows.
bool could_move_to(const Position& at, Side viewer, UnitId unit, Hex hex);
// An enemy who could move onto an objective that `side` holds, cavalry first; or nobody.
UnitId raider_of(const Scenario& scenario, const State& state, Side side, int objective);
// The enemy who could, were it not for the unit that stands there; or nobody.
UnitId kept_out_by(const Scenario& scenario, State state, UnitId unit, int objective);
// One that is worth holding and is not the side's, or battle::kNone.
int prize_at(const Position& at, Side side, Hex hex);

// Its order counts in every roll, so no odds can be stated while that is hidden (C15).
bool is_order_known(const Position& at, Side viewer, UnitId unit);

// In percent, if the defender holds.
struct AttackOdds {
  int wins = 0;
  int loses = 0;
  int hits_defender = 0;
  int hits_attacker = 0;
};
AttackOdds odds_of(const Scenario& scenario, const State& state, const Action& attack);

}  // namespace vedette::caricat::advice
