// C3: the turn and its arrivals.
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

Hex arrival_hex(const Position& at, Hex wanted) {
  if (at.is_free(wanted)) return wanted;
  const Distance* distances = at.map.distances_from(wanted);
  Hex best = kNoHex;
  for (int hex = 0; hex < at.map.cells(); ++hex) {
    if (distances[hex] < distances[best] && at.is_free(hex)) best = hex;
  }
  return best;
}

// C15
bool passes_arrival_roll(Play& play, LeaderId leader) {
  const int needed = play.scenario.leaders[leader].arrival_roll;
  if (needed == 0) return true;
  const Test test = play.test(1, 6, "arrival", play.by_leader(leader), needed);
  play.report(event::ArrivalRoll{leader, test});
  return test.success;
}

void bring_on_leaders(Play& play) {
  for (std::size_t id = 0; id < play.state.leaders.size(); ++id) {
    const LeaderSpec& spec = play.scenario.leaders[id];
    LeaderState& leader = play.state.leaders[id];
    if (leader.hex != kNoHex || spec.arrives > play.state.turn || !passes_arrival_roll(play, id)) continue;
    leader.hex = spec.hex;
    if (play.state.turn > 1) play.report(event::Arrive{true, static_cast<LeaderId>(id), spec.hex});
  }
}

void bring_on_units(Play& play) {
  for (std::size_t id = 0; id < play.state.units.size(); ++id) {
    const UnitSpec& spec = play.spec(id);
    if (play.state.units[id].on_map() || play.hits(id) == kEliminated || spec.arrives > play.state.turn) continue;
    if (!spec.cavalry && play.state.leaders[spec.leader].hex == kNoHex) continue;
    const Hex hex = arrival_hex(play, spec.hex);
    if (hex == kNoHex) continue;
    play.place(id, hex);
    if (play.state.turn > 1) play.report(event::Arrive{false, static_cast<UnitId>(id), hex});
  }
}

// C15
void roll_for_extra_turn(Play& play) {
  const int needed = play.house.extra_turn_on;
  const Rolled die =
      play.dice.roll({1, 6, "extra-turn", Reading::TotalAtLeast, needed, {}, {RollGoal::AtLeast, needed}});
  const bool success = die.total() >= needed;
  if (success) ++play.state.last_turn;
  play.report(event::ExtraTurn{{die, needed, success}});
}

}  // namespace

State initial_state(const Scenario& scenario) {
  State state{.last_turn = static_cast<std::int16_t>(scenario.turns)};
  for (const UnitSpec& unit : scenario.units) state.units.push_back({.hits = static_cast<std::uint8_t>(unit.hits)});
  for (const LeaderSpec& leader : scenario.leaders) {
    state.leaders.push_back({.order = leader.order,
                             .initiative = static_cast<std::int8_t>(leader.initiative),
                             .bonus = static_cast<std::int8_t>(leader.bonus)});
  }
  for (const Objective& objective : scenario.objectives) state.holders.push_back(objective.holder.value_or(kNeither));
  return state;
}

void begin_turn(Play& play) {
  State& state = play.state;
  play.report(event::Turn{++state.turn});
  for (UnitState& unit : state.units) unit.tried = false;
  for (LeaderState& leader : state.leaders) {
    leader.tried_order = leader.activated = false;
    leader.hidden = play.scenario.options.hidden_orders;
  }
  bring_on_leaders(play);
  bring_on_units(play);
  displace_leaders(play);
  claim_objectives(play);
  // C4.1: the second side gives orders first. C5.1: the first side has the first go.
  state.step = Step::Orders;
  state.acting = state.last_go = 1;
}

// C14.3
void end_turn(Play& play) {
  recover(play);
  if (play.scenario.options.variable_end && play.state.turn == play.scenario.turns) roll_for_extra_turn(play);
  if (play.state.turn < play.state.last_turn) return begin_turn(play);
  play.state.step = Step::Over;
  play.report(event::End{false});
}

}  // namespace vedette::caricat
