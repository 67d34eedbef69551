// A scenario file: its options, sides, pieces and objectives.
#include "games/caricat/game.hpp"
#include "games/caricat/io/read.hpp"

namespace vedette::caricat {
namespace {

constexpr int kMostValue = 99;
constexpr int kMostPoints = 9999;
constexpr int kLatestArrival = 9999;

Options read_options(const TomlValue& field) {
  TomlTable table = field.table();
  return {.each_die = table["fire"].word(kFireOptions, 0) == 1,
          .cavalry_2d6 = table["cavalry_roll"].word(kCavalryRolls, 0) == 1,
          .lines_of_communication = table["lines_of_communication"].boolean(false),
          .variable_end = table["variable_end"].boolean(false),
          .hidden_orders = table["hidden_orders"].boolean(false),
          .arrival_rolls = table["arrival_rolls"].boolean(true),
          .battle_rules = table["battle_rules"].boolean(true)};
}

// Fresh, then reduced.
std::array<std::uint8_t, 2> read_values(const TomlValue& field, int most) {
  if (!field.is(Node::Kind::Array) || field.node()->children.size() != 2) {
    field.reject(Phrase("wanted.fresh-and-reduced"));
    return {};
  }
  const std::vector<TomlValue> items = field.items(2);
  const std::array values{static_cast<std::uint8_t>(items[0].integer(0, most)),
                          static_cast<std::uint8_t>(items[1].integer(0, most))};
  if (values[1] > values[0] && values[0] == items[0].node()->integer) {
    field.warn(Phrase("higher-when-reduced", {{"key", field.name()}}));
  }
  return values;
}

class ScenarioReader {
 public:
  explicit ScenarioReader(TomlTable& root) : terms_(root, ids_) {
    scenario.about = read_about(root);
    const TomlValue turns = root["turns"];
    if (!turns) turns.integer(1, kMaxTurns);
    // After a bad value, no arrival is called late.
    scenario.turns = turns.integer(1, kMaxTurns, kMaxTurns);
    scenario.options = read_options(root["options"]);
    read_own_terrain(root["terrain"], ids_, scenario);
    read_house(root["house"], scenario.house, scenario.own_terrain);
    read_battle_rules(root["battle_rules"]);
    read_map(root["map"], scenario);
    const std::vector<TomlValue> sides = read_sides(root);
    for (std::size_t side = 0; side < sides.size(); ++side) read_side(sides[side], side);
    terms_.read_contingents();
    const std::vector<TomlValue> leaders = root["leader"].items(kMaxLeaders);
    for (const TomlValue& leader : leaders) read_leader(leader);
    for (const PieceLabel& label : scenario.leader_labels) leader_ids_.push_back(label.id);
    for (const TomlValue& unit : root["unit"].items(kMaxUnits)) read_unit(unit);
    for (const TomlValue& objective : root["objective"].items(kMaxMapSize * kMaxMapSize)) read_objective(objective);
    finish_terms(root);
    if (!root.problems().has_errors()) warn_of_empty_commands(sides, leaders);
  }

  Scenario scenario;

 private:
  void finish_terms(TomlTable& root) {
    terms_.read_events(scenario.turns);
    read_zones(root["zone"], terms_, scenario);
    terms_.read_plan(scenario.turns);
    scenario.terms = terms_.finish();
    for (const SideSpec& side : scenario.sides) scenario.terms.changes_play |= !side.exits.empty();
    read_changed_numbers(root.problems(), scenario);
    check_starting_hexes(hex_fields_, scenario);
  }

  void add_piece(TomlTable& table, battle::Piece piece) {
    terms_.read_piece(table, std::move(piece));
    hex_fields_.push_back(table["hex"]);
  }

  void read_battle_rules(const TomlValue& field) {
    TomlTable table = field.table();
    scenario.battle_rules = read_text(table["text"]);
    scenario.has_battle_rules = static_cast<bool>(table["house"]);
    House changed = scenario.house;
    read_house(table["house"], changed, scenario.own_terrain);
    if (scenario.options.battle_rules) scenario.house = changed;
  }

  bool is_impassable(Hex hex) const { return hex != kNoHex && !scenario.map->passable(hex); }

  Hex read_passable_hex(const TomlValue& field, const std::string& id) {
    const Hex hex = read_hex(field, scenario.map.get());
    if (is_impassable(hex)) {
      const std::string name = scenario.map->name(hex);
      field.error(scenario.map->terrain(hex) == Terrain::Water ? Phrase("in-water", {{"id", id}, {"hex", name}})
                                                               : Phrase("in-river", {{"id", id}, {"hex", name}}));
    }
    return hex;
  }

  std::optional<int> read_side_of(const TomlValue& field) {
    return side_ids_.empty() ? std::nullopt : read_reference(field, side_ids_, "side");
  }

  int read_arrival(const TomlValue& field, int fallback) {
    const int turn = field.integer(1, kLatestArrival, fallback);
    if (field && turn > scenario.turns + 1) field.warn(Phrase("after-last-turn"));
    return turn;
  }

  PieceLabel read_label(TomlTable& table) {
    PieceLabel label{.id = ids_.claim(table["id"])};
    label.name = read_text(table["name"], label.id);
    label.short_name = table["short"] ? read_text(table["short"]) : label.name;
    return label;
  }

  void read_side(const TomlValue& field, Side side) {
    constexpr std::array<int, 2> kPublishedActivation{8, 6};  // C5.2
    TomlTable table = field.table();
    scenario.about.sides[side] = read_side_label(table, ids_);
    side_ids_.push_back(scenario.side_id(side));
    SideSpec& spec = scenario.sides[side];
    spec.base = read_hex(table["base"], scenario.map.get());
    if (is_impassable(spec.base)) table["base"].warn(Phrase("impassable-base"));
    spec.cavalry_activation = table["cavalry_activation"].integer(0, kMostValue, kPublishedActivation[side]);
    terms_.read_side(table, side, scenario.side_id(side));
    read_ways_out(table["exits"], terms_.terms().armies[side], scenario.map.get(), spec);
  }

  void read_leader(const TomlValue& field) {
    TomlTable table = field.table();
    const PieceLabel& label = scenario.leader_labels.emplace_back(read_label(table));
    LeaderSpec leader{.side = static_cast<Side>(read_side_of(table["side"]).value_or(kNeither)),
                      .order = table["order"].choice<Order>(kOrderNames),
                      .hex = read_passable_hex(table["hex"], label.id),
                      .initiative = table["initiative"].integer(0, kMostValue),
                      .radius = table["radius"].integer(0, 999),
                      .bonus = table["bonus"].integer(-kMostValue, kMostValue, 0),
                      .arrives = read_arrival(table["arrives"], 1),
                      .arrival_roll = table["arrival_roll"].integer(1, 6, 0)};
    scenario.has_arrival_rolls = scenario.has_arrival_rolls || leader.arrival_roll > 0;
    add_piece(table, {.id = label.id,
                      .side = leader.side,
                      .command = terms_.read_command(table, label.id, leader.side),
                      .is_unit = false,
                      .is_due_at_start = leader.arrives == 1 && leader.arrival_roll == 0});
    if (!scenario.options.arrival_rolls) leader.arrival_roll = 0;
    if (leader.side != kNeither) scenario.sides[leader.side].leaders.push_back(scenario.leaders.size());
    scenario.leaders.push_back(std::move(leader));
  }

  void read_infantry(TomlTable& table, UnitSpec& unit) {
    const auto fire = read_values(table["fire"], kMaxFire);
    unit.fresh.fire = fire[0];
    unit.reduced.fire = fire[1];
    if (table["activation"]) table["activation"].error(Phrase("infantry-activation"));
    const std::optional<int> id = read_reference(table["leader"], leader_ids_, "leader");
    if (!id) return;
    LeaderSpec& leader = scenario.leaders[*id];
    unit.leader = unit.command = *id;
    leader.units.push_back(scenario.units.size());
    if (leader.side != unit.side && leader.side != kNeither && unit.side != kNeither) {
      table["leader"].error(Phrase("enemy-leader", {{"id", leader_ids_[*id]}}));
    }
  }

  void read_cavalry(TomlTable& table, UnitSpec& unit) {
    if (table["leader"]) table["leader"].error(Phrase("cavalry-leader"));
    if (table["fire"]) table["fire"].error(Phrase("cavalry-fire"));
    const int own = table["activation"].integer(0, kMostValue, 0);
    scenario.has_battle_rules = scenario.has_battle_rules || table["activation"];
    if (unit.side == kNeither) return;
    SideSpec& side = scenario.sides[unit.side];
    unit.activation = table["activation"] && scenario.options.battle_rules ? own : side.cavalry_activation;
    side.cavalry.push_back(scenario.units.size());
  }

  void read_unit(const TomlValue& field) {
    TomlTable table = field.table();
    PieceLabel& label = scenario.unit_labels.emplace_back(read_label(table));
    label.symbol = table["symbol"].word(kSymbols, 0);
    const auto strength = read_values(table["strength"], kMostValue);
    const auto morale = read_values(table["morale"], kMostValue);
    UnitSpec unit{.side = static_cast<Side>(read_side_of(table["side"]).value_or(kNeither)),
                  .fresh = {strength[0], morale[0]},
                  .reduced = {strength[1], morale[1]},
                  .hex = read_passable_hex(table["hex"], label.id)};
    unit.hits = table["hits"].integer(0, kRouted, 0);
    unit.points = table["points"].integer(0, kMostPoints, scenario.house.unit_points);
    // After a bad `kind`, the other keys are judged by what it looks like.
    const int looks_like = table["leader"] || table["fire"] ? 0 : 1;
    if (!table["kind"]) table["kind"].reject(Phrase("wanted.choice", {{"choices", kUnitKinds}}));
    unit.cavalry = table["kind"].word(kUnitKinds, looks_like) == 1;
    if (unit.cavalry) {
      read_cavalry(table, unit);
      unit.command = terms_.read_command(table, label.id, unit.side);
    } else {
      read_infantry(table, unit);
    }
    const int earliest = unit.leader == kNobody ? 1 : scenario.leaders[unit.leader].arrives;
    unit.arrives = read_arrival(table["arrives"], earliest);
    if (unit.arrives < earliest) {
      table["arrives"].error(Phrase("before-leader", {{"turn", earliest}}));
    }
    const bool waits_for_leader = unit.leader != kNobody && !terms_.terms().pieces[unit.leader].is_due_at_start;
    add_piece(table, {.id = label.id,
                      .side = unit.side,
                      .command = unit.command,
                      .is_due_at_start = unit.arrives == 1 && !waits_for_leader});
    if (unit.side != kNeither) scenario.sides[unit.side].units.push_back(scenario.units.size());
    scenario.units.push_back(unit);
  }

  void read_objective(const TomlValue& field) {
    TomlTable table = field.table();
    Objective objective{.hex = read_hex(table["hex"], scenario.map.get()),
                        .points = table["points"].integer(0, kMostPoints),
                        .name = read_text(table["name"])};
    if (table["holder"]) objective.holder = read_side_of(table["holder"]);
    if (objective.points > 15) table["points"].warn(Phrase("objective-points"));
    if (is_impassable(objective.hex)) table["hex"].warn(Phrase("impassable-objective"));
    if (objective.hex != kNoHex && !objective_hexes_.insert(objective.hex).second) {
      table["hex"].error(Phrase("objective-twice"));
    }
    const std::string hex = objective.hex == kNoHex ? "" : scenario.map->name(objective.hex);
    terms_.read_objective(table, {.id = table["id"] ? ids_.claim(table["id"]) : hex,
                                  .points = objective.points,
                                  .first_holder = objective.holder});
    scenario.objectives.push_back(std::move(objective));
  }

  void warn_of_empty_commands(const std::vector<TomlValue>& sides, const std::vector<TomlValue>& leaders) const {
    for (const Side side : kSides) {
      if (scenario.sides[side].units.empty()) sides[side].warn(Phrase("empty-side"));
    }
    for (std::size_t leader = 0; leader < leaders.size(); ++leader) {
      if (scenario.leaders[leader].units.empty()) leaders[leader].warn(Phrase("idle-leader"));
    }
  }

  Ids ids_;
  battle::TermsReader terms_;
  std::vector<TomlValue> hex_fields_;  // by piece
  std::vector<std::string_view> side_ids_;
  std::vector<std::string_view> leader_ids_;
  std::set<Hex> objective_hexes_;
};

}  // namespace

std::shared_ptr<const Scenario> Game::read(TomlTable& root) {
  return std::make_shared<const Scenario>(std::move(ScenarioReader(root).scenario));
}

}  // namespace vedette::caricat
