// A2, A8: changing formation, and being caught at it.
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {

void require_able_to_form(EntryContext& context, Index index, Formation formation) {
  if (can_form(context[index].troops.arm, context[index].light, formation)) return;
  context.refuse(Fault::BadFormation, index);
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
  context.report.rule = reorganises_for_free(unit.troops, unit.forming) ? "A2.3" : "A2.2";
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

}  // namespace vedette::aigles::umpire
