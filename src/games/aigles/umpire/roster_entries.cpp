// The entries that write the rosters themselves.
#include "games/aigles/umpire/play_entry.hpp"

namespace vedette::aigles::umpire {
namespace {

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

}  // namespace vedette::aigles::umpire
