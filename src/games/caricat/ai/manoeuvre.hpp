// A script's choice of hex for each piece of one activation.
#pragma once

#include "games/caricat/ai/strategy.hpp"

namespace vedette::caricat {

// Stands a unit somewhere else for as long as this lives.
class TemporaryMove {
 public:
  TemporaryMove(Play& play, UnitId unit, Hex hex) : play_(play), unit_(unit), home_(play.hex_of(unit)) {
    play.place(unit, hex);
  }
  TemporaryMove(const TemporaryMove&) = delete;
  TemporaryMove& operator=(const TemporaryMove&) = delete;
  ~TemporaryMove() { play_.place(unit_, home_); }

 private:
  Play& play_;
  UnitId unit_;
  Hex home_;
};

// It tries pieces in hexes to judge them, and always puts them back.
class Manoeuvre {
 public:
  // With no `goal` it chooses its own.
  Manoeuvre(Play& play, const Style& style, Hex goal = kNoHex);

  // kNoHex to stay.
  Hex best_move(UnitId unit);
  float worth(UnitId unit, Hex hex);
  // Smaller for the units that should move first.
  int precedence(UnitId unit) const { return to_goal_[play_.hex_of(unit)]; }

 private:
  static constexpr int kMostObjectives = 12;

  float in_contact(UnitId unit, Hex hex);
  float reaction_risk(UnitId unit, Hex hex) const;
  void consider_charges(UnitId unit, const HexList& hexes, Hex& best, float& best_worth);

  Play& play_;
  const Style& style_;
  Estimator estimate_;
  Side side_;
  Hex centre_;
  Goal goal_;
  const Distance* to_goal_;
  const Distance* to_enemy_ = nullptr;  // to the one nearest the unit in hand
  UnitId in_hand_ = kNobody;
  int objective_count_ = 0;
  std::array<std::pair<Hex, float>, kMostObjectives> objectives_;
};

// For the active leader; kNoHex to stay.
Hex best_leader_move(const Position& at);
// Of a charge from where the unit stands.
float charge_worth(Play& play, const Estimator& estimate, const Action& charge);

}  // namespace vedette::caricat
