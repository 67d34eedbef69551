#include "games/caricat/ai/network/surroundings.hpp"

namespace vedette::caricat {
namespace {

struct Contact {
  static constexpr int kInputs = 15;

  float exposure = 0;
  float their_edge = 0;
  float coming_fire = 0;
  float coming_edge = 0;
  float our_fire = 0;
  float our_edge = 0;
  float least_answer = 1;
  int weakest = 0;
  int helpers = 0;
  int standing = 0;
  int to_go = 0;
  bool is_cut_off = false;
};

// C11.3
bool has_way_back(const Position& at, Side side, Hex from, Hex threat) {
  return std::ranges::any_of(at.map.around(from), [&](Hex hex) {
    return at.map.passable(hex) && !at.holds(hex, enemy_of(side)) && at.map.range(hex, threat) > 1;
  });
}

void meet(Contact& contact, const Position& at, UnitId unit, Hex hex, UnitId enemy, bool attacking) {
  const Side side = at.side_of(unit);
  const Hex there = at.hex_of(enemy);
  const int enemies = at.units_around(hex, enemy_of(side));
  const int helpers = helpers_against(at, unit, there);
  const float fire = rough_hit_chance(at, enemy, unit, hex);
  const bool melees = at.hits(enemy) < kShaken && !at.spec(enemy).cavalry;
  const float edge = melees ? rough_melee_edge(at, enemy, there, unit, hex, enemies - 1) : 0;
  contact.exposure += fire;
  contact.their_edge = std::max(contact.their_edge, edge);
  if (attacking && has_attack_to_come(at, enemy)) {
    contact.coming_fire += fire;
    contact.coming_edge += edge;
  }
  contact.our_fire = std::max(contact.our_fire, rough_hit_chance(at, unit, enemy, there));
  if (at.hits(unit) < kShaken)
    contact.our_edge = std::max(contact.our_edge, rough_melee_edge(at, unit, hex, enemy, there, helpers));
  contact.least_answer = std::min(contact.least_answer, rough_answer_chance(at, enemy, unit, hex));
  contact.weakest = std::max(contact.weakest, at.hits(enemy));
  contact.helpers = std::max(contact.helpers, helpers);
  contact.standing += at.under(enemy, Order::Stand) ? 1 : 0;
  contact.to_go += !at.spec(enemy).cavalry && !at.state.leaders[at.spec(enemy).leader].activated ? 1 : 0;
  contact.is_cut_off = contact.is_cut_off || !has_way_back(at, side, hex, there);
}

}  // namespace

void add_ground(UnitInputs& in, const Position& at, const Marches& marches, UnitId unit, Hex hex) {
  const Side side = at.side_of(unit);
  const Hex home = at.hex_of(unit);
  const TerrainEffects& cover = at.house().effects(at.map.terrain(hex));
  int free = 0;
  int safe = 0;
  for (const Hex next : at.map.around(hex)) {
    const bool is_free = at.is_free(next) || next == home;
    free += is_free ? 1 : 0;
    safe += is_free && !at.in_enemy_zone(next, side) ? 1 : 0;
  }
  in.add(cover.fire, 2);
  in.add(cover.melee, 2);
  in.add(!cover.is_open);
  in.add(at.map.stream(hex));
  in.add(marches.ground(hex).is_on_road);
  in.add(marches.ground(hex).lower_neighbours, 4);
  in.add(at.units_around(hex, side) - (at.map.range(home, hex) == 1 ? 1 : 0), 3);
  in.add(6 - free, 4);
  in.add(safe == 0);
}

void add_contact(UnitInputs& in, const Position& at, UnitId unit, Hex hex, bool attacking) {
  const Side enemy = enemy_of(at.side_of(unit));
  const int enemies = at.units_around(hex, enemy);
  if (enemies == 0) return in.skip(Contact::kInputs);
  Contact contact;
  for (const Hex next : at.map.around(hex)) {
    if (at.holds(next, enemy)) meet(contact, at, unit, hex, at.unit_at(next), attacking);
  }
  in.add_choice(std::min(enemies, 3) - 1, 3);
  for (const float value : {contact.exposure, contact.their_edge, contact.coming_fire, contact.coming_edge,
                            contact.our_fire, contact.our_edge, contact.least_answer}) {
    in.add(value);
  }
  in.add(contact.weakest, 3);
  in.add(contact.helpers, 2);
  in.add(contact.standing, 2);
  in.add(contact.to_go, 2);
  in.add(contact.is_cut_off);
}

void add_enemy_distance(UnitInputs& in, int distance) {
  constexpr std::array<int, 9> kBands{0, 0, 1, 2, 3, 4, 4, 4, 5};
  in.add_choice(kBands[std::min(distance, 8)], 6);
  in.add(std::min(distance, 20), 10);
}

}  // namespace vedette::caricat
