#include "games/aigles/umpire/rosters.hpp"

#include "games/aigles/rules/aftermath.hpp"

namespace vedette::aigles::umpire {
namespace {

void encode(const Text& text, Encoding& encoding) {
  const std::string plain = text.plain();
  encoding.add(plain.size());
  for (const char byte : plain) encoding.add(static_cast<unsigned char>(byte));
}

}  // namespace

Strength strength_of(const Sheet& sheet, Side side) {
  Strength strength;
  for (const Unit& unit : sheet.units) {
    if (unit.side != side || unit.dropped) continue;
    const bool gone = is_gone(unit.presence, unit.routing());
    strength.men += unit.troops.full_men;
    strength.men_gone += men_gone(unit.troops, gone);
    if (gone) strength.points_lost += unit.points;
  }
  return strength;
}

bool is_untried(const Sheet& sheet, const Unit& unit) {
  return (unit.presence == Presence::Awaited || (unit.present() && unit.arrives == sheet.turn)) &&
         unit.troops.men == unit.troops.full_men && !unit.was_shot_at && !unit.deeds.fought;
}

Impetus impetus_of(const Sheet& sheet, Index index, Index target) {
  const Unit& unit = sheet.units[index];
  const bool declared = unit.deeds.charging == target;
  if (!is_cavalry(unit.troops.arm) || !sheet.units[target].deeds.caught_by_effective_charge) {
    return declared ? Impetus::Plain : Impetus::None;
  }
  // If no cavalry declared the charge that caught it, the charge is that of whichever now fights it.
  const auto claims_it = [&](const Unit& other) {
    return is_cavalry(other.troops.arm) && other.deeds.charging == target;
  };
  return declared || std::ranges::none_of(sheet.units, claims_it) ? Impetus::Effective : Impetus::None;
}

void encode(const Unit& unit, Encoding& encoding) {
  const Troops& troops = unit.troops;
  const Deeds& deeds = unit.deeds;
  const Dispatch dispatch = unit.dispatch.value_or(Dispatch{});
  encode(unit.name, encoding);
  encoding.add(unit.side, unit.light, unit.points, unit.dropped, troops.arm, troops.status, troops.formation,
               troops.cohesion, troops.men, troops.full_men, troops.fatigue, troops.caught, troops.class_b,
               troops.traits, unit.presence, unit.nerve, unit.forming, unit.change_left, unit.order, dispatch.order,
               dispatch.command, dispatch.number, dispatch.tried, unit.due, unit.was_shot_at, unit.shot_down,
               deeds.fired, deeds.charging, deeds.busy, deeds.rested, deeds.fought, deeds.fought_cavalry, deeds.recoils,
               deeds.broke, deeds.may_have_seen_rout, deeds.saw_rout, unit.foes.size());
  for (const Foe& foe : unit.foes) encoding.add(foe.enemy, foe.rounds);
}

void encode(const Sheet& sheet, Encoding& encoding) {
  encoding.add(sheet.turn, sheet.stage, sheet.result, sheet.dispatches, sheet.units.size());
  for (const Text& name : sheet.armies) encode(name, encoding);
  for (const Unit& unit : sheet.units) encode(unit, encoding);
}

}  // namespace vedette::aigles::umpire
