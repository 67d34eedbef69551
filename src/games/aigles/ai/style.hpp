// The temper of a scripted commander. The defaults are `lieutenant`; a search varies them to get different plans.
#pragma once

#include <cstdint>

namespace vedette::aigles {

enum class Posture : std::uint8_t { ByScore, Attack, Defend };

struct Style {
  Posture posture = Posture::ByScore;
  double aggression = 0;  // points added to the worth of every charge; about -1 to 1
  double caution = 1;     // how much it fears the enemy's charges; at 0 it never forms square unless charged
  int flank_bias = 100;   // paces that it will go out of its way to reach a flank
  int wing = 0;           // paces by which it prefers targets on its right or, if negative, its left
  int deploy_at = 120;    // paces from the enemy at which an attacking column with no good charge forms line
  int main_effort = -1;   // the objective that draws most units, or -1 for none
};

}  // namespace vedette::aigles
