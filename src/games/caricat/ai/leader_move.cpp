// Where a leader can command the most of his brigade.
#include "games/caricat/ai/manoeuvre.hpp"

namespace vedette::caricat {
namespace {

float leader_worth(const Position& at, Hex hex) {
  const LeaderId leader = at.state.active_leader;
  const LeaderSpec& spec = at.scenario.leaders[leader];
  float worth = 0;
  for (const UnitId unit : spec.units) {
    if (!at.state.units[unit].on_map()) continue;
    const int beyond = at.map.range(hex, at.hex_of(unit)) - spec.radius;
    const float weight = at.hits(unit) >= kShaken ? 0.4F : at.next_to_enemy(unit) ? 1.3F : 1;
    worth += weight * ((beyond <= 0 ? 1 : 0) - 0.04F * static_cast<float>(beyond));
  }
  if (!at.in_enemy_zone(hex, at.state.acting)) return worth;
  const UnitId escort = at.unit_at(hex);
  const bool leads_attack = escort != kNobody && at.spec(escort).leader == leader &&
                            why_not_attack(at, escort, AttackKind::Melee) == Why::None;
  return worth - 0.2F + (leads_attack ? 0.6F * static_cast<float>(at.state.leaders[leader].bonus) : 0);
}

}  // namespace

Hex best_leader_move(const Position& at) {
  const LeaderId leader = at.state.active_leader;
  if (at.state.leaders[leader].moved || !at.in_play(leader)) return kNoHex;
  const Mover mover = leader_mover(at, leader);
  const float staying = leader_worth(at, mover.from) + 0.1F;
  Hex best = kNoHex;
  float best_worth = staying;
  const auto consider = [&](Hex hex) {
    if (hex == kNoHex || !at.map.passable(hex) || at.holds(hex, enemy_of(at.state.acting))) return;
    const float worth = leader_worth(at, hex);
    if (worth <= best_worth) return;
    best = hex;
    best_worth = worth;
  };
  // The best place is nearly always with or beside a unit, and in reach.
  for (const UnitId unit : at.active_units()) consider(at.hex_of(unit));
  std::ranges::for_each(at.map.around(best != kNoHex ? best : mover.from), consider);
  if (best == kNoHex || can_reach(at, mover, best)) return best;
  HexList hexes;
  find_reach(at, mover, hexes);
  best = kNoHex;
  best_worth = staying;
  std::ranges::for_each(hexes, consider);
  return best;
}

}  // namespace vedette::caricat
