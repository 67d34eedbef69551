#include "games/aigles/umpire/rosters.hpp"

namespace vedette::aigles::umpire {
namespace {

void encode(const Text& text, Encoding& encoding) {
  const std::string plain = text.plain();
  encoding.add(plain.size());
  for (const char byte : plain) encoding.add(static_cast<unsigned char>(byte));
}

}  // namespace

Strength strength_of(const Rosters& rosters, Side side) {
  Strength strength;
  for (const Unit& unit : rosters.units) {
    if (unit.side != side || unit.dropped) continue;
    const bool gone = is_gone(unit.presence, unit.routing());
    strength.men += unit.troops.full_men;
    strength.men_gone += men_gone(unit.troops, gone);
    if (gone) strength.points_lost += unit.points;
  }
  return strength;
}

bool is_untried(const Rosters& rosters, const Unit& unit) {
  return (unit.presence == Presence::Awaited || (unit.present() && unit.arrives == rosters.turn)) &&
         unit.troops.men == unit.troops.full_men && !unit.was_shot_at && !unit.this_period.fought;
}

Impetus impetus_of(const Rosters& rosters, Index index, Index target) {
  const Unit& unit = rosters.units[index];
  const bool declared = unit.this_period.charging == target;
  if (!is_cavalry(unit.troops.arm) || !rosters.units[target].this_period.caught_by_effective_charge) {
    return declared ? Impetus::Plain : Impetus::None;
  }
  // If no cavalry declared the charge that caught it, the charge is that of whichever now fights it.
  const auto claims_it = [&](const Unit& other) {
    return is_cavalry(other.troops.arm) && other.this_period.charging == target;
  };
  return declared || std::ranges::none_of(rosters.units, claims_it) ? Impetus::Effective : Impetus::None;
}

void encode(const Unit& unit, Encoding& encoding) {
  const Troops& troops = unit.troops;
  const PeriodFlags& this_period = unit.this_period;
  const Dispatch dispatch = unit.dispatch.value_or(Dispatch{});
  encode(unit.name, encoding);
  encoding.add(unit.side, unit.light, unit.points, unit.dropped, troops.arm, troops.status, troops.formation,
               troops.cohesion, troops.men, troops.full_men, troops.fatigue, troops.caught, troops.class_b,
               troops.traits, unit.presence, unit.morale, unit.forming, unit.change_left, unit.order, dispatch.order,
               dispatch.command, dispatch.number, dispatch.tried, unit.tests_due, unit.was_shot_at, unit.shot_down,
               this_period.fired, this_period.charging, this_period.busy, this_period.rested, this_period.fought,
               this_period.fought_cavalry, this_period.recoils, this_period.broke, this_period.may_have_seen_rout,
               this_period.saw_rout, unit.opponents.size());
  for (const Opponent& opponent : unit.opponents) encoding.add(opponent.enemy, opponent.rounds);
}

void encode(const Rosters& rosters, Encoding& encoding) {
  encoding.add(rosters.turn, rosters.stage, rosters.result, rosters.dispatches, rosters.units.size());
  for (const Text& name : rosters.armies) encode(name, encoding);
  for (const Unit& unit : rosters.units) encode(unit, encoding);
}

}  // namespace vedette::aigles::umpire
