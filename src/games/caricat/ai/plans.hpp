// Whole sets of moves for one activation. Each is legal, and leaves no move owed, so long as nobody is hit on the way.
#pragma once

#include <functional>

#include "games/caricat/ai/tactics.hpp"

namespace vedette::caricat {

// Dice that hit nothing which can be missed.
class LowDice final : public Dice {
 public:
  Rolled roll(const Roll& roll) override;
};

struct Plan {
  Actions moves;
  State after;
  Action charge;  // that follows them, unless this is `done`
  // Only an improved plan has these.
  float favour = 0;  // the worth that the guidance adds
  float risk = 0;    // and that fire on the way takes off
  float worth = 0;   // with both
};

// Which of a decision's choices the value network is shown.
struct Breadth {
  int best = 0;    // by the policy
  int others = 0;  // at random
  Rng* rng = nullptr;
  // For training: it is told of the choices, and of their worths, while they can still be scored.
  std::function<void(const Position&, const Choices&, std::span<const float>)> watch;
  // If this is a unit, the others keep to the plan, and it ends in none of the barred hexes.
  UnitId only = kNobody;
  std::vector<Hex> barred;
};

// The tactics must have surveyed `state`.
class Planner {
 public:
  explicit Planner(Tactics& tactics) : tactics_(tactics) {}

  Plan policy_plan(const Scenario& scenario, const State& state, const Variety& variety = {});
  // Takes each piece in turn, and gives it the hex that the value network likes best with the others where they are to
  // go.
  Plan improved(const Scenario& scenario, const State& state, const Plan& plan, const Breadth& breadth);
  // The next attack, or `done`, by the exact odds of each. No move may be owed.
  Action best_attack(const Scenario& scenario, const State& state, const Breadth& breadth);

 private:
  Tactics& tactics_;
  Board real_board_;
  Board end_board_;
};

}  // namespace vedette::caricat
