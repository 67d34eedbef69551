// The general's coarse model. Bodies of troops march to places and wear each other down there, and what can be spared
// goes on to others. It deals in chances and shares, so that a small change of position makes a small change of
// verdict.
#pragma once

#include <optional>
#include <span>

#include "ai/general.hpp"

namespace vedette::ai {

// Commands are grouped, and the least objectives left out, so that no battle costs more than one of this size.
inline constexpr int kMostBodiesOfSide = 10;
inline constexpr int kMostBodies = 2 * kMostBodiesOfSide;
inline constexpr int kMostPlaces = 10;
inline constexpr int kNowhere = -1;

template <class Value>
using ByPlace = std::array<Value, kMostPlaces>;

// A body's task. Take and Hold are alike here.
struct Mission {
  int place = kNowhere;
  battle::TaskKind kind = battle::TaskKind::Take;

  bool operator==(const Mission&) const = default;
};
using Missions = std::array<Mission, kMostBodies>;

// One command, or several that are near each other.
struct Body {
  int command = 0;  // its first
  Side side = 0;
  float strength = 0;
  float share = 0;  // of its army's strength
  float stamina = 0;
  float worth = 0;
  float units = 0;
  float quit_units = 0;  // what it adds to the army's spent units, once it is spent
  float mounted = 0;
  float guns = 0;
  bool is_engaged = false;
  bool is_awaited = false;
  int bound_for = kNowhere;
  int nearest = kNowhere;
  std::optional<Mission> fixed;
  ByPlace<float> turns_to{};  // with the wait for its arrival
  ByPlace<float> van_turns_to{};
  ByPlace<int> by_way_of{};  // a place that it must pass, or nowhere
};

// The time of its marches, as a share of infantry's.
inline float pace_of(const Body& body) { return 1 - 0.45F * body.mounted; }

struct Place {
  int objective = 0;
  std::array<float, 2> holds{};  // 1 for the side that does
  float defence = 1;
  std::array<float, 2> garrison{};
  std::array<float, 2> at_end{}, each_turn{}, for_exit{};  // points, by side
  std::array<float, 2> stake{};
  std::array<bool, 2> ends_battle{};  // if that side takes it
  ByPlace<float> turns_to{};
};

struct BattleModel {
  std::vector<Body> bodies;
  std::vector<Place> places;
  std::vector<int> body_of;  // by the outline's commands
  float turns_left = 1;
  float losses_a_turn = 0;
  float banked = 0;       // the first side's lead in the points that cannot be lost
  float all_points = 1;   // that are still at stake
  float least_force = 0;  // too little to matter
  std::array<float, 2> strength{};
  std::array<float, 2> worth{};
  std::array<float, 2> units{};
  std::array<float, 2> breaks_after{};
  std::array<float, 2> quits_after{};  // so many more units in spent commands
};

// `fixed` is by the outline's commands.
BattleModel make_model(const battle::Terms& terms, const battle::Progress& progress, const Outline& outline,
                       std::span<const std::optional<battle::Task>> fixed);

// For the first side.
struct Forecast {
  float chance = 0;
  float lead = 0;  // in points
};
Forecast play_model(const BattleModel& model, const Missions& missions);

}  // namespace vedette::ai
