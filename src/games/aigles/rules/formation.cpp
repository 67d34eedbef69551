// A1, A2: footprints, and changing them.
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// A unit forms on its front rank, but a square forms, and opens out, round its centre.
Box formed_in_place(const Tables& tables, const Unit& unit, Formation formation) {
  Troops troops = unit.troops;
  troops.formation = formation;
  const Box box = footprint(tables, troops, unit.box.centre, unit.facing);
  if (formation == Formation::Square || unit.troops.formation == Formation::Square) return box;
  return box.moved(along(box.forward, unit.box.half_depth - box.half_depth));
}

void finish_change(Period& period, Index index) {
  Unit& unit = period[index];
  const std::optional<Box> room = room_to_change(period.scenario, period.state, index, unit.forming);
  if (room) {
    unit.box = *room;
    unit.troops.formation = unit.forming;
  }
  unit.change_left = 0;
  unit.troops.cohesion = Cohesion::Formed;
  period.report("A2.2", event::Formed{index, unit.troops.formation, !room});
}

}  // namespace

Box footprint(const Tables& tables, const Troops& troops, Vec centre, Angle facing) {
  const Tables::Units& sizes = tables.units;
  const int files = std::max(front_rank(tables, troops), 1);
  int pieces = std::max(figures_of(tables, troops.men), 1);
  Vec piece = at_paces(sizes.infantry_width, sizes.infantry_depth);
  if (is_cavalry(troops.arm)) piece = at_paces(sizes.rider_width, sizes.rider_depth);
  if (is_artillery(troops.arm)) {
    piece = at_paces(sizes.gun_width, sizes.gun_depth);
    pieces = (pieces + sizes.crew - 1) / sizes.crew;
  }
  const Length width = files * piece.x * (troops.formation == Formation::OpenOrder ? sizes.open_order_spread : 1);
  const Length depth = troops.formation == Formation::Square ? width : (pieces + files - 1) / files * piece.y;
  return {centre, direction_of(facing), width / 2, depth / 2};
}

Troops at_rest(const Unit& unit) {
  Troops troops = unit.troops;
  if (unit.force_marching) troops.cohesion = worse(troops.cohesion, Cohesion::Unformed);
  return troops;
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
  if (strict && is_barred_by_woods(terrain, unit.troops, box.centre) &&
      !is_barred_by_woods(terrain, unit.troops, unit.box.centre)) {
    return false;
  }
  if (!terrain.holds(box.centre) || terrain.overhang(box) > terrain.overhang(unit.box) + kPace) return false;
  if (!terrain.is_in_water(box) && !terrain.is_in_water(way)) return true;
  return terrain.is_in_water(unit.box) && box.half_width <= unit.box.half_width;
}

std::optional<Box> room_to_form(const Scenario& scenario, const State& state, Index unit, Formation formation) {
  constexpr int kSideSteps = 6;
  const Box wanted = formed_in_place(scenario.tables, state.units[unit], formation);
  for (const int ahead : {0, -15, 15, -30, 30, -60}) {
    for (int attempt = 0; attempt <= 2 * kSideSteps; ++attempt) {
      const int steps = attempt % 2 == 0 ? -attempt / 2 : (attempt + 1) / 2;
      Box box = wanted;
      box.centre = wanted.world({wanted.half_width * steps / kSideSteps, paces(ahead)});
      if (has_room(scenario, state, unit, box)) return box;
    }
  }
  return std::nullopt;
}

std::optional<Box> room_to_change(const Scenario& scenario, const State& state, Index unit, Formation formation) {
  if (formation == state.units[unit].troops.formation) return state.units[unit].box;
  return room_to_form(scenario, state, unit, formation);
}

// A4: a unit becomes unformed when its forced march stops.
void end_forced_march(Period& period, Index unit) {
  if (!period[unit].force_marching) return;
  period[unit].force_marching = false;
  period.upset(unit, Cohesion::Unformed, CohesionCause::ForcedMarch, "A4");
}

void begin_change(Period& period, Index index) {
  Unit& unit = period[index];
  if (!unit.changing()) unit.forming = unit.marker.formation;
  unit.change_left = std::max(form_time(period.tables, unit.troops, unit.forming), kTick);
  period.report("A2.2", event::ChangeBegun{index, unit.forming, unit.change_left});
}

bool run_changes(Period& period) {
  bool finished = false;
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (!unit.changing()) continue;
    unit.this_period.changed = true;
    unit.change_left -= kTick;
    if (unit.change_left > 0) continue;
    finish_change(period, index);
    finished = true;
  }
  return finished;
}

void close_ranks(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (!unit.present() || unit.in_melee()) continue;
    unit.troops.caught = false;
    const Box due = footprint(period.tables, unit.troops, unit.box.centre, unit.facing);
    if (due == unit.box) continue;
    unit.box = room_to_form(period.scenario, period.state, index, unit.troops.formation).value_or(unit.box);
  }
}

}  // namespace vedette::aigles
