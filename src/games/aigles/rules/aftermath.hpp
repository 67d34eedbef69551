// What follows from a round of melee, a morale test or a battle's losses, for the game and the table-side umpire alike.
#pragma once

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

struct RoundEffect {
  int fatigue = 0;
  Cohesion cohesion = Cohesion::Formed;
  MoraleCauses causes = 0;
  bool abandons_guns = false;
};

// A11.1, A11.3. `margin` is how many more men its side lost than the enemy's.
constexpr RoundEffect after_round(const Troops& troops, int margin) {
  const MoraleCauses causes = margin > 0    ? bit(MoraleCause::LostMelee)
                              : margin == 0 ? bit(MoraleCause::TiedMelee)
                                            : MoraleCauses{0};
  return {.fatigue = std::min(troops.fatigue + 1, kMaxFatigue),
          .cohesion = worse(troops.cohesion, Cohesion::Disorganised),
          .causes = causes,
          .abandons_guns = margin > 0 && is_artillery(troops.arm)};
}

// Cavalry falls back from an unbroken square, and after three rounds so does an attacker that has not `won` the last.
// The rule that says so, or null.
inline const char* recoil_rule(const Tables& tables, const Troops& troops, const Troops& enemy, bool attacking,
                               int rounds, bool won) {
  if (is_cavalry(troops.arm) && is_unbroken_square(enemy)) return "A11.2";
  const bool stays = won && tables.corrections.winners_stay;
  return attacking && rounds >= tables.melee.rounds && !stays ? "A11.3" : nullptr;
}

struct MoraleEffect {
  MoraleResult morale = MoraleResult::Steady;  // what the unit must do: a router that fails to rally runs on
  Cohesion cohesion = Cohesion::Formed;
  bool rallies = false;
  bool breaks = false;  // it routs or flees, and was not routing before
};

// A12.3: what comes of a test whose total gave `rolled`.
constexpr MoraleEffect after_test(Cohesion cohesion, MoraleResult rolled, bool routing, bool in_melee) {
  if (routing && rolled == MoraleResult::Steady) return {.cohesion = Cohesion::Disordered, .rallies = true};
  const bool gives_way = rolled >= MoraleResult::Retreat || (rolled == MoraleResult::Halt && in_melee);
  return {.morale = routing ? std::max(rolled, MoraleResult::Rout) : rolled,
          .cohesion = gives_way ? worse(cohesion, Cohesion::Unformed) : cohesion,
          .breaks = rolled >= MoraleResult::Rout && !routing};
}

// A12.3: the move that a Retreat or a Rout compels.
constexpr MarkerKind move_for(MoraleResult morale) {
  return morale == MoraleResult::Rout ? MarkerKind::Rout : MarkerKind::Retreat;
}

// A12.3: gunners who must go take their guns with them.
constexpr Formation formation_to_leave(const Troops& troops) {
  return is_artillery(troops.arm) ? Formation::Limbered : troops.formation;
}

// A12.3: in phase 6 a router tests only to rally, and not in the period in which it broke.
constexpr MoraleCauses tests_of_router(bool just_broke) {
  return just_broke ? MoraleCauses{0} : bit(MoraleCause::Rally);
}

// A15: a unit that is routing counts as gone.
constexpr bool is_gone(Presence presence, bool routing) { return presence > Presence::Present || routing; }
constexpr int men_gone(const Troops& troops, bool gone) { return troops.full_men - (gone ? 0 : troops.men); }

// A15: how many of an army's men must be gone or running for it to lose.
constexpr int breaking_point(const Tables& tables, int men) {
  return std::max(static_cast<int>((std::int64_t{men} * tables.victory.break_percent + 99) / 100), 1);
}

}  // namespace vedette::aigles
