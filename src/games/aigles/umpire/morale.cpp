// A12, A13: morale tests and the transmission of orders.
#include <utility>

#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// A12.1: friends of its status or worse test if they saw it go, once a period.
void note_who_may_see_rout(EntryContext& context, Index broken) {
  const Unit& router = context[broken];
  for (Unit& unit : context.rosters.units) {
    unit.this_period.may_have_seen_rout |= unit.side == router.side && unit.present() && !unit.routing() &&
                                           !unit.this_period.saw_rout &&
                                           is_shaken_by_rout_of(unit.troops.status, router.troops.status);
  }
}

// A12.3
void act_on(EntryContext& context, Index index, MoraleResult rolled) {
  Unit& unit = context[index];
  const MoraleEffect effect = after_test(unit.troops.cohesion, rolled, unit.routing(), !unit.opponents.empty());
  unit.troops.cohesion = effect.cohesion;
  unit.morale = effect.rallies ? MoraleResult::Steady : std::max(unit.morale, effect.result);
  if (effect.result < MoraleResult::Retreat) return;
  context.disengage(index);
  unit.change_left = 0;
  unit.troops.formation = formation_to_leave(unit.troops);
  if (effect.result == MoraleResult::Flight) {
    context.take_off(index, Presence::Fled);
  } else {
    const int move = in_paces(reach(context.tables, unit.troops, move_for(effect.result)));
    context.remark(unit.routing() ? "routs" : "retreats", "A12.3", index, move);
  }
  if (!effect.breaks) return;
  unit.this_period.broke = true;
  note_who_may_see_rout(context, index);
}

}  // namespace

// A12.3: charger and target test in phase 2.
void declare_charge(EntryContext& context, const Clause& clause) {
  context.require_enemies(clause);
  Unit& charger = context.on_table(clause.unit);
  Unit& target = context.on_table(clause.other);
  context.report.rule = "A12.1";
  context.breach_if(context.rosters.stage > Stage::Reveal, "late-charge", "A5.2", clause.unit);
  context.breach_unless_free(clause.unit);
  context.breach_if(!can_charge(charger.troops), "cannot-charge", "A4", clause.unit);
  context.breach_if(charger.morale == MoraleResult::Halt, "halted", "A12.3", clause.unit);
  context.breach_if(!allows_charges(charger.order), "against-order", "A13.2", clause.unit);
  context.breach_if(charger.this_period.charging != kNobody || charger.this_period.rested, "has-marker", "A4",
                    clause.unit);
  charger.this_period.charging = clause.other;
  charger.tests_due |= bit(MoraleCause::Charging);
  if (!target.routing()) target.tests_due |= bit(MoraleCause::Charged);
}

// A unit tests once for all its causes, but a test to act against its order stands alone and shakes nobody.
void test_morale(EntryContext& context, Clause& clause) {
  Unit& unit = context.on_table(clause.unit);
  const MoraleCauses named = clause.has(Key::Cause) ? bit(clause.get<MoraleCause>(Key::Cause)) : 0;
  const bool defying = named == bit(MoraleCause::AgainstOrder);
  MoraleCauses causes = named;
  if (!defying) {
    causes |= std::exchange(unit.tests_due, 0);
    if (causes == 0 && unit.this_period.may_have_seen_rout) causes = bit(MoraleCause::FriendRouted);
    if (unit.routing()) causes |= bit(MoraleCause::Rally);
  }
  const auto has = [&](MoraleCause cause) { return (causes & bit(cause)) != 0; };
  if (has(MoraleCause::FriendRouted)) {
    unit.this_period.saw_rout = true;
    unit.this_period.may_have_seen_rout = false;
  }
  Calculation calculation = context.roll(clause, "morale");
  calculation.causes = causes;
  MoraleFacts facts = morale_facts(unit.troops, causes, unit.order);
  facts.beaten_by_cavalry = unit.this_period.fought_cavalry || clause.has(Key::Cavalry);
  facts.threat_behind = clause.has(Key::Behind);
  facts.in_cover = clause.has(Key::Sheltered);
  facts.charisma = clause.get(Key::Charisma);
  calculation.strike.modifiers = morale_modifiers(context.tables, facts);
  calculation.table_result = static_cast<int>(
      morale_result(context.tables, calculation.die + calculation.extra + sum_of(calculation.strike.modifiers)));
  calculation.result = clause.get(Key::Result, calculation.table_result);
  context.report.rule = "A12.2";
  context.report.calculations.push_back(calculation);

  const auto morale = static_cast<MoraleResult>(calculation.result);
  if (defying) return context.remark(morale == MoraleResult::Steady ? "defies" : "obeys", "A12.1", clause.unit);
  if (morale != MoraleResult::Steady && (causes & kChargersCauses) != 0) {
    context.remark("stops-short", "A12.2", clause.unit);
    unit.this_period.charging = kNobody;
    unit.this_period.busy |= has(MoraleCause::ClosingFire);
  }
  if (morale == MoraleResult::Halt && has(MoraleCause::Charged)) context.remark("no-reaction", "A12.3", clause.unit);
  act_on(context, clause.unit, morale);
}

void send_order(EntryContext& context, const Clause& clause) {
  const Unit& addressee = context.on_table(clause.unit);
  const bool to_brigade = clause.has(Key::Brigade) && addressee.brigade != kNobody;
  const Dispatch dispatch{clause.get<OrderKind>(Key::Order), clause.get(Key::Command), ++context.rosters.dispatches};
  context.report.rule = "A13.3";
  for (Unit& unit : context.rosters.units) {
    if (&unit == &addressee || (to_brigade && unit.brigade == addressee.brigade && unit.present()))
      unit.dispatch = dispatch;
  }
}

void transmit(EntryContext& context, Clause& clause) {
  const std::optional<Dispatch> dispatch = context.on_table(clause.unit).dispatch;
  if (!dispatch) context.refuse(Fault::NoDispatch, clause.unit);
  context.breach_if(dispatch->tried, "has-tried", "A13.3", clause.unit);
  Calculation calculation = context.roll(clause, "transmission");
  calculation.strike.modifiers = transmission_modifiers(context.tables, dispatch->command, clause.get(Key::Distance));
  calculation.table_result =
      order_arrives(context.tables, calculation.strike.modifiers, calculation.die + calculation.extra) ? 1 : 0;
  calculation.result = clause.get(Key::Arrives, calculation.table_result);
  context.report.rule = "A13.3";
  context.report.calculations.push_back(calculation);
  for (Unit& unit : context.rosters.units) {
    if (!unit.dispatch || unit.dispatch->number != dispatch->number) continue;
    unit.dispatch->tried = true;
    if (calculation.result == 0) continue;
    unit.order = dispatch->order;
    unit.dispatch.reset();
  }
}

}  // namespace vedette::aigles::umpire
