// A9: infantry entering a melee.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// A9.3: it and the cavalry attack opposite sides of a line, column or march column, or different faces of a square.
static bool attack_different_sides(const MeleeEntry& entry) {
  if (entry.target == Formation::Square) return entry.sides != Approach::Same;
  return entry.target && *entry.target <= Formation::MarchColumn && entry.sides == Approach::Opposite;
}

// A9.4: the riders number more than one to every four of its figures. With the option inverted, they do not.
static bool is_spared_by_riders(const Tables& tables, const MeleeEntry& entry) {
  const bool many_riders = entry.riders * tables.contact.figures_per_rider > entry.figures;
  return entry.rider_ratio == RiderRatio::AsWritten ? many_riders : !many_riders;
}

// A9.5: the target is an infantry line, and it is at least three light cavalry bases from the cavalry.
static bool are_far_apart(const Tables& tables, const MeleeEntry& entry) {
  return entry.target == Formation::Line && entry.gap >= tables.contact.gap;
}

// A9.1: the infantry is unformed if there is cavalry in the melee. A9.2: it is disordered if the cavalry enters with
// it in an effective charge. Neither applies if any one of rules 3 to 5 does.
CohesionResult enter_melee(const Tables& tables, const MeleeEntry& entry) {
  if (entry.riders == 0) return {entry.cohesion, "A9"};
  if (attack_different_sides(entry)) return {entry.cohesion, "A9.3"};
  if (is_spared_by_riders(tables, entry)) return {entry.cohesion, "A9.4"};
  if (are_far_apart(tables, entry)) return {entry.cohesion, "A9.5"};
  if (entry.effective_charge) return {Cohesion::Disordered, "A9.2"};
  return {worse(entry.cohesion, Cohesion::Unformed), "A9.1"};
}

static bool is_new_attack(const Contact& contact) { return contact.attacking && contact.rounds == 0; }

static Approach approach_between(Face a, Face b) {
  if (a == b) return Approach::Same;
  return (ordinal(a) + ordinal(b)) % 2 == 0 ? Approach::Opposite : Approach::Adjacent;
}

// A9.3, A9.5: how the infantry and one unit of cavalry stand to enemy infantry that both attack.
static void add_common_target(const Period& period, Index infantry, Index cavalry, MeleeEntry& entry) {
  for (const Contact& attack : period[infantry].contacts) {
    const Unit& target = period[attack.enemy];
    const Contact* other = period[cavalry].contact_with(attack.enemy);
    if (!attack.attacking || other == nullptr || target.troops.arm != Arm::Infantry) continue;
    entry.target = target.troops.formation;
    entry.gap = in_paces(distance(period[infantry].box, period[cavalry].box));
    if (is_new_attack(*other))
      entry.sides = approach_between(target.contact_with(infantry)->face, target.contact_with(cavalry)->face);
    return;
  }
}

// A9.4: we count the riders of both sides who touch an enemy, each of them once.
static int riders_in(const Period& period, const UnitList& melee) {
  int riders = 0;
  for (const Index index : melee) {
    if (is_cavalry(period[index].troops.arm)) riders += figures_touching(period.tables, blows_of(period, index));
  }
  return riders;
}

static MeleeEntry entry_with(const Period& period, Index infantry, Index cavalry, int riders) {
  MeleeEntry entry{.cohesion = period[infantry].troops.cohesion,
                   .figures = figures_of(period.tables, period[infantry].troops.men),
                   .riders = riders,
                   .effective_charge = period[cavalry].this_period.impetus == Impetus::Effective,
                   .rider_ratio = period.scenario.options.rider_ratio};
  add_common_target(period, infantry, cavalry, entry);
  return entry;
}

// A9: each cavalry unit in the melee is taken separately, and the worst result stands.
static void settle_entry(Period& period, Index infantry) {
  const UnitList melee = melee_of(period.state, infantry);
  const int riders = riders_in(period, melee);
  std::optional<event::Entered> worst;
  const char* rule = "";
  for (const Index cavalry : melee) {
    if (!is_cavalry(period[cavalry].troops.arm)) continue;
    const MeleeEntry entry = entry_with(period, infantry, cavalry, riders);
    const CohesionResult result = enter_melee(period.tables, entry);
    if (worst && worst->cohesion >= result.cohesion) continue;
    worst = {infantry, cavalry, entry, result.cohesion};
    rule = result.rule;
  }
  if (!worst) return;
  period[infantry].troops.cohesion = worst->cohesion;
  period.report(rule, *worst);
}

// A9: this concerns only infantry that moves in. It is judged once, when the period's movement is over.
void settle_entries(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    const Unit& unit = period[index];
    if (unit.troops.arm == Arm::Infantry && std::ranges::any_of(unit.contacts, is_new_attack))
      settle_entry(period, index);
  }
}

}  // namespace vedette::aigles
