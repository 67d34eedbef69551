// Exact odds, found by playing the combat rules through every way that their dice can fall.
#pragma once

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

enum class Verdict : std::uint8_t { Win, Tie, Loss, Stopped, Fire };

struct Outcome {
  Verdict verdict = Verdict::Fire;
  int defender_hits = 0;
  int attacker_hits = 0;
  bool defender_retreats = false;
  bool attacker_retreats = false;

  auto operator<=>(const Outcome&) const = default;
};

struct Forecast {
  std::vector<std::pair<Outcome, double>> outcomes;
  // Every shot that may be fired, in order.
  std::vector<std::pair<Shot, ShotDetail>> shots;
  // Attacker's and defender's, before any shot. Empty for a fire attack.
  std::array<Modifiers, 2> melee;
};

// Of an attack, if the defender holds.
Forecast forecast(const Scenario& scenario, const State& state, const Action& attack);

struct ReactionFire {
  std::vector<UnitId> firers;
  double hit_chance = 0;
};

// The fire that a move along this path would draw (C6.4).
ReactionFire reaction_fire(const Scenario& scenario, const State& state, UnitId unit, const HexList& path,
                           Board& board);

}  // namespace vedette::caricat
