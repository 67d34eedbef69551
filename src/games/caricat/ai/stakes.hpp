// What the special objectives and giving way (C16, C17) are worth, in the points of an ordinary objective.
#pragma once

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

// Of holding it, to either side. An exit is worth nothing in itself.
float holding_worth(const Position& at, std::size_t objective);
// The same, with what a few units would earn at an exit.
float stake_in(const Position& at, std::size_t objective);
// Of standing in it, to that side: an exit is there to be used, or to be blocked.
float standing_worth(const Position& at, std::size_t objective, Side side);
// Each side's points for objectives, if nothing changes hands before the end.
Score projected_points(const Position& at);
// Whether an active unit may leave the field, and does well to.
bool should_leave(const Position& at, UnitId unit);

}  // namespace vedette::caricat
