// The inputs that both networks take of a unit in a hex, which need not be the one where it stands. The odds are rough:
// the networks learn what to make of them.
#pragma once

#include "ai/layers.hpp"
#include "core/chance.hpp"
#include "games/caricat/ai/marches.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

inline constexpr std::size_t kUnitInputs = 80;
using UnitInputs = ai::Inputs<kUnitInputs>;

// Further than this, one distance is as good as another.
inline constexpr int kFarOff = 30;

inline float rough_hit_chance(const Position& at, UnitId firer, UnitId target, Hex hex, int more_dice = 0) {
  if (at.spec(firer).cavalry || at.hits(firer) >= kBroken) return 0;
  const bool assaults = at.under(firer, Order::Attack);
  const int dice = at.profile(firer).fire + more_dice - (assaults ? 1 : 0);
  if (dice <= 0) return 0;
  const int needed = at.profile(target).morale - at.house().effects(at.map.terrain(hex)).fire - (assaults ? 1 : 0) +
                     (at.hits(firer) == kShaken ? 1 : 0);
  return static_cast<float>(at.scenario.options.each_die ? 1 - chance_of_successes(dice, 6, needed, 0)
                                                         : chance_at_least(dice, 6, needed));
}

inline float rough_answer_chance(const Position& at, UnitId defender, UnitId attacker, Hex from) {
  return rough_hit_chance(at, defender, attacker, from, at.under(defender, Order::Stand) ? 1 : 0);
}

// From 0 for a hopeless melee to 2 for a sure one.
inline float rough_melee_edge(const Position& at, UnitId attacker, Hex from, UnitId defender, Hex hex, int helpers) {
  const auto strength = [&](UnitId unit) {
    return at.profile(unit).strength - std::max(at.hits(unit) - 1, 0) + (at.under(unit, Order::Attack) ? 1 : 0);
  };
  const int ground = at.house().effects(at.map.terrain(hex)).melee + (at.map.stream(from) ? 1 : 0) +
                     (at.map.height(hex) > at.map.height(from) ? 1 : 0);
  const int charge = at.spec(attacker).cavalry && !at.spec(defender).cavalry ? 3 : 0;
  const int edge = strength(attacker) + at.leader_bonus(attacker) + std::min(helpers, 2) + charge - strength(defender);
  return static_cast<float>(std::clamp(edge - ground + 5, 0, 12)) / 6;
}

// Whether it belongs to the active brigade, and may still attack.
inline bool has_attack_to_come(const Position& at, UnitId unit) {
  const UnitState& state = at.state.units[unit];
  return state.in_command && !state.attacked && state.hits < kBroken && at.next_to_enemy(unit);
}

// The friends next to `target`, other than the unit itself.
inline int helpers_against(const Position& at, UnitId unit, Hex target) {
  return at.units_around(target, at.side_of(unit)) - (at.map.range(at.hex_of(unit), target) == 1 ? 1 : 0);
}

// Whether a unit could come next to a hex in one go: with points to spare, only just, or not at all.
enum Closing : std::uint8_t { kEasily, kBarely, kNotInOneGo, kClosings };

inline Closing closing_of(const Position& at, const Marches& marches, UnitId unit, Hex target) {
  const int allowance = at.spec(unit).cavalry ? at.house().cavalry_allowance : at.house().infantry_allowance;
  const int cost = marches.cost_to_close(at.hex_of(unit), target);
  return cost > allowance ? kNotInOneGo : 2 * cost > allowance ? kBarely : kEasily;
}

// The fit enemies, not yet next to a hex, that could close on it.
struct Threats {
  float this_turn = 0;  // infantry that may march
  float next_turn = 0;
  float standing = 0;  // infantry that needs another order first
  float horse = 0;

  void count(const Position& at, UnitId enemy) {
    if (at.hits(enemy) >= kShaken || at.draws_off(enemy)) return;
    const float power = at.hits(enemy) == 0 ? 0.4F : 0.3F;
    if (at.spec(enemy).cavalry) {
      horse += power;
      return;
    }
    const LeaderState& leader = at.state.leaders[at.spec(enemy).leader];
    (leader.order > Order::Advance ? standing : leader.activated ? next_turn : this_turn) += power;
  }
  void add_to(UnitInputs& in) const { in.add_all(std::array{this_turn, next_turn, standing, horse}); }
};

void add_ground(UnitInputs& in, const Position& at, const Marches& marches, UnitId unit, Hex hex);
// With `attacking`, the active brigade has moved and has yet to attack.
void add_contact(UnitInputs& in, const Position& at, UnitId unit, Hex hex, bool attacking);
void add_enemy_distance(UnitInputs& in, int distance);

}  // namespace vedette::caricat
