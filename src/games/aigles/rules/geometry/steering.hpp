// A4, A6.2: how a marker becomes steps on the table.
#pragma once

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

// The centre moves, then the unit turns about it. Together they make a wheel, a march or a pivot.
struct Step {
  Vec shift;
  Angle turn = 0;

  bool empty() const { return shift == Vec{} && turn == 0; }
};

// A6.2: what the outer file travels.
inline Length cost_of(const Box& box, const Step& step) {
  return length_of(step.shift) + arc_of(box.half_width, step.turn);
}

// The next step towards what its marker asks, costing about `budget` at most. A charge has `wheel` still to make.
Step steer(const Tables& tables, const Unit& unit, Length budget, Angle wheel);

}  // namespace vedette::aigles
