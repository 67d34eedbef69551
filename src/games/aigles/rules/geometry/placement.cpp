// Where a unit can stand.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

namespace {

bool stays_on_table(const Terrain& terrain, const Unit& unit, const Box& box) {
  return terrain.holds(box.centre) && terrain.overhang(box) <= terrain.overhang(unit.box) + kPace;
}

bool is_unoccupied(const State& state, const Unit& unit, const Box& box) {
  return std::ranges::none_of(
      state.units, [&](const Unit& other) { return &other != &unit && other.present() && overlap(box, other.box); });
}

bool is_firm_ground(const Terrain& terrain, const Unit& unit, const Box& box) {
  return stays_on_table(terrain, unit, box) && !terrain.is_in_water(box) &&
         !terrain.is_in(GroundKind::Water, box.centre) && !would_enter_barred_woods(terrain, unit, box.centre);
}

// A7.5: a unit that is running away goes on or aside, not back.
bool brings_runner_back(const Scenario& scenario, const Unit& unit, Vec shift) {
  if (!is_running(unit.marker.kind)) return false;
  const Vec way = unit.routing() ? rear_of(scenario, unit.side) : direction_of(unit.marker.to - unit.box.centre);
  return component(shift, way) < -kTouching;
}

bool is_way_open(const Period& period, const Unit& unit, Vec shift, WayOut way) {
  const auto bars_it = [&](const Unit& other) {
    if (other.side != unit.side) return other.present() && sweep(unit.box, shift, other.box) < kOne;
    return would_cross(unit, shift, other) &&
           (way == WayOut::AroundFriends || !pass_through(period.tables, unit.troops, other.troops).allowed);
  };
  return !brings_runner_back(period.scenario, unit, shift) && std::ranges::none_of(period.state.units, bars_it) &&
         period.terrain.sweep_to_water(unit.box, shift, true) == kOne;
}

}  // namespace

bool are_mingled(const Box& a, const Box& b) {
  return is_within(a.centre - b.centre, a.radius() + b.radius()) &&
         (overlap(a.grown(-2 * kElbowRoom), b) || overlap(b.grown(-2 * kElbowRoom), a));
}

bool overlaps_enemy(const State& state, const Unit& unit) {
  return std::ranges::any_of(state.units, [&](const Unit& other) {
    return other.side != unit.side && other.present() && overlap(unit.box, other.box);
  });
}

bool has_room(const Scenario& scenario, const State& state, Index index, const Box& box) {
  const Unit& unit = state.units[index];
  const Terrain& terrain = scenario.terrain;
  const bool strict = scenario.tables.corrections.friends_end_clear;
  // It may not get there by jumping another unit or a river.
  const Box way = box_along(unit.box.centre, box.centre, kPace);
  const Length around = box.radius() + way.half_depth * 2;
  for (const Unit& other : state.units) {
    if (!is_within(other.box.centre - box.centre, around + other.box.radius()) || &other == &unit || !other.present()) {
      continue;
    }
    if (other.side != unit.side) {
      if (overlap(box, other.box) || overlap(way, other.box)) return false;
    } else if (!overlap(unit.box.grown(-2 * kElbowRoom), other.box)) {
      if (overlap(box.grown(-kElbowRoom), other.box) || (strict && overlap(way, other.box))) return false;
    }
  }
  if ((strict && would_enter_barred_woods(terrain, unit, box.centre)) || !stays_on_table(terrain, unit, box))
    return false;
  if (!terrain.is_in_water(box) && !terrain.is_in_water(way)) return true;
  return terrain.is_in_water(unit.box) && box.half_width <= unit.box.half_width;
}

std::optional<Box> room_abreast(const Scenario& scenario, const State& state, Index unit, const Box& wanted,
                                Length ahead) {
  constexpr int kSideSteps = 6;
  for (int attempt = 0; attempt <= 2 * kSideSteps; ++attempt) {
    const int steps = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
    Box box = wanted;
    box.centre = wanted.world({wanted.half_width * steps / kSideSteps, ahead});
    if (has_room(scenario, state, unit, box)) return box;
  }
  return std::nullopt;
}

Box flush_with(const Box& attacker, Angle facing, const Box& struck) {
  // The two stand this far apart, so that rounding cannot make them overlap.
  constexpr Length kHairline = kPace / 4;
  const Length most = std::max(struck.half_width, attacker.half_width);
  const Length aside = std::clamp(struck.local(attacker.front()).x, -most, most);
  const Vec centre = struck.world({aside, struck.half_depth + attacker.half_depth + kHairline});
  return {centre, direction_of(facing), attacker.half_width, attacker.half_depth};
}

bool is_right_ahead(const Box& attacker, const Box& other) {
  return overlap(attacker.grown(-kElbowRoom).moved(along(attacker.forward, kTouching + kElbowRoom)), other);
}

Box reshaped_against(const Box& old, Box shape, Face face, const Box& attacker) {
  const Box old_side = old.turned_to(face);
  const Box new_side = shape.turned_to(face);
  const Length struck_at = std::clamp(old_side.local(attacker.front()).x, -old_side.half_width, old_side.half_width);
  const Length aside = struck_at - std::clamp(struck_at, -new_side.half_width / 2, new_side.half_width / 2);
  shape.centre = old_side.world({aside, old_side.half_depth - new_side.half_depth});
  return shape;
}

std::optional<Vec> shift_to_clear_ground(const Period& period, const Unit& unit, WayOut way) {
  // From its own front, so that a position turned about plays the same. Of two equal ways, it takes the first.
  constexpr auto kBearings = std::to_array({0, 180, 90, 270, 45, 315, 135, 225});
  // Beyond this, it goes to any clear ground rather than by a clear way.
  constexpr Length kNearby = paces(400);
  const Length furthest = way == WayOut::Anywhere ? length_of(period.terrain.size()) : kNearby;
  std::bitset<kBearings.size()> closed;
  for (Length length = kTouching; length <= furthest && !closed.all(); length += std::max(kTouching, length / 12)) {
    for (std::size_t at = 0; at < kBearings.size(); ++at) {
      if (closed[at]) continue;
      const Vec shift = along(direction_of(unit.facing + degrees(kBearings[at])), length);
      const Box box = unit.box.moved(shift);
      if (!is_unoccupied(period.state, unit, box)) continue;
      if (is_firm_ground(period.terrain, unit, box) &&
          (way == WayOut::Anywhere || is_way_open(period, unit, shift, way)))
        return shift;
      closed[at] = way != WayOut::Anywhere;
    }
  }
  return std::nullopt;
}

bool would_cross(const Unit& unit, Vec shift, const Unit& other) {
  return &other != &unit && other.present() && other.side == unit.side && !are_mingled(unit.box, other.box) &&
         sweep(unit.box.grown(-2 * kElbowRoom), shift, other.box) < kOne;
}

}  // namespace vedette::aigles
