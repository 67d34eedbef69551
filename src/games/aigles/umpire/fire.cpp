// A10: fire, from what the players see on their table.
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

// A10.2: all fire of a phase is simultaneous, so a unit fires and is fired at as it stood before any of it.
Troops before_fire(const Unit& unit) {
  Troops troops = unit.troops;
  troops.men += unit.shot_down;
  return troops;
}

}  // namespace

void fire(EntryContext& context, Clause& clause) {
  context.require_enemies(clause);
  const bool closing = clause.has(Key::Closing) || clause.has(Key::Hurried);
  Unit& firer = context[clause.unit].shot_down > 0 ? context[clause.unit] : context.on_table(clause.unit);
  Unit& target = context.on_table(clause.other);
  const FireFacts facts{.firer = before_fire(firer),
                        .target = before_fire(target),
                        .range = clause.get(Key::Range),
                        .moved = clause.has(Key::Moved),
                        .flank = clause.has(Key::Flank),
                        .cover = clause.get<Cover>(Key::Cover),
                        .hurried = clause.has(Key::Hurried)};
  if (facts.firer.formation == Formation::Limbered) {
    context.refuse(Fault::Limbered, clause.unit);
  }
  if (fire_bands(context.tables, facts.firer).empty()) context.refuse(Fault::NoFire, clause.unit);
  if (band_at(context.tables, facts.firer, facts.range) == nullptr) {
    context.refuse(Fault::OutOfRange, clause.unit);
  }
  context.report.rule = closing ? "A10.1" : "A10.3";
  context.breach_if(firer.this_period.fired, "has-fired", "A10.2", clause.unit);
  context.breach_if(firer.this_period.charging != kNobody || firer.this_period.busy || firer.changing() ||
                        firer.morale >= MoraleResult::Retreat || firer.retiring,
                    "too-busy", "A10.2", clause.unit);
  context.breach_if(firer.this_period.rested && !closing, "has-rested", "A4", clause.unit);
  context.breach_if(facts.moved && is_artillery(facts.firer.arm), "guns-moved", "A10.2", clause.unit);
  context.breach_if(!firer.opponents.empty(), "in-melee", "A10.1", clause.unit);
  context.breach_if(!target.opponents.empty(), "in-melee", "A10.1", clause.other);

  const int lost = context.roll_losses(clause, fire_strike(context.tables, facts), target.troops.men, "fire");
  firer.this_period.fired = true;
  target.tests_due |= tests_after_fire(context.tables, facts.target, target.shot_down + lost, !target.was_shot_at) &
                      ~tests_after_fire(context.tables, facts.target, target.shot_down, false);
  if (closing && lost > 0) target.tests_due |= bit(MoraleCause::ClosingFire);
  if (!closing) target.shot_down += lost;
  target.was_shot_at = true;
  target.this_period.in_cover = facts.cover != Cover::None;
  context.lose_men(clause.other, lost);
}

}  // namespace vedette::aigles::umpire
