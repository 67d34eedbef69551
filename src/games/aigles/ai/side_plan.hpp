// One side's reading of the table, and the markers that it has chosen so far.
#pragma once

#include <vector>

#include "games/aigles/ai/directive.hpp"
#include "games/aigles/ai/style.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// What a unit is there for.
struct Task {
  battle::TaskKind kind = battle::TaskKind::Hold;
  bool is_given = false;
  bool attacks = false;
  bool occupies = false;  // it is the one that must stand on its objective
  bool leaves = false;    // by the exit at its anchor
  bool skirmishes = false;
  int objective = battle::kNone;
  Vec anchor;  // the objective, or failing that the enemy or its own ground
  Vec post;    // its own place there
  Angle front = 0;
};

struct UnitNotes {
  double worth = 0;  // in victory points, counting what it could still do
  Cover cover = Cover::None;
  int height = 0;
  int charisma = 0;
  Index nearest = kNobody;  // enemy that is not running
  Length gap = kFarAway;    // to that enemy
  // For the side's own units.
  bool is_ours = true;  // the player may give it a marker
  Task task;
  Marker marker;
  Box end;          // where that marker should leave it
  Box station;      // where it is bound, in this period or a later one
  int callers = 0;  // for an enemy: how many units are bound for it
};

class SidePlan {
 public:
  // `notes` is a buffer.
  SidePlan(const Scenario& scenario, const State& state, Side side, const Style& style, const Directive& directive,
           std::vector<UnitNotes>& notes);

  const Scenario& scenario;
  const State& state;
  const Tables& tables;
  const Terrain& terrain;
  const Style& style;
  const Directive& directive;
  const GroundMap& ground;
  Side side;
  UnitList own;      // on the table, nearest to the enemy first
  UnitList enemies;  // on the table, and not running
  int lead = 0;      // in points, if every objective stays as it is

  const Unit& unit(Index index) const { return state.units[index]; }
  UnitNotes& operator[](Index index) { return notes_[index]; }
  const UnitNotes& operator[](Index index) const { return notes_[index]; }
  // This one included.
  int periods_left() const { return scenario.turns - state.turn + 1; }
  bool is_undecided(Index index) const {
    return is_free(state, index) && (*this)[index].is_ours && (*this)[index].marker.kind == MarkerKind::None;
  }
  // Gives the unit that marker if it is legal, in defiance of its order if need be.
  bool give(Index index, Marker marker);
  bool form(Index index, Formation formation);
  bool turn_to(Index index, Angle facing);

 private:
  std::vector<UnitNotes>& notes_;
};

// A18.1: what holding it from now to the end would be worth, in points. An exit is not held, so it is worth none.
int stake_at(const Scenario& scenario, const State& state, std::size_t objective);
inline bool is_infantry(const Unit& unit) { return unit.troops.arm == Arm::Infantry; }
// The share of its men that it has left.
inline double strength_of(const Unit& unit) { return static_cast<double>(unit.troops.men) / unit.troops.full_men; }
// The nearest and the furthest band of its fire, or 0.
Length short_range(const Tables& tables, const Troops& troops);
Length long_range(const Tables& tables, const Troops& troops);
Troops formed_as(Troops troops, Formation formation);

}  // namespace vedette::aigles
