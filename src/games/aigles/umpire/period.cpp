// The passing of time, and the rosters' own entries.
#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// A2: a change runs on over the end of a period until it is done.
void end_movement(Unit& unit) {
  unit.this_period.busy |= unit.morale == MoraleResult::Retreat;
  if (!unit.routing()) unit.morale = MoraleResult::Steady;
  if (!unit.changing()) return;
  unit.this_period.busy = true;
  unit.change_left = std::max(unit.change_left - kPeriod, 0);
  if (unit.changing()) return;
  unit.this_period.changed_from = unit.troops.cohesion;
  unit.troops.formation = unit.forming;
  unit.troops.cohesion = Cohesion::Formed;
}

// A melee that was not fought this period has broken up.
void end_period(EntryContext& context) {
  Rosters& rosters = context.rosters;
  ++rosters.turn;
  for (Unit& unit : rosters.units) unit.retiring = unit.this_period.recoils && !unit.opponents.empty();
  for (std::size_t index = 0; index < rosters.units.size(); ++index) {
    if (const Unit& unit = rosters.units[index]; !unit.this_period.fought || unit.this_period.recoils) {
      context.disengage(static_cast<Index>(index));
    }
  }
  for (Unit& unit : rosters.units) {
    unit.this_period = {};
    if (unit.opponents.empty()) unit.troops.caught = false;
    if (unit.dispatch) unit.dispatch->tried = false;
    if (unit.presence == Presence::Awaited && unit.arrives == rosters.turn) unit.presence = Presence::Present;
  }
}

void require_able_to_form(EntryContext& context, Index index, Formation formation) {
  if (can_form(context[index].troops.arm, context[index].light, formation)) return;
  context.refuse(Fault::BadFormation, index);
}

void describe_troops(EntryContext& context, Index index, const Clause& clause) {
  Unit& unit = context[index];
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
  require_able_to_form(context, index, troops.formation);
  if (clause.has(Key::Formation) || !can_form(troops.arm, unit.light, unit.forming)) unit.change_left = 0;

  clause.copy(Key::FullMen, troops.full_men);
  troops.men = std::min(troops.men, troops.full_men);
  clause.copy(Key::Men, troops.men);
  if (clause.has(Key::Figures)) troops.men = clause.get(Key::Figures) * context.tables.units.men_per_figure;
  troops.full_men = std::max(troops.full_men, troops.men);
}

}  // namespace

// A3
void next_phase(EntryContext& context) {
  Rosters& rosters = context.rosters;
  const Stage ending = rosters.stage;
  const auto owes_test = [&](const Unit& unit) {
    return unit.tests_due != 0 || (ending == Stage::Morale && unit.dispatch && !unit.dispatch->tried);
  };
  const bool tests_now = ending == Stage::Reveal || ending == Stage::Morale;
  context.breach_if(tests_now && std::ranges::any_of(rosters.units, owes_test), "tests-left", "A12.1");
  context.report.rule = "A3";
  rosters.stage = ending == Stage::Morale ? Stage::Markers : static_cast<Stage>(ordinal(ending) + 1);
  for (Unit& unit : rosters.units) {
    unit.shot_down = 0;
    if (ending == Stage::Movement) end_movement(unit);
    if (rosters.stage == Stage::Morale && unit.routing()) unit.tests_due = tests_of_router(unit.this_period.broke);
  }
  if (ending == Stage::Morale) end_period(context);
}

void enlist(EntryContext& context, const Clause& clause) {
  std::vector<Unit>& units = context.rosters.units;
  if (units.size() >= kMaxUnits) {
    throw refusal_for(Fault::RostersFull, {{"most", std::to_string(kMaxUnits)}});
  }
  if (clause.get(Key::Figures) + clause.get(Key::Men) == 0)
    throw BadInput("`enlist` needs `figures=` or `men=`, above 0");
  int number = 1;
  while (std::ranges::count(units, "u" + std::to_string(number), &Unit::id) > 0) ++number;
  units.push_back(
      {.id = "u" + std::to_string(number), .side = clause.get<Side>(Key::Side), .arrives = context.rosters.turn});
  describe_troops(context, static_cast<Index>(units.size() - 1), clause);
}

// The umpire's word, which brings on no test.
void amend(EntryContext& context, const Clause& clause) {
  Unit& unit = context[clause.unit];
  if (unit.troops.men == 0 && clause.get(Key::Men) + clause.get(Key::Figures) > 0) unit.presence = Presence::Present;
  const bool corrects_roster = context.tables.corrections.umpire_remembers && is_untried(context.rosters, unit);
  describe_troops(context, clause.unit, clause);
  if (corrects_roster && !clause.has(Key::FullMen) && unit.troops.men > 0) unit.troops.full_men = unit.troops.men;
  clause.copy(Key::Nerve, unit.morale);
  clause.copy(Key::Presence, unit.presence);
  if (unit.troops.men == 0) unit.presence = Presence::Destroyed;
  if (!unit.present()) context.take_off(clause.unit, unit.presence);
}

// A2.2. A `late` change starts between the halves (A5.2).
void begin_change(EntryContext& context, const Clause& clause) {
  Unit& unit = context.on_table(clause.unit);
  context.breach_unless_free(clause.unit);
  context.breach_if(unit.this_period.charging != kNobody && !clause.has(Key::Late), "has-marker", "A4", clause.unit);
  unit.forming = clause.get(Key::Formation, unit.troops.formation);
  require_able_to_form(context, clause.unit, unit.forming);
  const bool same = unit.forming == unit.troops.formation;
  if (same && unit.troops.cohesion == Cohesion::Formed) {
    context.refuse(Fault::AlreadyFormed, clause.unit);
  }
  context.report.rule = !same && unit.troops.cohesion == Cohesion::Disorganised ? "A2.3" : "A2.2";
  context.report.time = form_time(context.tables, unit.troops, unit.forming);
  unit.change_left = std::max(context.report.time, kTick) + (clause.has(Key::Late) ? kHalf : 0);
}

// It takes its new shape, but gets no benefit from it.
const char* catch_changing(Unit& unit, bool by_cavalry, bool effective_charge) {
  // The end of the movement phase may have credited it with a recovery that it never finished.
  const Cohesion during = unit.changing() ? Cohesion::Formed : *unit.this_period.changed_from;
  const Cohesion before = worse(unit.troops.cohesion, during);
  const CohesionResult verdict = caught(before, true, by_cavalry, effective_charge);
  if (unit.changing()) unit.troops.formation = unit.forming;
  unit.troops.cohesion = verdict.cohesion;
  unit.troops.caught = true;
  unit.change_left = 0;
  unit.this_period.busy = true;
  unit.this_period.changed_from = verdict.cohesion;
  unit.this_period.caught_by_effective_charge |= by_cavalry && effective_charge;
  return verdict.rule;
}

void catch_changing(EntryContext& context, const Clause& clause) {
  Unit& unit = context.on_table(clause.unit);
  if (!unit.may_be_caught()) context.refuse(Fault::NotChanging, clause.unit);
  context.report.rule = catch_changing(unit, clause.has(Key::Cavalry), clause.has(Key::Effective));
}

// A4: Rest removes one fatigue.
void rest(EntryContext& context, const Clause& clause) {
  Unit& unit = context.on_table(clause.unit);
  if (unit.troops.fatigue == 0) context.refuse(Fault::NotTired, clause.unit);
  context.breach_if(unit.this_period.rested, "has-rested", "A4", clause.unit);
  context.breach_unless_free(clause.unit);
  context.breach_if(unit.this_period.charging != kNobody, "has-marker", "A4", clause.unit);
  context.report.rule = "A4";
  unit.this_period.rested = true;
  --unit.troops.fatigue;
}

}  // namespace vedette::aigles::umpire
