#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {

void Desk::refuse(Fault fault, Index unit) {
  throw refusal_for(fault, {{"unit", sheet.units[unit].name.plain()}, {"unit_id", sheet.units[unit].id}});
}

Unit& Desk::on_table(Index unit) {
  if (!sheet.units[unit].present()) refuse(Fault::NotOnTable, unit);
  return sheet.units[unit];
}

void Desk::require_enemies(const Clause& clause) {
  if (sheet.units[clause.unit].side != sheet.units[clause.other].side) return;
  refuse(Fault::NotAnEnemy, clause.other);
}

void Desk::remark(const char* code, const char* rule, Index unit, int paces) {
  const auto is_same = [&](const Remark& made) { return made.unit == unit && std::string_view(made.code) == code; };
  if (std::ranges::none_of(report.remarks, is_same)) report.remarks.push_back({code, rule, unit, paces});
}

void Desk::breach_if(bool broken, const char* code, const char* rule, Index unit) {
  if (broken) report.remarks.push_back({code, rule, unit, 0, true});
}

void Desk::breach_unless_free(Index index) {
  const Unit& unit = sheet.units[index];
  breach_if(!unit.foes.empty(), "in-melee", "A4", index);
  breach_if(unit.nerve >= Nerve::Retreat || unit.retiring, "compelled", "A4", index);
  breach_if(unit.changing(), "changing", "A2.2", index);
}

int Desk::strike_home(Clause& clause, const Strike& strike, int target_men, const char* purpose) {
  Working working = roll(clause, purpose);
  working.strike = strike;
  working.table_figures = strike.figures;
  clause.copy(Key::Figures, working.strike.figures);
  working.table_result = std::min(men_lost(working.strike, working.die + working.extra), target_men);
  working.result = std::min(clause.get(Key::Lost, working.table_result), target_men);
  report.workings.push_back(working);
  return working.result;
}

Working Desk::roll(Clause& clause, const char* purpose) {
  if (clause.first_die == 0) clause.first_die = clause.has(Key::Die) ? clause.get(Key::Die) : dice.d6(purpose);
  Working working{.unit = clause.unit,
                  .target = clause.other,
                  .extra = clause.get(Key::Modifier),
                  .die = clause.get(Key::Die, clause.first_die),
                  .first_die = clause.first_die,
                  .source = clause.has(Key::Die) ? DieSource::Given : DieSource::Rolled};
  if (working.die != working.first_die) working.source = DieSource::Overruled;
  return working;
}

void Desk::lose_men(Index unit, int lost) {
  int& men = sheet.units[unit].troops.men;
  men -= std::min(lost, men);
  if (men == 0) take_off(unit, Presence::Destroyed);
}

void Desk::disengage(Index unit) {
  sheet.units[unit].foes.clear();
  for (Unit& other : sheet.units) std::erase_if(other.foes, [&](const Foe& foe) { return foe.enemy == unit; });
}

void Desk::take_off(Index index, Presence presence) {
  disengage(index);
  Unit& unit = sheet.units[index];
  unit.presence = presence;
  unit.nerve = Nerve::Steady;
  unit.change_left = 0;
  unit.due = 0;
  unit.dispatch.reset();
  unit.deeds.may_have_seen_rout = false;
}

Report play(const Scenario& scenario, Sheet& sheet, Entry& entry, Dice& dice) {
  Desk desk{scenario.tables, scenario.options.rider_ratio, sheet, dice};
  Clause& clause = entry.clauses[0];
  switch (entry.verb) {
    case Verb::Next: next_phase(desk); break;
    case Verb::Enlist: enlist(desk, clause); break;
    case Verb::Army: sheet.armies[clause.get(Key::Side)] = {{{"en", clause.name}}}; break;
    case Verb::Set: amend(desk, clause); break;
    case Verb::Drop:
      desk.take_off(clause.unit, desk[clause.unit].presence);
      desk[clause.unit].dropped = true;
      break;
    case Verb::Charge: declare_charge(desk, clause); break;
    case Verb::Form: begin_change(desk, clause); break;
    case Verb::Caught: catch_changing(desk, clause); break;
    case Verb::Upset:
      desk.report.rule = "A2.1";
      for (const Clause& one : entry.clauses) {
        Cohesion& cohesion = desk.on_table(one.unit).troops.cohesion;
        cohesion = worse(cohesion, one.get<Cohesion>(Key::Cohesion));
      }
      break;
    case Verb::Rest: rest(desk, clause); break;
    case Verb::Disengage: desk.disengage(clause.unit); break;
    case Verb::Fire: fire(desk, clause); break;
    case Verb::Melee: melee(desk, entry.clauses); break;
    case Verb::Morale: test_morale(desk, clause); break;
    case Verb::Waive:
      desk[clause.unit].due = 0;
      desk[clause.unit].deeds.may_have_seen_rout = false;
      break;
    case Verb::Send: send_order(desk, clause); break;
    case Verb::Transmit: transmit(desk, clause); break;
    case Verb::End: sheet.result = clause.get<Result>(Key::Winner); break;
    case Verb::Overrule:
    case Verb::Strike: break;
  }
  return std::move(desk.report);
}

}  // namespace vedette::aigles::umpire
