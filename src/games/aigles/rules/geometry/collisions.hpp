// A6.2, A7, A14: one step of one unit, as far as the other units and the ground let it go.
#pragma once

#include "games/aigles/rules/geometry/steering.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {

struct Hindrance {
  Obstacle obstacle = Obstacle::None;
  Index other = kNobody;

  bool operator==(const Hindrance&) const = default;
};

struct Progress {
  Step made;
  Hindrance ahead;    // what stopped its shift
  Hindrance turning;  // what stopped its turn
};

// What a mover does about a friend in its way.
enum class Courtesy : std::uint8_t { StopShort, PassThrough };

class Traffic {
 public:
  explicit Traffic(Period& period) : period_(period) {}

  // Notes who could meet whom, if no unit goes further than its entry in `travel`.
  void survey(std::span<const Length> travel);
  // Calls `visit` with each unit that could meet this one.
  template <class Visit>
  void for_neighbours(Index unit, Visit visit) const {
    for (int at = 0; at < counts_[unit]; ++at) visit(neighbours_[unit][at]);
  }
  // It has reached an enemy in this step, and is about to be in melee.
  void set_attacking(Index unit, bool attacking) { attacking_[unit] = attacking; }
  Progress take(Index unit, Step step, Courtesy courtesy);

 private:
  enum class Standing : std::uint8_t { Ignored, Enemy, Friend, Refuses, Crossed };
  Standing standing_of(Index unit, Index other, Courtesy courtesy) const;
  static Hindrance hindrance_of(Standing standing, Index other);
  Fraction sweep_table(const Unit& unit, Vec& shift, Hindrance& hindrance) const;
  Vec shift(Index unit, Vec shift, Courtesy courtesy, Hindrance& hindrance);
  Hindrance try_facing(Index unit, Angle facing, Courtesy courtesy);
  void cross(Index unit, Index other);

  Period& period_;
  // Left unset until survey(), since clearing them would cost more than a small period.
  std::array<std::array<Index, kMaxUnits>, kMaxUnits> neighbours_;
  std::array<std::uint8_t, kMaxUnits> counts_;
  std::array<Index, kMaxUnits> last_crossed_;
  std::bitset<kMaxUnits> attacking_;
  bool surveyed_ = false;
};

}  // namespace vedette::aigles
