// The [house] table.
#include "core/json.hpp"
#include "games/caricat/io/read.hpp"
#include "games/caricat/rules/state.hpp"

namespace vedette::caricat {
namespace {

struct Number {
  const char* key;
  int House::* member;
  int low;
  int high;
};

constexpr int kMostModifier = 50;
constexpr int kMostCost = 50;

constexpr auto kNumbers = std::to_array<Number>({
    {"stream_cost", &House::stream_cost, 0, kMostCost},
    {"uphill_cost", &House::uphill_cost, 0, kMostCost},
    {"road_cost", &House::road_cost, 1, kMostCost},
    {"infantry_allowance", &House::infantry_allowance, 0, kMaxAllowance},
    {"cavalry_allowance", &House::cavalry_allowance, 0, kMaxAllowance},
    {"leader_allowance", &House::leader_allowance, 0, kMaxAllowance},
    {"out_of_command_percent", &House::out_of_command_percent, 0, 100},
    {"shaken_fire", &House::shaken_fire, -kMostModifier, kMostModifier},
    {"melee_each_hit", &House::melee_each_hit, -kMostModifier, kMostModifier},
    {"melee_support", &House::melee_support, 0, kMostModifier},
    {"melee_support_most", &House::melee_support_most, 0, kMostModifier},
    {"melee_stream", &House::melee_stream, -kMostModifier, kMostModifier},
    {"melee_height", &House::melee_height, -kMostModifier, kMostModifier},
    {"tie_hits", &House::tie_hits, 0, kEliminated},
    {"loser_hits", &House::loser_hits, 0, kEliminated},
    {"retreat_margin", &House::retreat_margin, 1, 99},
    {"retreat_steps", &House::retreat_steps, 0, 9},
    {"heavy_margin", &House::heavy_margin, 1, 99},
    {"heavy_hits", &House::heavy_hits, 0, kEliminated},
    {"rout_steps", &House::rout_steps, 0, 9},
    {"cut_off_hits", &House::cut_off_hits, 0, kEliminated},
    {"leader_falls_on", &House::leader_falls_on, 2, 13},
    {"successor_initiative", &House::successor_initiative, -12, 0},
    {"least_initiative", &House::least_initiative, 0, 12},
    {"unit_points", &House::unit_points, 0, 9999},
    {"extra_turn_on", &House::extra_turn_on, 1, 7},
});

}  // namespace

void read_house(const TomlValue& field, House& house) {
  TomlTable table = field.table();
  for (const Number& number : kNumbers) {
    house.*number.member = table[number.key].integer(number.low, number.high, house.*number.member);
  }
  TomlTable chart = table["terrain"].table();
  for (std::size_t kind = 0; kind < static_cast<std::size_t>(Terrain::Water); ++kind) {
    TomlTable row = chart[kTerrainNames[kind]].table();
    TerrainEffects& effects = house.terrain[kind];
    effects.cost = row["cost"].integer(1, kMostCost, effects.cost);
    effects.fire = row["fire"].integer(-kMostModifier, kMostModifier, effects.fire);
    effects.melee = row["melee"].integer(-kMostModifier, kMostModifier, effects.melee);
  }
}

Json describe_house(const House& house) {
  Json table;
  for (const Number& number : kNumbers) table[number.key] = house.*number.member;
  for (std::size_t kind = 0; kind < static_cast<std::size_t>(Terrain::Water); ++kind) {
    const TerrainEffects& effects = house.terrain[kind];
    table["terrain"][kTerrainNames[kind]] = {{"cost", effects.cost}, {"fire", effects.fire}, {"melee", effects.melee}};
  }
  return table;
}

}  // namespace vedette::caricat
