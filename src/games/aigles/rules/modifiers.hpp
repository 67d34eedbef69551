// What is added to a die, with the cause of each part.
#pragma once

#include <bit>

#include "games/aigles/rules/tables.hpp"

namespace vedette::aigles {

enum class Cause : std::uint8_t {
  Moved,
  Disorganised,
  Unformed,
  Disordered,
  DenseTarget,
  OpenOrderTarget,
  Flank,
  LightCover,
  HardCover,
  Charge,
  EffectiveCharge,
  HigherGround,
  Quality,
  Fatigue,
  LostMelee,
  BeatenByCavalry,
  Losses,
  ThreatBehind,
  Sheltered,
  AttackOrder,
  Charisma,
  ClosingFire,
  CommandRating,
  Distance,
  NamedTrait
};
template <>
inline constexpr auto kWords<Cause> = words(
    "moved", "disorganised", "unformed", "disordered", "dense-target", "open-order-target", "flank", "light-cover",
    "hard-cover", "charge", "effective-charge", "higher-ground", "status", "fatigue", "lost-melee", "beaten-by-cavalry",
    "losses", "threat-behind", "sheltered", "attack-order", "charisma", "closing-fire", "command", "distance", "trait");

struct Modifier {
  Cause cause = Cause::Moved;
  std::uint8_t trait = 0;  // for NamedTrait
  std::int16_t value = 0;
};

// None of them is zero.
struct Modifiers : SmallList<Modifier, 16> {
  void add(Cause cause, int value, int trait = 0) {
    if (value != 0) SmallList::add({cause, static_cast<std::uint8_t>(trait), static_cast<std::int16_t>(value)});
  }
  void add(Cohesion cohesion, const EnumMap<Cohesion, int>& values) {
    constexpr EnumMap<Cohesion, Cause> kCauses{{Cause::Moved, Cause::Disorganised, Cause::Unformed, Cause::Disordered}};
    if (cohesion != Cohesion::Formed) add(kCauses[cohesion], values[cohesion]);
  }
  void add(Cover cover, const EnumMap<Cover, int>& values) {
    if (cover != Cover::None) add(cover == Cover::Hard ? Cause::HardCover : Cause::LightCover, values[cover]);
  }
  // A1.4
  void add_traits(const Tables& tables, std::uint32_t traits, int Trait::* effect) {
    for (; traits != 0 && !full(); traits &= traits - 1) {
      const int trait = std::countr_zero(traits);
      add(Cause::NamedTrait, tables.traits[trait].*effect, trait);
    }
  }
};

inline int sum_of(const Modifiers& modifiers) {
  int sum = 0;
  for (const Modifier& modifier : modifiers) sum += modifier.value;
  return sum;
}

}  // namespace vedette::aigles
