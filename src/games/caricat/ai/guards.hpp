// Which unit is to stand in each of a side's objectives that an enemy could soon walk into.
#pragma once

#include "games/caricat/ai/marches.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

struct Guard {
  UnitId unit = kNobody;
  std::size_t objective = 0;
  float weight = 0;  // the lead that it is worth to have it there: its objective's share of the battle's points
};

std::vector<Guard> choose_guards(const Position& at, const Marches& marches, Side side);
// The lead that is lost with the guard in that hex.
float cost_of_guard_in(const Position& at, const Marches& marches, const Guard& guard, Hex hex);

}  // namespace vedette::caricat
