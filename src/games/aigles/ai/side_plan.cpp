#include "games/aigles/ai/side_plan.hpp"

namespace vedette::ai::aigles {
namespace {

double worth_of(const Scenario& scenario, const State& state, Index index) {
  const Troops& troops = state.units[index].troops;
  const double a_figure = troops.arm == Arm::Infantry ? 0.2 : 0.3;
  return scenario.units[index].points + a_figure * figures_of(scenario.tables, troops.men);
}

}  // namespace

Field::Field(const Scenario& scenario, const State& state, Side side, const Style& style,
             std::vector<Reading>& readings)
    : scenario(scenario),
      state(state),
      tables(scenario.tables),
      terrain(scenario.terrain),
      style(style),
      side(side),
      readings_(readings) {
  readings.assign(state.units.size(), {});
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& one = unit(index);
    if (!one.present()) continue;
    readings[index] = {.worth = worth_of(scenario, state, index),
                       .cover = terrain.cover_at(one.box.centre),
                       .height = terrain.height_at(one.box.centre),
                       .charisma = charisma_with(scenario, state, one),
                       .end = one.box,
                       .station = one.box};
    if (one.side == side) {
      own.add(index);
    } else if (!one.routing()) {
      enemies.add(index);
    }
  }
  for (const Index index : own) {
    Reading& reading = readings[index];
    const Box& box = unit(index).box;
    for (const Index enemy : enemies) {
      const Box& other = unit(enemy).box;
      if (!is_within(other.centre - box.centre, reading.gap + box.radius() + other.radius())) continue;
      if (const Length gap = distance(box, other); gap < reading.gap) {
        reading.gap = gap;
        reading.nearest = enemy;
      }
    }
  }
  std::ranges::sort(own, {}, [&](Index index) { return std::pair(readings[index].gap, index); });
  const Standing ours = standing_of(scenario, state, side);
  const Standing theirs = standing_of(scenario, state, enemy_of(side));
  lead = ours.objectives + ours.units - theirs.objectives - theirs.units;
}

bool Field::give(Index index, Marker marker) {
  marker.to = to_whole_paces(marker.to);
  marker.facing = degrees(in_degrees(marker.facing));
  Fault fault = marker_fault(scenario, state, index, marker);
  if (fault == Fault::AgainstOrder && state.phase == Phase::Markers) {
    marker.defy = true;
    fault = marker_fault(scenario, state, index, marker);
  }
  if (fault == Fault::None) readings_[index].marker = marker;
  return fault == Fault::None;
}

bool Field::form(Index index, Formation formation) {
  const std::optional<Box> room = room_to_change(scenario, state, index, formation);
  if (!room) return false;
  // Friends that have their markers may be about to take that ground.
  const auto takes_it = [&](Index other) {
    return other != index && readings_[other].end != unit(other).box && overlap(*room, readings_[other].end);
  };
  if (formation == Formation::Line && std::ranges::any_of(own, takes_it)) return false;
  if (!give(index, {.kind = MarkerKind::Form, .formation = formation})) return false;
  readings_[index].end = readings_[index].station = *room;
  return true;
}

bool Field::turn_to(Index index, Angle facing) { return give(index, {.kind = MarkerKind::Turn, .facing = facing}); }

Length short_range(const Tables& tables, const Troops& troops) {
  const std::span<const Band> bands = fire_bands(tables, troops);
  return bands.empty() ? 0 : paces(bands.front().range);
}

Length long_range(const Tables& tables, const Troops& troops) {
  const std::span<const Band> bands = fire_bands(tables, troops);
  return bands.empty() ? 0 : paces(bands.back().range);
}

Troops formed_as(Troops troops, Formation formation) {
  troops.formation = formation;
  troops.cohesion = Cohesion::Formed;
  return troops;
}

}  // namespace vedette::ai::aigles
