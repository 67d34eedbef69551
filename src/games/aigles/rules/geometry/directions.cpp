// A5.2, A11.3, A12.3: which way a unit goes when it evades, recoils, retreats or routs.
#include "games/aigles/rules/markers.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// For two moves no enemy is in the way, and for one no water and no friend that would refuse it.
bool is_open_to_router(const Scenario& scenario, const State& state, const Unit& unit, Vec direction) {
  const Vec move = along(direction, reach(scenario.tables, unit.troops, MarkerKind::Rout));
  const auto bars_it = [&](const Unit& other) {
    if (&other == &unit || !other.present()) return false;
    if (other.side != unit.side) return sweep(unit.box, move + move, other.box) < kOne;
    return !pass_through(scenario.tables, unit.troops, other.troops).allowed &&
           sweep(unit.box.grown(-kElbowRoom), move, other.box) < kOne;
  };
  return std::ranges::none_of(state.units, bars_it) && scenario.terrain.sweep_to_water(unit.box, move, true) == kOne;
}

}  // namespace

// The edge to which most of its units have their backs at the start or, of two such, the one further from the enemy.
Vec rear_of(const Scenario& scenario, Side side) {
  Vec backs;
  std::array<Vec, 2> places{};
  std::array<int, 2> counts{};
  for (const UnitSpec& unit : scenario.units) {
    // Reinforcements may come from a flank, so they count only for an army that has nothing else.
    const int weight = unit.arrives == 1 ? kMaxUnits : 1;
    if (unit.side == side) backs = backs - scaled(direction_of(unit.facing), weight, 1);
    places[unit.side] = places[unit.side] + unit.at;
    ++counts[unit.side];
  }
  const auto centre_of = [&](Side army) { return scaled(places[army], 1, std::max(counts[army], 1)); };
  const Vec from_enemy = centre_of(side) - centre_of(enemy_of(side));
  constexpr std::array<Vec, 4> kEdges{{{0, -kOne}, {kOne, 0}, {0, kOne}, {-kOne, 0}}};
  return std::ranges::max(kEdges, {}, [&](Vec edge) { return std::pair(dot(backs, edge), dot(from_enemy, edge)); });
}

Index nearest_enemy(const State& state, Index unit) {
  const Vec from = state.units[unit].box.centre;
  Index nearest = kNobody;
  Length least = kFarAway;
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& other = state.units[index];
    if (other.side == state.units[unit].side || !other.present()) continue;
    if (const Length away = distance(other.box, from); away < least) {
      nearest = index;
      least = away;
    }
  }
  return nearest;
}

Vec away_from(const Box& box, const Box& threat, Length distance) {
  return box.centre + along(direction_of(box.centre - threat.nearest_point(box.centre)), distance);
}

Vec away_from_enemy(const State& state, Index index, Length distance) {
  const Unit& unit = state.units[index];
  Vec away;
  for (const Contact& contact : unit.contacts) away = away - unit.box.turned_to(contact.face).forward;
  const Index enemy = unit.in_melee() ? kNobody : nearest_enemy(state, index);
  if (enemy != kNobody) return away_from(unit.box, state.units[enemy].box, distance);
  return unit.box.centre + along(away == Vec{} ? -unit.box.forward : direction_of(away), distance);
}

// A charged unit gives way from its charger, and any other from the enemies that it touches or the nearest.
Vec line_of_retreat(const State& state, Index index) {
  const Unit& unit = state.units[index];
  const Index charger = unit.in_melee() ? kNobody : charger_of(state, index);
  if (charger == kNobody) return away_from_enemy(state, index, kFarAway);
  return away_from(unit.box, state.units[charger].box, kFarAway);
}

// A12.3: a router makes for its own rear, slanting as little as it must to get by.
Vec line_of_rout(const Scenario& scenario, const State& state, Index index) {
  const Vec away = line_of_retreat(state, index);
  if (!scenario.tables.corrections.routs_go_to_the_rear) return away;
  const Unit& unit = state.units[index];
  const Vec rear = rear_of(scenario, unit.side);
  const int safer = cross(rear, away - unit.box.centre) >= 0 ? 1 : -1;
  for (const int slant : {0, 30, -30, 60, -60, 80, -80}) {
    const Vec direction = rotated(rear, degrees(slant * safer));
    if (is_open_to_router(scenario, state, unit, direction)) return unit.box.centre + along(direction, kFarAway);
  }
  return unit.box.centre + along(rear, kFarAway);
}

}  // namespace vedette::aigles
