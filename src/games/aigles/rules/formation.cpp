// A2: cohesion, and changing formation.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// A2: the table of changes.
static Time change_time(const Tables::Change& times, const Troops& troops, Formation to) {
  if (to == troops.formation) return 0;
  if (is_cavalry(troops.arm)) return times.cavalry;
  if (troops.arm == Arm::FootArtillery) return times.foot_artillery;
  if (troops.arm == Arm::HorseArtillery) return times.horse_artillery;
  return times.infantry[troops.formation][to] + (troops.class_b ? times.class_b : 0);
}

// A2.3: a disorganised unit that changes formation is reorganised as well, in the same time.
bool reorganises_for_free(const Troops& troops, Formation to) {
  return to != troops.formation && troops.cohesion == Cohesion::Disorganised;
}

// A2.2: any other needs the time of the recovery or of the change, whichever is longer.
Time form_time(const Tables& tables, const Troops& troops, Formation to) {
  const Time change = change_time(tables.change, troops, to);
  return reorganises_for_free(troops, to) ? change : std::max(change, tables.change.recovery[troops.cohesion]);
}

// A2.2: it forms on the middle of its front, or on its centre when going into or out of square.
static Box formed_in_place(const Tables& tables, const Unit& unit, Formation formation) {
  Troops troops = unit.troops;
  troops.formation = formation;
  const Box box = footprint(tables, troops, unit.box.centre, unit.facing);
  if (formation == Formation::Square || unit.troops.formation == Formation::Square) return box;
  return box.moved(along(box.forward, unit.box.half_depth - box.half_depth));
}

// A2.2: to find room it may shift half its new frontage sideways, 60 paces back or 30 forward.
std::optional<Box> room_to_form(const Scenario& scenario, const State& state, Index unit, Formation formation) {
  const Box wanted = formed_in_place(scenario.tables, state.units[unit], formation);
  for (const int ahead : {0, -15, 15, -30, 30, -60}) {
    if (const std::optional<Box> room = room_abreast(scenario, state, unit, wanted, paces(ahead))) return room;
  }
  return std::nullopt;
}

// A2.2: a unit that only recovers stays where it is.
std::optional<Box> room_to_change(const Scenario& scenario, const State& state, Index unit, Formation formation) {
  if (formation == state.units[unit].troops.formation) return state.units[unit].box;
  return room_to_form(scenario, state, unit, formation);
}

// A2.2: also for a change that starts again.
void begin_change(Period& period, Index index) {
  Unit& unit = period[index];
  if (!unit.changing()) unit.forming = unit.marker.formation;
  unit.change_left = std::max(form_time(period.tables, unit.troops, unit.forming), kTick);
  period.report("A2.2", event::ChangeBegun{index, unit.forming, unit.change_left});
}

// A2.2: if there is no room, it recovers in its old formation.
static void finish_change(Period& period, Index index) {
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

// A2.2: a change carries on into the next period if it must.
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

}  // namespace vedette::aigles
