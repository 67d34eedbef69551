// The passing of time, and the rosters' own entries.
#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// A2: a change runs on over the end of a period until it is done.
void end_movement(Unit& unit) {
  unit.deeds.busy |= unit.nerve == Nerve::Retreat;
  if (!unit.routing()) unit.nerve = Nerve::Steady;
  if (!unit.changing()) return;
  unit.deeds.busy = true;
  unit.change_left = std::max(unit.change_left - kPeriod, 0);
  if (unit.changing()) return;
  unit.deeds.changed_from = unit.troops.cohesion;
  unit.troops.formation = unit.forming;
  unit.troops.cohesion = Cohesion::Formed;
}

// A melee that was not fought this period has broken up.
void end_period(Desk& desk) {
  Sheet& sheet = desk.sheet;
  ++sheet.turn;
  for (Unit& unit : sheet.units) unit.retiring = unit.deeds.recoils && !unit.foes.empty();
  for (std::size_t index = 0; index < sheet.units.size(); ++index) {
    if (const Unit& unit = sheet.units[index]; !unit.deeds.fought || unit.deeds.recoils) {
      desk.disengage(static_cast<Index>(index));
    }
  }
  for (Unit& unit : sheet.units) {
    unit.deeds = {};
    if (unit.foes.empty()) unit.troops.caught = false;
    if (unit.dispatch) unit.dispatch->tried = false;
    if (unit.presence == Presence::Awaited && unit.arrives == sheet.turn) unit.presence = Presence::Present;
  }
}

void require_able_to_form(Desk& desk, Index index, Formation formation) {
  if (can_form(desk[index].troops.arm, desk[index].light, formation)) return;
  desk.refuse(Fault::BadFormation, index);
}

void describe_troops(Desk& desk, Index index, const Clause& clause) {
  Unit& unit = desk[index];
  Troops& troops = unit.troops;
  if (clause.has(Key::Name)) unit.name = {{{"en", clause.name}}};
  clause.copy(Key::Arm, troops.arm);
  clause.copy(Key::Status, troops.status);
  clause.copy(Key::Cohesion, troops.cohesion);
  clause.copy(Key::Fatigue, troops.fatigue);
  clause.copy(Key::Drill, troops.class_b);
  clause.copy(Key::Traits, troops.traits);
  clause.copy(Key::Order, unit.order);
  unit.light = clause.get(Key::Light, unit.light || clause.get<Formation>(Key::Formation) == Formation::OpenOrder);
  if (!can_form(troops.arm, unit.light, troops.formation)) {
    troops.formation = is_artillery(troops.arm) ? Formation::Unlimbered : Formation::Line;
  }
  clause.copy(Key::Formation, troops.formation);
  require_able_to_form(desk, index, troops.formation);
  if (clause.has(Key::Formation) || !can_form(troops.arm, unit.light, unit.forming)) unit.change_left = 0;

  clause.copy(Key::FullMen, troops.full_men);
  troops.men = std::min(troops.men, troops.full_men);
  clause.copy(Key::Men, troops.men);
  if (clause.has(Key::Figures)) troops.men = clause.get(Key::Figures) * desk.tables.units.men_per_figure;
  troops.full_men = std::max(troops.full_men, troops.men);
}

}  // namespace

// A3
void next_phase(Desk& desk) {
  Sheet& sheet = desk.sheet;
  const Stage ending = sheet.stage;
  const auto owes_test = [&](const Unit& unit) {
    return unit.due != 0 || (ending == Stage::Morale && unit.dispatch && !unit.dispatch->tried);
  };
  const bool tests_now = ending == Stage::Reveal || ending == Stage::Morale;
  desk.breach_if(tests_now && std::ranges::any_of(sheet.units, owes_test), "tests-left", "A12.1");
  desk.report.rule = "A3";
  sheet.stage = ending == Stage::Morale ? Stage::Markers : static_cast<Stage>(ordinal(ending) + 1);
  for (Unit& unit : sheet.units) {
    unit.shot_down = 0;
    if (ending == Stage::Movement) end_movement(unit);
    if (sheet.stage == Stage::Morale && unit.routing()) unit.due = trials_of_router(unit.deeds.broke);
  }
  if (ending == Stage::Morale) end_period(desk);
}

void enlist(Desk& desk, const Clause& clause) {
  std::vector<Unit>& units = desk.sheet.units;
  if (units.size() >= kMaxUnits) {
    throw refusal_for(Fault::RostersFull, {{"most", std::to_string(kMaxUnits)}});
  }
  if (clause.get(Key::Figures) + clause.get(Key::Men) == 0)
    throw BadInput("`enlist` needs `figures=` or `men=`, above 0");
  int number = 1;
  while (std::ranges::count(units, "u" + std::to_string(number), &Unit::id) > 0) ++number;
  units.push_back(
      {.id = "u" + std::to_string(number), .side = clause.get<Side>(Key::Side), .arrives = desk.sheet.turn});
  describe_troops(desk, static_cast<Index>(units.size() - 1), clause);
}

// The umpire's word, which brings on no test.
void amend(Desk& desk, const Clause& clause) {
  Unit& unit = desk[clause.unit];
  if (unit.troops.men == 0 && clause.get(Key::Men) + clause.get(Key::Figures) > 0) unit.presence = Presence::Present;
  const bool corrects_roster = desk.tables.corrections.umpire_remembers && is_untried(desk.sheet, unit);
  describe_troops(desk, clause.unit, clause);
  if (corrects_roster && !clause.has(Key::FullMen) && unit.troops.men > 0) unit.troops.full_men = unit.troops.men;
  clause.copy(Key::Nerve, unit.nerve);
  clause.copy(Key::Presence, unit.presence);
  if (unit.troops.men == 0) unit.presence = Presence::Destroyed;
  if (!unit.present()) desk.take_off(clause.unit, unit.presence);
}

// A2.2. A `late` change starts between the halves (A5.2).
void begin_change(Desk& desk, const Clause& clause) {
  Unit& unit = desk.on_table(clause.unit);
  desk.breach_unless_free(clause.unit);
  desk.breach_if(unit.deeds.charging != kNobody && !clause.has(Key::Late), "has-marker", "A4", clause.unit);
  unit.forming = clause.get(Key::Formation, unit.troops.formation);
  require_able_to_form(desk, clause.unit, unit.forming);
  const bool same = unit.forming == unit.troops.formation;
  if (same && unit.troops.cohesion == Cohesion::Formed) {
    desk.refuse(Fault::AlreadyFormed, clause.unit);
  }
  desk.report.rule = !same && unit.troops.cohesion == Cohesion::Disorganised ? "A2.3" : "A2.2";
  desk.report.time = form_time(desk.tables, unit.troops, unit.forming);
  unit.change_left = std::max(desk.report.time, kTick) + (clause.has(Key::Late) ? kHalf : 0);
}

// It takes its new shape, but gets no benefit from it.
const char* catch_changing(Unit& unit, bool by_cavalry, bool effective_charge) {
  // The end of the movement phase may have credited it with a recovery that it never finished.
  const Cohesion during = unit.changing() ? Cohesion::Formed : *unit.deeds.changed_from;
  const Cohesion before = worse(unit.troops.cohesion, during);
  const Verdict verdict = caught(before, true, by_cavalry, effective_charge);
  if (unit.changing()) unit.troops.formation = unit.forming;
  unit.troops.cohesion = verdict.cohesion;
  unit.troops.caught = true;
  unit.change_left = 0;
  unit.deeds.busy = true;
  unit.deeds.changed_from = verdict.cohesion;
  unit.deeds.caught_by_effective_charge |= by_cavalry && effective_charge;
  return verdict.rule;
}

void catch_changing(Desk& desk, const Clause& clause) {
  Unit& unit = desk.on_table(clause.unit);
  if (!unit.may_be_caught()) desk.refuse(Fault::NotChanging, clause.unit);
  desk.report.rule = catch_changing(unit, clause.has(Key::Cavalry), clause.has(Key::Effective));
}

// A4: Rest removes one fatigue.
void rest(Desk& desk, const Clause& clause) {
  Unit& unit = desk.on_table(clause.unit);
  if (unit.troops.fatigue == 0) desk.refuse(Fault::NotTired, clause.unit);
  desk.breach_if(unit.deeds.rested, "has-rested", "A4", clause.unit);
  desk.breach_unless_free(clause.unit);
  desk.breach_if(unit.deeds.charging != kNobody, "has-marker", "A4", clause.unit);
  desk.report.rule = "A4";
  unit.deeds.rested = true;
  --unit.troops.fatigue;
}

}  // namespace vedette::aigles::umpire
