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

void fire(Desk& desk, Clause& clause) {
  desk.require_enemies(clause);
  const bool closing = clause.has(Key::Closing) || clause.has(Key::Hurried);
  Unit& firer = desk[clause.unit].shot_down > 0 ? desk[clause.unit] : desk.on_table(clause.unit);
  Unit& target = desk.on_table(clause.other);
  const FireFacts facts{.firer = before_fire(firer),
                        .target = before_fire(target),
                        .range = clause.get(Key::Range),
                        .moved = clause.has(Key::Moved),
                        .flank = clause.has(Key::Flank),
                        .cover = clause.get<Cover>(Key::Cover),
                        .hurried = clause.has(Key::Hurried)};
  if (facts.firer.formation == Formation::Limbered) {
    desk.refuse(Fault::Limbered, clause.unit);
  }
  if (fire_bands(desk.tables, facts.firer).empty()) desk.refuse(Fault::NoFire, clause.unit);
  if (band_at(desk.tables, facts.firer, facts.range) == nullptr) {
    desk.refuse(Fault::OutOfRange, clause.unit);
  }
  desk.report.rule = closing ? "A10.1" : "A10.3";
  desk.breach_if(firer.deeds.fired, "has-fired", "A10.2", clause.unit);
  desk.breach_if(firer.deeds.charging != kNobody || firer.deeds.busy || firer.changing() ||
                     firer.nerve >= Nerve::Retreat || firer.retiring,
                 "too-busy", "A10.2", clause.unit);
  desk.breach_if(firer.deeds.rested && !closing, "has-rested", "A4", clause.unit);
  desk.breach_if(facts.moved && is_artillery(facts.firer.arm), "guns-moved", "A10.2", clause.unit);
  desk.breach_if(!firer.foes.empty(), "in-melee", "A10.1", clause.unit);
  desk.breach_if(!target.foes.empty(), "in-melee", "A10.1", clause.other);

  const int lost = desk.strike_home(clause, fire_strike(desk.tables, facts), target.troops.men, "fire");
  firer.deeds.fired = true;
  target.due |= trials_after_fire(desk.tables, facts.target, target.shot_down + lost, !target.was_shot_at) &
                ~trials_after_fire(desk.tables, facts.target, target.shot_down, false);
  if (closing && lost > 0) target.due |= bit(Trial::ClosingFire);
  if (!closing) target.shot_down += lost;
  target.was_shot_at = true;
  target.deeds.in_cover = facts.cover != Cover::None;
  desk.lose_men(clause.other, lost);
}

}  // namespace vedette::aigles::umpire
