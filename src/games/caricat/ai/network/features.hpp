// A position as the value network sees it: a row of inputs for each unit, objective and army, and how far apart they
// are.
#pragma once

#include "games/caricat/ai/network/surroundings.hpp"

namespace vedette::caricat {

inline constexpr std::size_t kObjectiveInputs = 40;
inline constexpr std::size_t kSideInputs = 32;
// The distances up to which one unit bears on another.
inline constexpr int kEnemyRange = Marches::kNear;
inline constexpr int kFriendRange = 4;

// What is still to come of the activation, if there is one.
enum class Moment : std::uint8_t { Moving, Attacking, Between };

struct Features {
  struct Unit {
    Unit(UnitId unit, Side of, int worth, int at_exit)
        : id(unit), side(of), points(static_cast<float>(worth)), exit_points(static_cast<float>(at_exit)) {}

    UnitInputs in;
    UnitId id;
    Side side;
    float points;
    float exit_points;  // of the best exit that its side has
  };
  // Two rows of units, and how each bears on the other: by distance, and for an enemy by his Closing too.
  struct Pair {
    std::uint16_t first;
    std::uint16_t second;
    std::uint16_t on_first;
    std::uint16_t on_second;
  };
  // Of one unit to one objective.
  struct Approach {
    float goes;
    float spare;  // the goes that it would have left
    float share;  // of its attention, which all the objectives compete for
  };
  struct Objective {
    std::array<ai::Inputs<kObjectiveInputs>, 2> in;  // as each side would put them
    std::array<float, 2> points;                     // that each side gets by holding it from now on
    float weight;
  };

  std::vector<Unit> units;  // those on the map and those to come, the first side's first
  std::vector<Pair> enemies;
  std::vector<Pair> friends;
  std::vector<Approach> approaches;  // by row, and then by objective
  std::vector<Objective> objectives;
  std::array<ai::Inputs<kSideInputs>, 2> sides;
  float unit_weight = 0;
  float settled_lead = 0;  // the first side's, in points that nothing can take away
};

void describe_position(const Position& at, const Marches& marches, Moment moment, Features& features);

}  // namespace vedette::caricat
