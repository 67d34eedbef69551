#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {

void EntryContext::refuse(Fault fault, Index unit) {
  throw refusal_for(fault, {{"unit", rosters.units[unit].name.plain()}, {"unit_id", rosters.units[unit].id}});
}

Unit& EntryContext::on_table(Index unit) {
  if (!rosters.units[unit].present()) refuse(Fault::NotOnTable, unit);
  return rosters.units[unit];
}

void EntryContext::require_enemies(const Clause& clause) {
  if (rosters.units[clause.unit].side != rosters.units[clause.other].side) return;
  refuse(Fault::NotAnEnemy, clause.other);
}

void EntryContext::remark(const char* code, const char* rule, Index unit, int paces) {
  const auto is_same = [&](const Remark& made) { return made.unit == unit && std::string_view(made.code) == code; };
  if (std::ranges::none_of(report.remarks, is_same)) report.remarks.push_back({code, rule, unit, paces});
}

void EntryContext::breach_if(bool broken, const char* code, const char* rule, Index unit) {
  if (broken) report.remarks.push_back({code, rule, unit, 0, true});
}

void EntryContext::breach_unless_free(Index index) {
  const Unit& unit = rosters.units[index];
  breach_if(!unit.opponents.empty(), "in-melee", "A4", index);
  breach_if(unit.morale >= MoraleResult::Retreat || unit.retiring, "compelled", "A4", index);
  breach_if(unit.changing(), "changing", "A2.2", index);
}

int EntryContext::roll_losses(Clause& clause, const Strike& strike, int target_men, const char* purpose) {
  Calculation calculation = roll(clause, purpose);
  calculation.strike = strike;
  calculation.table_figures = strike.figures;
  clause.copy(Key::Figures, calculation.strike.figures);
  calculation.table_result = std::min(men_lost(calculation.strike, calculation.die + calculation.extra), target_men);
  calculation.result = std::min(clause.get(Key::Lost, calculation.table_result), target_men);
  report.calculations.push_back(calculation);
  return calculation.result;
}

Calculation EntryContext::roll(Clause& clause, const char* purpose) {
  if (clause.first_die == 0) clause.first_die = clause.has(Key::Die) ? clause.get(Key::Die) : dice.d6(purpose);
  Calculation calculation{.unit = clause.unit,
                          .target = clause.other,
                          .extra = clause.get(Key::Modifier),
                          .die = clause.get(Key::Die, clause.first_die),
                          .first_die = clause.first_die,
                          .source = clause.has(Key::Die) ? DieSource::Given : DieSource::Rolled};
  if (calculation.die != calculation.first_die) calculation.source = DieSource::Overruled;
  return calculation;
}

void EntryContext::lose_men(Index unit, int lost) {
  int& men = rosters.units[unit].troops.men;
  men -= std::min(lost, men);
  if (men == 0) take_off(unit, Presence::Destroyed);
}

void EntryContext::disengage(Index unit) {
  rosters.units[unit].opponents.clear();
  for (Unit& other : rosters.units)
    std::erase_if(other.opponents, [&](const Opponent& opponent) { return opponent.enemy == unit; });
}

void EntryContext::take_off(Index index, Presence presence) {
  disengage(index);
  Unit& unit = rosters.units[index];
  unit.presence = presence;
  unit.morale = MoraleResult::Steady;
  unit.change_left = 0;
  unit.tests_due = 0;
  unit.dispatch.reset();
  unit.this_period.may_have_seen_rout = false;
}

Report play(const Scenario& scenario, Rosters& rosters, Entry& entry, Dice& dice) {
  EntryContext context{scenario.tables, scenario.options.rider_ratio, rosters, dice};
  Clause& clause = entry.clauses[0];
  switch (entry.verb) {
    case Verb::Next: next_phase(context); break;
    case Verb::Enlist: enlist(context, clause); break;
    case Verb::Army: rosters.armies[clause.get(Key::Side)] = {{{"en", clause.name}}}; break;
    case Verb::Set: amend(context, clause); break;
    case Verb::Drop:
      context.take_off(clause.unit, context[clause.unit].presence);
      context[clause.unit].dropped = true;
      break;
    case Verb::Charge: declare_charge(context, clause); break;
    case Verb::Form: begin_change(context, clause); break;
    case Verb::Caught: catch_changing(context, clause); break;
    case Verb::Upset:
      context.report.rule = "A2.1";
      for (const Clause& one : entry.clauses) {
        Cohesion& cohesion = context.on_table(one.unit).troops.cohesion;
        cohesion = worse(cohesion, one.get<Cohesion>(Key::Cohesion));
      }
      break;
    case Verb::Rest: rest(context, clause); break;
    case Verb::Disengage: context.disengage(clause.unit); break;
    case Verb::Fire: fire(context, clause); break;
    case Verb::Melee: melee(context, entry.clauses); break;
    case Verb::Morale: test_morale(context, clause); break;
    case Verb::Waive:
      context[clause.unit].tests_due = 0;
      context[clause.unit].this_period.may_have_seen_rout = false;
      break;
    case Verb::Send: send_order(context, clause); break;
    case Verb::Transmit: transmit(context, clause); break;
    case Verb::End: rosters.result = clause.get<Result>(Key::Winner); break;
    case Verb::Overrule:
    case Verb::Strike: break;
  }
  return std::move(context.report);
}

}  // namespace vedette::aigles::umpire
