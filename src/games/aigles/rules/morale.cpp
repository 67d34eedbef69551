// A12: morale.
#include <bitset>
#include <utility>

#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/markers.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

// A12.2: an enemy in contact, or charging, from behind its front line.
bool is_threatened_behind(const Period& period, Index index) {
  const Unit& unit = period.state.units[index];
  const auto charges_from_behind = [&](const Unit& other) {
    return other.marker.target == index && other.marker.kind == MarkerKind::Charge && !other.this_period.stopped &&
           face_towards(unit.box, other.box) != Face::Front;
  };
  return std::ranges::any_of(unit.contacts, [](const Contact& contact) { return contact.face != Face::Front; }) ||
         (period.stage != Stage::Morale && std::ranges::any_of(period.state.units, charges_from_behind));
}

// The enemy may be the one who is asked for this die, so it says no more than the log will show him.
int roll_die(const Period& period, Index index, MoraleCauses causes, int modifier) {
  const Roller by = period.roller(index);
  if (causes == bit(MoraleCause::AgainstOrder)) return period.dice->d6("morale", {by.side});
  if ((causes & kChargersCauses) != 0) return period.dice->d6("morale", by);
  return period.dice->d6("morale", by, {RollGoal::AtLeast, period.tables.morale.steady - modifier, modifier});
}

MoraleEffect roll_test(Period& period, Index index, MoraleCauses causes) {
  Unit& unit = period[index];
  MoraleFacts facts = morale_facts(unit.troops, causes, unit.order.kind);
  facts.beaten_by_cavalry = unit.this_period.beaten_by_cavalry;
  facts.threat_behind = is_threatened_behind(period, index);
  facts.in_cover = period.terrain.cover_at(unit.box.centre) != Cover::None;
  facts.charisma = charisma_with(period.scenario, period.state, unit);
  const Modifiers modifiers = morale_modifiers(period.tables, facts);
  const int die = roll_die(period, index, causes, sum_of(modifiers));
  const MoraleResult rolled = morale_result(period.tables, die + sum_of(modifiers));
  const MoraleEffect result = after_test(unit.troops.cohesion, rolled, unit.routing(), unit.in_melee());
  if (causes != bit(MoraleCause::AgainstOrder)) unit.troops.cohesion = result.cohesion;
  period.report("A12.2", event::Tested{index, causes, modifiers, die, rolled, unit.troops.cohesion});
  return result;
}

struct Outcome {
  Index unit;
  MoraleResult morale;
  bool rallies, breaks;
  Length x, y;  // where it goes if it gives way
};

Outcome take_test(Period& period, Index index, MoraleCauses causes) {
  const MoraleEffect result = roll_test(period, index, causes);
  Vec refuge;
  if (result.morale == MoraleResult::Retreat) refuge = line_of_retreat(period.state, index);
  if (result.morale == MoraleResult::Rout) refuge = line_of_rout(period.scenario, period.state, index);
  return {index, result.morale, result.rallies, result.breaks, refuge.x, refuge.y};
}

void act_on(Period& period, const Outcome& outcome) {
  Unit& unit = period[outcome.unit];
  const MoraleResult morale = outcome.morale;
  const Vec refuge{outcome.x, outcome.y};
  if (outcome.rallies) unit.compulsion = {};
  if (morale == MoraleResult::Steady) return;
  if (unit.routing() && morale == MoraleResult::Rout) {
    unit.compulsion.to = refuge;
    return;
  }
  if (period.stage != Stage::Morale || morale > MoraleResult::Halt) stop(period, outcome.unit);
  unit.this_period.broke = outcome.breaks;
  if (morale == MoraleResult::Halt) {
    unit.halted = true;
  } else if (morale == MoraleResult::Flight) {
    remove_unit(period, outcome.unit, Fate::Flight, "A12.2");
  } else {
    compel(period, outcome.unit, {.kind = move_for(morale), .to = refuge}, "A12.3");
  }
}

// A unit tests once for all its causes, and all test before any acts on its result.
void test_all_due(Period& period) {
  std::array<Outcome, kMaxUnits> outcomes;
  std::size_t count = 0;
  for (Index index = 0; index < period.count(); ++index) {
    const MoraleCauses causes = std::exchange(period[index].this_period.tests_due, 0);
    if (causes != 0 && period[index].present()) outcomes[count++] = take_test(period, index, causes);
  }
  for (const Outcome& outcome : std::span(outcomes.data(), count)) act_on(period, outcome);
}

// A12.1: on seeing a friend of its status or better rout within 300; once a period. Returns whether any must test.
bool spread_panic(Period& period, std::bitset<kMaxUnits>& alarmed) {
  const Length within = paces(period.tables.morale.rout_seen_within);
  bool spreads = false;
  for (Index broken = 0; broken < period.count(); ++broken) {
    if (!std::exchange(period[broken].this_period.broke, false)) continue;
    const Unit& router = period[broken];
    for (Index index = 0; index < period.count(); ++index) {
      Unit& unit = period[index];
      if (unit.side != router.side || !unit.present() || unit.routing() || alarmed[index] ||
          !is_shaken_by_rout_of(unit.troops.status, router.troops.status) ||
          !is_within(unit.box.centre - router.box.centre, within + unit.box.radius() + router.box.radius()) ||
          distance(unit.box, router.box) > within || !can_see(period.scenario, period.state, index, broken)) {
        continue;
      }
      unit.this_period.tests_due |= bit(MoraleCause::FriendRouted);
      alarmed[index] = spreads = true;
    }
  }
  return spreads;
}

// A13.2, A12.3: under Attack a winner pursues for a period, unformed.
void pursue(Period& period, Index index, Index beaten) {
  const Unit& unit = period[index];
  const MarkerKind flight = period[beaten].compulsion.kind;
  const bool able = unit.present() && !unit.in_melee() && !unit.halted && unit.compulsion.kind == MarkerKind::None &&
                    !is_artillery(unit.troops.arm) && unit.troops.formation != Formation::Square;
  if (!able || unit.order.kind != OrderKind::Attack || (flight != MarkerKind::Retreat && flight != MarkerKind::Rout)) {
    return;
  }
  compel(period, index, {.kind = MarkerKind::Pursue, .target = beaten}, "A13.2");
  period.upset(index, Cohesion::Unformed, CohesionCause::Pursuit, "A12.3");
}

}  // namespace

bool dares_to_defy(Period& period, Index unit) {
  return period.is_preview() || order_allows(period.scenario, period.state, unit, period[unit].marker) ||
         roll_test(period, unit, bit(MoraleCause::AgainstOrder)).morale == MoraleResult::Steady;
}

// A12.3: charger and target test in phase 2.
void test_charges(Period& period) {
  for (Unit& unit : period.state.units) {
    if (unit.marker.kind != MarkerKind::Charge) continue;
    unit.this_period.tests_due |= bit(MoraleCause::Charging);
    if (!period[unit.marker.target].routing())
      period[unit.marker.target].this_period.tests_due |= bit(MoraleCause::Charged);
  }
  test_all_due(period);
}

void test_now(Period& period, Index unit) {
  const MoraleCauses causes = std::exchange(period[unit].this_period.tests_due, 0);
  if (causes != 0) act_on(period, take_test(period, unit, causes));
}

void compel(Period& period, Index index, const Marker& move, const char* rule) {
  disengage(period, index);
  Unit& unit = period[index];
  unit.compulsion = move;
  unit.change_left = 0;
  unit.troops.formation = formation_to_leave(unit.troops);
  period.report(rule, event::Compelled{index, move.kind});
}

void morale_phase(Period& period) {
  period.stage = Stage::Morale;
  std::array<Index, kMaxUnits> opponents;
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    unit.halted = false;
    opponents[index] = unit.in_melee() ? unit.contacts.begin()->enemy : kNobody;
    if (unit.routing()) unit.this_period.tests_due = tests_of_router(unit.this_period.broke);
  }
  std::bitset<kMaxUnits> alarmed;
  spread_panic(period, alarmed);
  do {
    test_all_due(period);
  } while (spread_panic(period, alarmed));
  recoil_attackers(period);
  for (Index index = 0; index < period.count(); ++index) {
    if (opponents[index] != kNobody) pursue(period, index, opponents[index]);
  }
}

}  // namespace vedette::aigles
