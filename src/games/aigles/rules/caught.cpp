// A8: caught while changing formation.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// A8.1: it is unformed if caught by infantry, or by cavalry without an effective charge.
// A8.2: it is disordered if caught by an effective cavalry charge.
CohesionResult caught(Cohesion cohesion, bool changing, bool by_cavalry, bool effective_charge) {
  if (!changing) return {cohesion, "A8"};
  if (by_cavalry && effective_charge) return {Cohesion::Disordered, "A8.2"};
  return {worse(cohesion, Cohesion::Unformed), "A8.1"};
}

// A8: if the new shape has no room against the attacker, the figures stay as they are until the melee is over.
static void take_new_shape(Period& period, Index index, const Box& attacker, Face face) {
  Unit& unit = period[index];
  const Box shape = reshaped_against(unit.box, footprint(period.tables, unit.troops, {}, unit.facing), face, attacker);
  if (distance(shape, attacker) <= kTouching && has_room(period.scenario, period.state, index, shape)) unit.box = shape;
}

// A8: it finishes the change, and has its new shape and none of its advantages.
static void finish_change_caught(Period& period, Index index, const Box& attacker, Face face) {
  Unit& unit = period[index];
  const bool reshapes = unit.forming != unit.troops.formation && unit.contacts.size() == 1;
  unit.troops.formation = unit.forming;
  unit.troops.caught = true;
  unit.change_left = 0;
  unit.this_period.changed = true;
  if (reshapes) take_new_shape(period, index, attacker, face);
}

// A8: a unit is caught when the attacker arrives before the time for the change is up. A second attacker in the same
// half catches it too.
void catch_changing(Period& period, Index index, Index attacker, Face face, int half) {
  Unit& unit = period[index];
  const Unit& enemy = period[attacker];
  if (unit.changing()) {
    finish_change_caught(period, index, enemy.box, face);
    unit.this_period.caught_in = static_cast<std::uint8_t>(half);
  }
  if (unit.this_period.caught_in != half) return;
  const bool effective = enemy.this_period.impetus == Impetus::Effective;
  const CohesionResult result = caught(unit.troops.cohesion, true, is_cavalry(enemy.troops.arm), effective);
  unit.troops.cohesion = result.cohesion;
  period.report(result.rule, event::Caught{index, attacker, unit.troops.formation, result.cohesion});
}

}  // namespace vedette::aigles
