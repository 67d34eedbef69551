#include "games/caricat/ai/choices.hpp"

#include "games/caricat/ai/manoeuvre.hpp"
#include "games/caricat/ai/network/surroundings.hpp"

namespace vedette::caricat {
namespace {

// C6.4. A path that ends out of contact is taken to draw one ordinary shot.
float risk_of_exposure(const Position& at, UnitId unit, Hex hex) {
  const Side enemy = enemy_of(at.side_of(unit));
  if (at.units_around(hex, enemy) == 0) return 0.65F;
  float unhit = 1;
  for (const Hex next : at.map.around(hex)) {
    if (at.holds(next, enemy)) unhit *= 1 - rough_hit_chance(at, at.unit_at(next), unit, hex);
  }
  return 1 - unhit;
}

void add_risks(const Position& at, UnitId unit, Choices& choices) {
  const Mover mover = mover_of(at, unit);
  if (enemy_distance(at, mover.side, mover.from) > mover.allowance) return;
  HexList safe;
  if (!at.under(unit, Order::Stand)) find_safe_reach(at, mover, safe);
  for (Choice& choice : choices) {
    const int range = at.map.range(mover.from, choice.hex);
    const bool is_safe_step = range == 0 || (range == 1 && !is_exposed(at, mover.side, mover.from, choice.hex));
    if (!is_safe_step && !safe.contains(choice.hex)) choice.risk = risk_of_exposure(at, unit, choice.hex);
  }
}

// Each hex of arrival gets the first safe start that serves it.
void add_charges(Play& play, UnitId unit, UnitId target, std::size_t moves, Choices& choices) {
  const Hex goal = play.hex_of(target);
  for (const Hex arrival : play.map.around(goal)) {
    if (!play.is_free(arrival) || !play.is_open_terrain(arrival)) continue;
    const auto serves = [&](const Choice& start) {
      const int range = play.map.range(start.hex, arrival);
      if (range > 2 || play.map.range(start.hex, goal) != range + 1 || start.risk > 0) return false;
      if (play.in_enemy_zone(start.hex, play.side_of(unit))) return false;
      const TemporaryMove moved(play, unit, start.hex);
      return why_not_charge(play, unit, target, arrival) == Why::None;
    };
    const std::span starts(choices.data(), moves);
    if (const auto start = std::ranges::find_if(starts, serves); start != starts.end())
      choices.push_back({unit, start->hex, {Verb::Charge, {}, unit, target, arrival}});
  }
}

}  // namespace

void list_move_choices(Play& play, UnitId unit, Choices& choices) {
  choices.clear();
  const Hex home = play.hex_of(unit);
  if (home == kNoHex) return;
  HexList hexes;
  if (!find_moves(play, unit, hexes)) choices.push_back({unit, home});
  for (const Hex hex : hexes) choices.push_back({unit, hex});
  if (!hexes.empty()) add_risks(play, unit, choices);
  if (why_not_attack(play, unit, AttackKind::Charge) != Why::None) return;
  const std::size_t moves = choices.size();
  for (const UnitId target : play.scenario.sides[enemy_of(play.side_of(unit))].units) {
    const Hex goal = play.hex_of(target);
    if (goal != kNoHex && play.map.range(home, goal) <= play.house().cavalry_allowance + 3 &&
        play.is_open_terrain(goal))
      add_charges(play, unit, target, moves, choices);
  }
}

void list_attack_choices(const Position& at, Choices& choices) {
  choices.clear();
  const std::span<const UnitId> units = at.active_units();
  if (std::ranges::none_of(units, [&](UnitId unit) { return owes_melee(at, unit); })) choices.emplace_back();
  Actions attacks;
  for (const UnitId unit : units) list_attacks(at, unit, attacks);
  for (const Action& attack : attacks) choices.push_back({attack.piece, at.hex_of(attack.piece), attack});
}

}  // namespace vedette::caricat
