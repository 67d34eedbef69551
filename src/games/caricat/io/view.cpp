// A state as JSON. ../schema/caricat.yaml has the shapes.
#include <algorithm>

#include "battle/to_json.hpp"
#include "core/chance.hpp"
#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/io/names.hpp"
#include "games/caricat/io/read.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSteps{"orders"sv,   "choose"sv, "move"sv, "attack"sv,
                            "withdraw"sv, "follow"sv, "over"sv, "deploy"sv};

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
  return object_of(
      {{"hex", Names{at.scenario}.hex(unit.hex)},
       {"hits", unit.hits},
       {"left", bool{unit.left}},
       {"moved", bool{unit.moved}},
       {"attacked", bool{unit.attacked}},
       {"tried", bool{unit.tried}},
       {"activation_chance",
        unit.on_map() && at.spec(id).cavalry && !at.draws_off(id) ? Json(activation_chance(at, id)) : Json()},
       {"in_command", commanded ? Json(bool{unit.in_command}) : Json()},
       {"owes", owes_move(at, id)    ? Json("move")
                : owes_melee(at, id) ? Json("melee")
                                     : Json()}});
}

Json view_leader(const Position& at, LeaderId id, Viewer viewer) {
  const LeaderState& leader = at.state.leaders[id];
  const bool tries_are_secret = at.scenario.options.hidden_orders && viewer != at.scenario.leaders[id].side;
  return object_of({{"hex", Names{at.scenario}.hex(leader.hex)},
                    {"order", hidden_from(at.scenario, at.state, id, viewer) ? Json() : Json(name_of(leader.order))},
                    {"initiative", leader.initiative},
                    {"order_chance", chance_at_most(2, 6, leader.initiative)},  // C4.1
                    {"bonus", leader.bonus},
                    {"left", bool{leader.left}},
                    {"in_play", at.in_play(id)},
                    {"waiting", is_waiting(at, id)},
                    {"moved", bool{leader.moved}},
                    {"tried_order", leader.tried_order && !tries_are_secret},
                    {"successors", leader.successors}});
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

Json view_battle(const Scenario& scenario, const State& state, Viewer viewer) {
  const Score score = Game::score(scenario, state);
  const bool is_won = state.step == Step::Over && score[0] != score[1];
  return battle::view_progress(scenario.terms, state.progress, BattleSituation(scenario, state), viewer,
                               is_won ? std::optional(battle::grade_of(scenario.terms, score)) : std::nullopt);
}

}  // namespace

Json Game::view(const Scenario& scenario, const State& state, Viewer viewer) {
  const State seen = as_seen_by(scenario, state, viewer);
  const Position at(scenario, seen);
  const Names names{scenario};
  const bool activations = state.step != Step::Orders && state.step != Step::Over && state.step != Step::Deploy;
  Json json = object_of({{"phase", activations ? "activation" : word_for(kSteps, state.step)},
                         {"step", word_for(kSteps, state.step)},
                         {"last_turn", state.last_turn},
                         {"active", state.active_leader != kNobody ? names.leader(state.active_leader)
                                                                   : names.unit(state.active_cavalry)},
                         {"pending", state.pending.attacker != kNobody ? names.attack(state.pending) : Json()},
                         {"withdrawal_chance",
                          state.step == Step::Withdraw ? Json(withdrawal_chance(at, state.pending.defender)) : Json()},
                         {"queue", view_queue(at)},
                         {"battle", view_battle(scenario, state, viewer)},
                         {"units", Json::object()},
                         {"leaders", Json::object()},
                         {"objectives", Json::object()}});
  if (state.progress.numbers != 0) json["house"] = describe_house(at.house(), scenario.own_terrain);
  for (std::size_t id = 0; id < state.units.size(); ++id) {
    if (knows_unit(scenario, state, viewer, id)) json["units"][scenario.unit_labels[id].id] = view_unit(at, id);
  }
  for (std::size_t id = 0; id < state.leaders.size(); ++id) {
    if (!knows_leader(scenario, state, viewer, id)) continue;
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
