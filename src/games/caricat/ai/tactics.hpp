// Play by the policy network alone: where search starts from, and what it plays out with.
#pragma once

#include "games/caricat/ai/evaluator.hpp"
#include "games/caricat/ai/guidance.hpp"

namespace vedette::caricat {

// What makes one plan differ from the policy's favourite. Both numbers are in scores.
struct Variety {
  Rng* rng = nullptr;
  float spread = 0;    // added at random to each choice
  float boldness = 0;  // added to each that ends next to the enemy
};

class Tactics {
 public:
  explicit Tactics(Evaluator& with) : evaluator(with) {}

  // One of these comes first in each activation. The second saves a judgement, if the evaluator's last was of a
  // position with the same units on the map.
  void survey(const Position& at);
  void take_last_judgement(const Position& at);

  float score(const Position& at, const Choice& choice);
  // The lead that the guidance gives to a move.
  float favour(const Position& at, const Choice& choice) const;
  // Plays the moves of the pieces that have not moved. Returns the charge that is to follow, or `done`.
  Action move(Play& play, Actions* taken, const Variety& variety = {});
  // The next decision of an activation that is not a move. No move may be owed.
  Action decide(Play& play);

  // The parts of `move`. Stragglers close on the leader (C7.3), so he goes between the two lists.
  static std::array<std::vector<UnitId>, 2> marching_order(const Position& at);
  Hex leader_move(const Position& at) const;
  void leave_if_wise(Play& play, UnitId unit, Actions* taken) const;
  void make_owed_moves(Play& play, Actions* taken);

  const Summary& summary() const { return summary_; }
  // Of the last choice that it scored.
  const ChoiceFeatures& choice_features() const { return features_; }

  Evaluator& evaluator;
  const Guidance* guidance = nullptr;

 private:
  Action move_unit(Play& play, UnitId unit, Actions* taken, const Variety& variety);

  Summary summary_;
  Signals signals_;
  ChoiceFeatures features_;
  Choices choices_;
  Script script_;
};

}  // namespace vedette::caricat
