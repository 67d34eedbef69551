// A scenario and a state as JSON. ../schema/caricat.yaml has the shapes.
#include <algorithm>

#include "core/chance.hpp"
#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/io/names.hpp"
#include "games/caricat/io/read.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSteps{"orders"sv, "choose"sv, "move"sv, "attack"sv, "withdraw"sv, "follow"sv, "over"sv};

Json describe_map(const Names& names) {
  const Map& map = *names.scenario.map;
  Json json{{"columns", map.columns()},
            {"rows", map.rows()},
            {"metres_per_hex", names.scenario.metres_per_hex},
            {"labels", Json::array()}};
  for (int row = 1; row <= map.rows(); ++row) {
    std::string terrain;
    std::string height;
    for (int column = 1; column <= map.columns(); ++column) {
      terrain += kTerrainLetters[static_cast<std::size_t>(map.terrain(map.at(column, row)))];
      height += std::to_string(map.height(map.at(column, row)));
    }
    json["terrain"].push_back(terrain);
    json["height"].push_back(height);
  }
  const auto add_chains = [&](const char* key, const std::vector<Chain>& chains) {
    json[key] = Json::array();
    for (const Chain& chain : chains) json[key].push_back(names.hexes(chain));
  };
  add_chains("roads", map.drawing().roads);
  add_chains("railways", map.drawing().railways);
  add_chains("streams", map.drawing().streams);
  add_chains("rivers", map.drawing().rivers);
  for (const MapLabel& label : names.scenario.map_labels) {
    json["labels"].push_back({{"text", label.text},
                              {"hex", names.hex(label.hex)},
                              {"kind", kLabelKinds[label.kind]},
                              {"offset", label.offset},
                              {"angle", label.angle}});
  }
  return json;
}

Json describe_terrain(const House& house) {
  Json chart;
  for (std::size_t kind = 0; kind < kTerrainNames.size(); ++kind) {
    const TerrainEffects& effects = house.terrain[kind];
    chart[std::string(1, kTerrainLetters[kind])] = {{"name", kTerrainNames[kind]},
                                                    {"cost", effects.cost == 0 ? Json() : Json(effects.cost)},
                                                    {"fire", effects.fire},
                                                    {"melee", effects.melee}};
  }
  return chart;
}

Json describe_options(const Options& options) {
  return {{"fire", word_for(kFireOptions, options.each_die)},
          {"cavalry_roll", word_for(kCavalryRolls, options.cavalry_2d6)},
          {"lines_of_communication", options.lines_of_communication},
          {"variable_end", options.variable_end},
          {"hidden_orders", options.hidden_orders},
          {"arrival_rolls", options.arrival_rolls},
          {"battle_rules", options.battle_rules}};
}

template <class Spec>
Json describe_piece(const Names& names, const PieceLabel& label, const Spec& spec, Json fields) {
  fields.update({{"id", label.id},
                 {"name", label.name},
                 {"short", label.short_name},
                 {"side", names.side(spec.side)},
                 {"hex", names.hex(spec.hex)},
                 {"arrives", spec.arrives}});
  return fields;
}

Json describe_unit(const Names& names, const PieceLabel& label, const UnitSpec& unit) {
  return describe_piece(names, label, unit,
                        {{"kind", word_for(kUnitKinds, unit.cavalry)},
                         {"symbol", kSymbols[label.symbol]},
                         {"leader", names.leader(unit.leader)},
                         {"strength", {unit.fresh.strength, unit.reduced.strength}},
                         {"morale", {unit.fresh.morale, unit.reduced.morale}},
                         {"fire", {unit.fresh.fire, unit.reduced.fire}},
                         {"points", unit.points},
                         {"activation", unit.cavalry ? Json(unit.activation) : Json()}});
}

Json describe_leader(const Names& names, const PieceLabel& label, const LeaderSpec& leader) {
  return describe_piece(names, label, leader,
                        {{"initiative", leader.initiative},
                         {"radius", leader.radius},
                         {"bonus", leader.bonus},
                         {"arrival_roll", leader.arrival_roll > 0 ? Json(leader.arrival_roll) : Json()}});
}

// Dice are as likely to fall low as high.
double chance_at_most(int count, int sides, int most) {
  return chance_at_least(count, sides, count * (sides + 1) - most);
}

// C5.2: next to the enemy there is no roll.
double activation_chance(const Position& at, UnitId id) {
  if (at.next_to_enemy(id)) return 1;
  const int needed = at.spec(id).activation;
  return at.scenario.options.cavalry_2d6 ? chance_at_most(2, 6, needed) : chance_at_most(1, 10, needed);
}

// C10.3
double withdrawal_chance(const Position& at, UnitId id) { return chance_at_most(1, 6, at.profile(id).morale); }

Json view_unit(const Position& at, UnitId id) {
  const UnitState& unit = at.state.units[id];
  const bool commanded = unit.on_map() && !at.spec(id).cavalry && at.spec(id).leader == at.state.active_leader;
  return {{"hex", Names{at.scenario}.hex(unit.hex)},
          {"hits", unit.hits},
          {"moved", bool{unit.moved}},
          {"attacked", bool{unit.attacked}},
          {"tried", bool{unit.tried}},
          {"activation_chance", unit.on_map() && at.spec(id).cavalry ? Json(activation_chance(at, id)) : Json()},
          {"in_command", commanded ? Json(bool{unit.in_command}) : Json()},
          {"owes", owes_move(at, id)    ? Json("move")
                   : owes_melee(at, id) ? Json("melee")
                                        : Json()}};
}

Json view_leader(const Position& at, LeaderId id, Viewer viewer) {
  const LeaderState& leader = at.state.leaders[id];
  const bool tries_are_secret = at.scenario.options.hidden_orders && viewer != at.scenario.leaders[id].side;
  return {{"hex", Names{at.scenario}.hex(leader.hex)},
          {"order", hidden_from(at.scenario, at.state, id, viewer) ? Json() : Json(name_of(leader.order))},
          {"initiative", leader.initiative},
          {"order_chance", chance_at_most(2, 6, leader.initiative)},  // C4.1
          {"bonus", leader.bonus},
          {"in_play", at.in_play(id)},
          {"waiting", is_waiting(at, id)},
          {"moved", bool{leader.moved}},
          {"tried_order", leader.tried_order && !tries_are_secret},
          {"successors", leader.successors}};
}

Json view_queue(const Position& at) {
  const Names names{at.scenario};
  Json queue = Json::array();
  const auto add = [&](LeaderId id, const char* state) {
    queue.push_back({{"leader", names.leader(id)}, {"state", state}});
  };
  std::vector<LeaderId> done;
  for (std::size_t id = 0; id < at.state.leaders.size(); ++id) {
    if (at.state.leaders[id].activated && id != at.state.active_leader) done.push_back(id);
  }
  std::ranges::stable_sort(done, std::greater(), [&](LeaderId id) { return at.state.leaders[id].initiative; });
  for (const LeaderId id : done) add(id, "done");
  if (at.state.active_leader != kNobody) add(at.state.active_leader, "now");
  for (const LeaderId id : activation_queue(at)) add(id, "waiting");
  return queue;
}

}  // namespace

Json Game::describe(const Scenario& scenario) {
  const Names names{scenario};
  Json json{{"turns", scenario.turns},
            {"options", describe_options(scenario.options)},
            {"has", {{"arrival_rolls", scenario.has_arrival_rolls}, {"battle_rules", scenario.has_battle_rules}}},
            {"battle_rules", scenario.battle_rules},
            {"map", describe_map(names)},
            {"terrain", describe_terrain(scenario.house)},
            {"house", describe_house(scenario.house)},
            {"leaders", Json::array()},
            {"units", Json::array()},
            {"objectives", Json::array()}};
  for (const Side side : kSides) {
    json["sides"].push_back({{"id", names.side(side)},
                             {"base", names.hex(scenario.sides[side].base)},
                             {"cavalry_activation", scenario.sides[side].cavalry_activation}});
  }
  for (std::size_t id = 0; id < scenario.leaders.size(); ++id) {
    json["leaders"].push_back(describe_leader(names, scenario.leader_labels[id], scenario.leaders[id]));
  }
  for (std::size_t id = 0; id < scenario.units.size(); ++id) {
    json["units"].push_back(describe_unit(names, scenario.unit_labels[id], scenario.units[id]));
  }
  for (const Objective& objective : scenario.objectives) {
    json["objectives"].push_back(
        {{"hex", names.hex(objective.hex)}, {"points", objective.points}, {"name", objective.name}});
  }
  return json;
}

Json Game::view(const Scenario& scenario, const State& state, Viewer viewer) {
  const Position at(scenario, state);
  const Names names{scenario};
  const bool activations = state.step != Step::Orders && state.step != Step::Over;
  Json json{
      {"phase", activations ? "activation" : word_for(kSteps, state.step)},
      {"step", word_for(kSteps, state.step)},
      {"last_turn", state.last_turn},
      {"active", state.active_leader != kNobody ? names.leader(state.active_leader) : names.unit(state.active_cavalry)},
      {"pending", state.pending.attacker != kNobody ? names.attack(state.pending) : Json()},
      {"withdrawal_chance",
       state.step == Step::Withdraw ? Json(withdrawal_chance(at, state.pending.defender)) : Json()},
      {"queue", view_queue(at)},
      {"units", Json::object()},
      {"leaders", Json::object()},
      {"objectives", Json::object()}};
  for (std::size_t id = 0; id < state.units.size(); ++id)
    json["units"][scenario.unit_labels[id].id] = view_unit(at, id);
  for (std::size_t id = 0; id < state.leaders.size(); ++id) {
    json["leaders"][scenario.leader_labels[id].id] = view_leader(at, id, viewer);
  }
  for (std::size_t id = 0; id < state.holders.size(); ++id) {
    json["objectives"][scenario.map->name(scenario.objectives[id].hex)]["holder"] = names.side(state.holders[id]);
  }
  for (const Side side : kSides) {
    json["points"][scenario.side_id(side)] = {{"objectives", objective_points(scenario, state)[side]},
                                              {"eliminated", elimination_points(scenario, state)[side]}};
  }
  return json;
}

}  // namespace vedette::caricat
