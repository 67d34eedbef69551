#include "games/aigles/rules/reckoning.hpp"

#include <bit>

namespace vedette::aigles {
namespace {

constexpr int divided_up(int count, int by) { return (count + by - 1) / by; }

void add(Modifiers& modifiers, Cause cause, int value, bool applies = true) {
  if (applies && value != 0) modifiers.add({cause, 0, static_cast<std::int16_t>(value)});
}

void add_cohesion(Modifiers& modifiers, const EnumMap<Cohesion, int>& values, Cohesion cohesion) {
  constexpr EnumMap<Cohesion, Cause> kCauses{{Cause::Moved, Cause::Disorganised, Cause::Unformed, Cause::Disordered}};
  add(modifiers, kCauses[cohesion], values[cohesion], cohesion != Cohesion::Formed);
}

void add_cover(Modifiers& modifiers, const EnumMap<Cover, int>& values, Cover cover) {
  add(modifiers, cover == Cover::Hard ? Cause::HardCover : Cause::LightCover, values[cover], cover != Cover::None);
}

void add_traits(Modifiers& modifiers, const Tables& tables, const Troops& troops, int Trait::* effect) {
  for (std::uint32_t left = troops.traits; left != 0 && !modifiers.full(); left &= left - 1) {
    const auto trait = static_cast<std::uint8_t>(std::countr_zero(left));
    const auto value = static_cast<std::int16_t>(tables.traits[trait].*effect);
    if (value != 0) modifiers.add({Cause::NamedTrait, trait, value});
  }
}

Time change_time(const Tables::Change& times, const Troops& troops, Formation to) {
  if (to == troops.formation) return 0;
  if (is_cavalry(troops.arm)) return times.cavalry;
  if (troops.arm == Arm::FootArtillery) return times.foot_artillery;
  if (troops.arm == Arm::HorseArtillery) return times.horse_artillery;
  return times.infantry[troops.formation][to] + (troops.class_b ? times.class_b : 0);
}

bool refuses_passage(const Troops& troops) { return troops.status <= Status::Elite; }

bool is_dense(Formation formation) {
  return formation == Formation::Column || formation == Formation::MarchColumn || formation == Formation::Square ||
         formation == Formation::Limbered;
}

}  // namespace

int sum_of(const Modifiers& modifiers) {
  int sum = 0;
  for (const Modifier& modifier : modifiers) sum += modifier.value;
  return sum;
}

int figures_of(const Tables& tables, int men) { return divided_up(men, tables.units.men_per_figure); }

bool can_form(Arm arm, bool light, Formation formation) {
  if (is_artillery(arm)) return formation >= Formation::Limbered;
  if (is_cavalry(arm)) return formation <= Formation::MarchColumn;
  return formation <= Formation::Square || (light && formation == Formation::OpenOrder);
}

int front_rank(const Tables& tables, const Troops& troops) {
  const int figures = figures_of(tables, troops.men);
  switch (troops.formation) {
    case Formation::Column:
      return std::min(figures, is_cavalry(troops.arm) ? tables.units.cavalry_column : tables.units.infantry_column);
    case Formation::MarchColumn: return std::min(figures, tables.units.march_column);
    case Formation::Square: return divided_up(figures, 4);
    case Formation::Limbered: return std::min(figures, 1);
    case Formation::Unlimbered: return divided_up(figures, tables.units.crew);
    case Formation::Line:
    case Formation::OpenOrder: break;
  }
  return figures;
}

bool is_unbroken_square(const Troops& troops) {
  return has_four_fronts(troops) && troops.cohesion <= Cohesion::Disorganised;
}

Time form_time(const Tables& tables, const Troops& troops, Formation to) {
  const Time change = change_time(tables.change, troops, to);
  // A2.3: any change of formation reorganises at no extra time.
  if (to != troops.formation && troops.cohesion == Cohesion::Disorganised) return change;
  // A2.2: the longer of the recovery and the change.
  return std::max(change, tables.change.recovery[troops.cohesion]);
}

Passage pass_through(const Tables& tables, const Troops& mover, const Troops& crossed) {
  const bool open = mover.formation == Formation::OpenOrder || crossed.formation == Formation::OpenOrder;
  if ((refuses_passage(mover) || refuses_passage(crossed)) && (!open || tables.corrections.elite_refuse_open_order)) {
    return {false, mover.cohesion, crossed.cohesion, "A7.2"};
  }
  if (open) return {true, mover.cohesion, crossed.cohesion, "A1.4"};
  if (figures_of(tables, crossed.men) >= tables.contact.crossed_ratio * figures_of(tables, mover.men)) {
    return {true, Cohesion::Disordered, crossed.cohesion, "A7.3"};
  }
  return {true, Cohesion::Disordered, Cohesion::Disordered, "A7.1"};
}

CohesionResult caught(Cohesion cohesion, bool changing, bool by_cavalry, bool effective_charge) {
  if (!changing) return {cohesion, "A8"};
  if (by_cavalry && effective_charge) return {Cohesion::Disordered, "A8.2"};
  return {worse(cohesion, Cohesion::Unformed), "A8.1"};
}

CohesionResult enter_melee(const Tables& tables, const MeleeEntry& entry) {
  if (entry.riders == 0) return {entry.cohesion, "A9"};

  const bool has_two_sides = entry.target && *entry.target <= Formation::MarchColumn;
  if (has_two_sides && entry.sides == Approach::Opposite) return {entry.cohesion, "A9.3"};
  if (entry.target == Formation::Square && entry.sides != Approach::Same) return {entry.cohesion, "A9.3"};

  const bool many_riders = entry.riders * tables.contact.figures_per_rider > entry.figures;
  if (many_riders == (entry.rider_ratio == RiderRatio::AsWritten)) return {entry.cohesion, "A9.4"};

  if (entry.target == Formation::Line && entry.gap >= tables.contact.gap) return {entry.cohesion, "A9.5"};

  if (entry.effective_charge) return {Cohesion::Disordered, "A9.2"};
  return {worse(entry.cohesion, Cohesion::Unformed), "A9.1"};
}

int men_lost(const Strike& strike, int die) {
  const int score = std::max(strike.factor + sum_of(strike.modifiers) + die, 0);
  return strike.figures * score * strike.percent / (strike.divisor * 100);
}

double expected_loss(const Strike& strike, int target_men) {
  int total = 0;
  for (int die = 1; die <= 6; ++die) total += std::min(men_lost(strike, die), target_men);
  return total / 6.0;
}

std::span<const Band> fire_bands(const Tables& tables, const Troops& firer) {
  if (is_cavalry(firer.arm) || firer.formation == Formation::Limbered) return {};
  for (std::uint32_t left = firer.traits; left != 0; left &= left - 1) {
    if (const Trait& trait = tables.traits[std::countr_zero(left)]; !trait.ranges.empty()) return trait.ranges;
  }
  return is_artillery(firer.arm) ? tables.fire.guns : tables.fire.small_arms;
}

const Band* band_at(const Tables& tables, const Troops& firer, int range) {
  for (const Band& band : fire_bands(tables, firer)) {
    if (range <= band.range) return &band;
  }
  return nullptr;
}

Weapon weapon_of(const Troops& firer, const Band& band) {
  if (!is_artillery(firer.arm)) return Weapon::Musket;
  return band.weapon == Weapon::Canister ? Weapon::Canister : Weapon::Shot;
}

// A10.2, A1.4
int figures_firing(const Tables& tables, const Troops& firer) {
  const int figures = figures_of(tables, firer.men);
  switch (firer.formation) {
    case Formation::Column: return std::min(figures, tables.fire.column_ranks * front_rank(tables, firer));
    case Formation::OpenOrder: return divided_up(figures * tables.fire.open_order_percent, 100);
    case Formation::Unlimbered: return front_rank(tables, firer) * tables.fire.figures_per_gun;
    default: return front_rank(tables, firer);
  }
}

Strike fire_strike(const Tables& tables, const FireFacts& facts) {
  const Tables::Fire& fire = tables.fire;
  Strike strike{.percent = facts.hurried ? fire.hurried_percent : 100, .divisor = fire.divisor};
  const Band* band = band_at(tables, facts.firer, facts.range);
  if (band == nullptr) return strike;
  strike.figures = figures_firing(tables, facts.firer);
  strike.factor = band->factor;
  add(strike.modifiers, Cause::Moved, fire.moved, facts.moved);
  add_cohesion(strike.modifiers, fire.cohesion, facts.firer.cohesion);
  add(strike.modifiers, Cause::DenseTarget, fire.dense_target, is_dense(facts.target.formation));
  add(strike.modifiers, Cause::OpenOrderTarget, fire.open_order_target, facts.target.formation == Formation::OpenOrder);
  add(strike.modifiers, Cause::Flank, fire.flank, facts.flank && !has_four_fronts(facts.target));
  add_cover(strike.modifiers, fire.cover, facts.cover);
  add_traits(strike.modifiers, tables, facts.firer, &Trait::fire);
  return strike;
}

bool all_fight(const MeleeFacts& facts) {
  const bool across_cover = facts.enemy_cover != Cover::None || facts.own_cover != Cover::None;
  return facts.round > 1 && !is_unbroken_square(facts.enemy) && !across_cover;
}

// A11.1
int figures_fighting(const Tables& tables, const MeleeFacts& facts) {
  if (facts.share) return *facts.share;
  const int figures = figures_of(tables, facts.striker.men);
  if (all_fight(facts)) return divided_up(figures, facts.enemies);
  return std::min(figures, facts.in_contact + facts.free_ends * tables.melee.overlap);
}

Strike melee_strike(const Tables& tables, const MeleeFacts& facts) {
  const Tables::Melee& melee = tables.melee;
  const Troops& striker = facts.striker;
  const bool mounted = is_cavalry(striker.arm);
  Strike strike{.figures = figures_fighting(tables, facts),
                .factor = melee.factor[striker.arm],
                .percent = mounted && is_unbroken_square(facts.enemy) ? melee.square_percent : 100,
                .divisor = melee.divisor};
  if (facts.round == 1 && mounted && facts.impetus == Impetus::Effective) {
    add(strike.modifiers, Cause::EffectiveCharge, melee.effective_charge);
  } else if (facts.round == 1 && facts.impetus != Impetus::None) {
    add(strike.modifiers, Cause::Charge, mounted ? melee.cavalry_charge : melee.infantry_charge);
  }
  // A9: infantry that enters a melee counts as moving.
  add(strike.modifiers, Cause::Moved, melee.moving, facts.round == 1 && facts.moved_in && striker.arm == Arm::Infantry);
  add(strike.modifiers, Cause::Flank, melee.flank, facts.flank && !has_four_fronts(facts.enemy));
  add(strike.modifiers, Cause::HigherGround, melee.higher_ground, facts.higher_ground);
  add_cover(strike.modifiers, melee.cover, facts.enemy_cover);
  add(strike.modifiers, Cause::Quality, melee.status[striker.status]);
  add(strike.modifiers, Cause::Fatigue, melee.fatigue * std::min(striker.fatigue, melee.most_fatigue));
  add_cohesion(strike.modifiers, melee.cohesion, striker.cohesion);
  add_traits(strike.modifiers, tables, striker, &Trait::melee);
  return strike;
}

MoraleCauses tests_after_loss(const Tables& tables, const Troops& before, int lost) {
  const auto is_weak = [&](int men) { return men * 100 < before.full_men * tables.morale.weak_percent; };
  return is_weak(before.men - lost) && !is_weak(before.men) ? bit(MoraleCause::Weakened) : 0;
}

MoraleCauses tests_after_fire(const Tables& tables, const Troops& before, int lost, bool first_fire) {
  MoraleCauses causes = tests_after_loss(tables, before, lost);
  if (first_fire && before.status >= Status::SemiRegular) causes |= bit(MoraleCause::FirstFire);
  if (lost >= tables.morale.heavy_fire[before.status] * figures_of(tables, before.men))
    causes |= bit(MoraleCause::HeavyFire);
  return causes;
}

MoraleFacts morale_facts(const Troops& troops, MoraleCauses causes, OrderKind order) {
  return {.troops = troops,
          .lost_melee = (causes & bit(MoraleCause::LostMelee)) != 0,
          .charging_under_attack = (causes & kChargersCauses) != 0 && order == OrderKind::Attack,
          .closing_fire = (causes & bit(MoraleCause::ClosingFire)) != 0};
}

Modifiers morale_modifiers(const Tables& tables, const MoraleFacts& facts) {
  const Tables::Morale& morale = tables.morale;
  const Troops& troops = facts.troops;
  const bool in_square = has_four_fronts(troops);
  const int tenths_lost = troops.full_men > 0 ? (troops.full_men - troops.men) * 10 / troops.full_men : 0;
  Modifiers modifiers;
  add(modifiers, Cause::Quality, morale.status[troops.status]);
  add(modifiers, Cause::LostMelee, morale.lost_melee, facts.lost_melee);
  add(modifiers, Cause::BeatenByCavalry, morale.beaten_by_cavalry,
      facts.lost_melee && facts.beaten_by_cavalry && troops.arm == Arm::Infantry && !in_square);
  add(modifiers, Cause::Losses, morale.each_tenth_lost * tenths_lost);
  add_cohesion(modifiers, morale.cohesion, troops.cohesion);
  add(modifiers, Cause::ThreatBehind, morale.threat_behind, facts.threat_behind && !in_square);
  add(modifiers, Cause::Sheltered, morale.sheltered, in_square || facts.in_cover);
  add(modifiers, Cause::AttackOrder, morale.attack_order, facts.charging_under_attack);
  add(modifiers, Cause::ClosingFire, morale.closing_fire, facts.closing_fire);
  add(modifiers, Cause::Charisma, facts.charisma);
  add_traits(modifiers, tables, troops, &Trait::morale);
  return modifiers;
}

MoraleResult morale_result(const Tables& tables, int total) {
  if (total >= tables.morale.steady) return MoraleResult::Steady;
  if (total >= tables.morale.halt) return MoraleResult::Halt;
  if (total >= tables.morale.retreat) return MoraleResult::Retreat;
  return total >= tables.morale.rout ? MoraleResult::Rout : MoraleResult::Flight;
}

Modifiers transmission_modifiers(const Tables& tables, int command, int distance) {
  Modifiers modifiers;
  add(modifiers, Cause::CommandRating, command);
  add(modifiers, Cause::Distance,
      -(std::max(distance - tables.command.range[command], 0) / tables.command.paces_per_penalty));
  return modifiers;
}

bool order_arrives(const Tables& tables, const Modifiers& modifiers, int die) {
  return die + sum_of(modifiers) >= tables.command.needed;
}

}  // namespace vedette::aigles
