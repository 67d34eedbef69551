// A script's larger choices: where each brigade is going, and under what order.
#pragma once

#include "games/caricat/ai/estimate.hpp"

namespace vedette::caricat {

// Hexes a turn, roughly.
inline constexpr int kInfantryPace = 3;
inline constexpr int kCavalryPace = 5;

struct Goal {
  Hex hex = kNoHex;
  bool hostile = true;  // to be taken rather than held
  bool is_exit = false;
};

// The hex of the side's nearest enemy, or `from` if it has none.
Hex nearest_enemy(const Position& at, Side side, Hex from);
// For the side that is to act, and a force around `from` that covers about `pace` hexes a turn.
Goal choose_goal(const Position& at, Hex from, int pace);
// The hex of the brigade's unit that is nearest to the others.
Hex centre_of(const Position& at, LeaderId leader);
// The order that it would like, which may be more than one step away. The state is left as it was.
Order wanted_order(Play& play, const Style& style, LeaderId leader);

}  // namespace vedette::caricat
