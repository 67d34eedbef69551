// A6.2, A7, A14: one step of one unit, as far as the other units and the ground let it go.
#pragma once

#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

struct Blockage {
  Obstacle obstacle = Obstacle::None;
  Index other = kNobody;

  bool operator==(const Blockage&) const = default;
};

struct Progress {
  Step made;
  Blockage ahead;    // what stopped its shift
  Blockage turning;  // what stopped its turn
};

class Collisions {
 public:
  explicit Collisions(Period& period) : period_(period) {}

  // Notes who could meet whom, if no unit goes further than its entry in `travel`.
  void find_neighbours(std::span<const Length> travel);
  // Calls `visit` with each unit that could meet this one.
  template <class Visit>
  void for_neighbours(Index unit, Visit visit) const {
    for (int at = 0; at < counts_[unit]; ++at) visit(neighbours_[unit][at]);
  }
  // It has reached an enemy in this step, and is about to be in melee.
  void set_attacking(Index unit, bool attacking) { attacking_[unit] = attacking; }
  Progress take(Index unit, Step step, AtFriends at_friends);

 private:
  Relation relation_to(Index unit, Index other, AtFriends at_friends) const;
  static Blockage blockage_by(Relation relation, Index other);
  Fraction sweep_table(const Unit& unit, Vec& shift, Blockage& blockage) const;
  Vec shift(Index unit, Vec shift, AtFriends at_friends, Blockage& blockage);
  Blockage try_facing(Index unit, Angle facing, AtFriends at_friends);
  void cross(Index unit, Index other);

  Period& period_;
  // Left unset until find_neighbours(), since clearing them would cost more than a small period.
  std::array<std::array<Index, kMaxUnits>, kMaxUnits> neighbours_;
  std::array<std::uint8_t, kMaxUnits> counts_;
  std::array<Index, kMaxUnits> last_crossed_;
  UnitSet attacking_;
  bool started_ = false;
};

// Turns a unit about its centre, as far as it can go while everybody else stands still.
void pivot_alone(Period& period, Index unit, Angle turn);

}  // namespace vedette::aigles
