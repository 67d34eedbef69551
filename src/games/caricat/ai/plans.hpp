// Whole sets of moves for one activation. Each is legal, and leaves no move owed, so long as nobody is hit on the way.
#pragma once

#include "games/caricat/ai/evaluator.hpp"

namespace vedette::caricat {

// Dice that hit nothing which can be missed.
class LowDice final : public Dice {
 public:
  Rolled roll(const Roll& roll) override;
};

struct Plan {
  Actions moves;
  State after;
};

Plan scripted_plan(const Scenario& scenario, const State& state, const Style& style, Hex goal);
// Takes each piece in turn, and gives it the hex that the network likes best with the others where they are to go.
// With a `breadth`, the network is shown only so many other hexes for a unit, and none for a leader.
Plan improved_plan(const Scenario& scenario, const State& state, const Plan& plan, Evaluator& evaluator,
                   int breadth = 0);
// `plan`, and then up to `most` others that differ in where one unit ends.
std::vector<Plan> variations(const Scenario& scenario, const State& state, const Plan& plan, UnitId unit,
                             std::size_t most, Evaluator& evaluator);

}  // namespace vedette::caricat
