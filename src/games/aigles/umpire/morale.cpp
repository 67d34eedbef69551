// A12, A13: morale tests and the transmission of orders.
#include <utility>

#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/measure.hpp"
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// A12.1: friends of its status or worse test if they saw it go, once a period.
void spread_alarm(Desk& desk, Index broken) {
  const Unit& router = desk[broken];
  for (Unit& unit : desk.sheet.units) {
    unit.deeds.may_have_seen_rout |= unit.side == router.side && unit.present() && !unit.routing() &&
                                     !unit.deeds.saw_rout &&
                                     is_shaken_by_rout_of(unit.troops.status, router.troops.status);
  }
}

// A12.3
void act_on(Desk& desk, Index index, Nerve rolled) {
  Unit& unit = desk[index];
  const MoraleResult result = after_test(unit.troops.cohesion, rolled, unit.routing(), !unit.foes.empty());
  unit.troops.cohesion = result.cohesion;
  unit.nerve = result.rallies ? Nerve::Steady : std::max(unit.nerve, result.nerve);
  if (result.nerve < Nerve::Retreat) return;
  desk.disengage(index);
  unit.change_left = 0;
  unit.troops.formation = formation_to_leave(unit.troops);
  if (result.nerve == Nerve::Flight) {
    desk.take_off(index, Presence::Fled);
  } else {
    const int move = in_paces(reach(desk.tables, unit.troops, move_for(result.nerve)));
    desk.remark(unit.routing() ? "routs" : "retreats", "A12.3", index, move);
  }
  if (!result.breaks) return;
  unit.deeds.broke = true;
  spread_alarm(desk, index);
}

}  // namespace

// A12.3: charger and target test in phase 2.
void declare_charge(Desk& desk, const Clause& clause) {
  desk.require_enemies(clause);
  Unit& charger = desk.on_table(clause.unit);
  Unit& target = desk.on_table(clause.other);
  desk.report.rule = "A12.1";
  desk.breach_if(desk.sheet.stage > Stage::Reveal, "late-charge", "A5.2", clause.unit);
  desk.breach_unless_free(clause.unit);
  desk.breach_if(!can_charge(charger.troops), "cannot-charge", "A4", clause.unit);
  desk.breach_if(charger.nerve == Nerve::Halt, "halted", "A12.3", clause.unit);
  desk.breach_if(!allows_charges(charger.order), "against-order", "A13.2", clause.unit);
  desk.breach_if(charger.deeds.charging != kNobody || charger.deeds.rested, "has-marker", "A4", clause.unit);
  charger.deeds.charging = clause.other;
  charger.due |= bit(Trial::Charging);
  if (!target.routing()) target.due |= bit(Trial::Charged);
}

// A unit tests once for all its causes, but a test to act against its order stands alone and shakes nobody.
void test_morale(Desk& desk, Clause& clause) {
  Unit& unit = desk.on_table(clause.unit);
  const Trials named = clause.has(Key::Cause) ? bit(clause.get<Trial>(Key::Cause)) : 0;
  const bool defying = named == bit(Trial::AgainstOrder);
  Trials causes = named;
  if (!defying) {
    causes |= std::exchange(unit.due, 0);
    if (causes == 0 && unit.deeds.may_have_seen_rout) causes = bit(Trial::FriendRouted);
    if (unit.routing()) causes |= bit(Trial::Rally);
  }
  const auto has = [&](Trial trial) { return (causes & bit(trial)) != 0; };
  if (has(Trial::FriendRouted)) {
    unit.deeds.saw_rout = true;
    unit.deeds.may_have_seen_rout = false;
  }
  Working working = desk.roll(clause, "morale");
  working.causes = causes;
  MoraleFacts facts = morale_facts(unit.troops, causes, unit.order);
  facts.beaten_by_cavalry = unit.deeds.fought_cavalry || clause.has(Key::Cavalry);
  facts.threat_behind = clause.has(Key::Behind);
  facts.in_cover = clause.has(Key::Sheltered);
  facts.charisma = clause.get(Key::Charisma);
  working.strike.modifiers = morale_modifiers(desk.tables, facts);
  working.table_result =
      static_cast<int>(nerve_for(desk.tables, working.die + working.extra + sum_of(working.strike.modifiers)));
  working.result = clause.get(Key::Result, working.table_result);
  desk.report.rule = "A12.2";
  desk.report.workings.push_back(working);

  const auto nerve = static_cast<Nerve>(working.result);
  if (defying) return desk.remark(nerve == Nerve::Steady ? "defies" : "obeys", "A12.1", clause.unit);
  if (nerve != Nerve::Steady && (causes & kChargersTrials) != 0) {
    desk.remark("stops-short", "A12.2", clause.unit);
    unit.deeds.charging = kNobody;
    unit.deeds.busy |= has(Trial::ClosingFire);
  }
  if (nerve == Nerve::Halt && has(Trial::Charged)) desk.remark("no-reaction", "A12.3", clause.unit);
  act_on(desk, clause.unit, nerve);
}

void send_order(Desk& desk, const Clause& clause) {
  const Unit& addressee = desk.on_table(clause.unit);
  const bool to_brigade = clause.has(Key::Brigade) && addressee.brigade != kNobody;
  const Dispatch dispatch{clause.get<OrderKind>(Key::Order), clause.get(Key::Command), ++desk.sheet.dispatches};
  desk.report.rule = "A13.3";
  for (Unit& unit : desk.sheet.units) {
    if (&unit == &addressee || (to_brigade && unit.brigade == addressee.brigade && unit.present()))
      unit.dispatch = dispatch;
  }
}

void transmit(Desk& desk, Clause& clause) {
  const std::optional<Dispatch> dispatch = desk.on_table(clause.unit).dispatch;
  if (!dispatch) desk.refuse(Fault::NoDispatch, clause.unit);
  desk.breach_if(dispatch->tried, "has-tried", "A13.3", clause.unit);
  Working working = desk.roll(clause, "transmission");
  working.strike.modifiers = transmission_modifiers(desk.tables, dispatch->command, clause.get(Key::Distance));
  working.table_result = order_arrives(desk.tables, working.strike.modifiers, working.die + working.extra) ? 1 : 0;
  working.result = clause.get(Key::Arrives, working.table_result);
  desk.report.rule = "A13.3";
  desk.report.workings.push_back(working);
  for (Unit& unit : desk.sheet.units) {
    if (!unit.dispatch || unit.dispatch->number != dispatch->number) continue;
    unit.dispatch->tried = true;
    if (working.result == 0) continue;
    unit.order = dispatch->order;
    unit.dispatch.reset();
  }
}

}  // namespace vedette::aigles::umpire
