#include "games/caricat/game.hpp"

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

State Game::start(const Scenario& scenario, Dice& dice, Events* events) {
  State state = initial_state(scenario);
  Play play(scenario, state, dice, events);
  begin_battle(play);
  return state;
}

void Game::Stepper::list_actions(const Scenario& scenario, const State& state, Side side, Actions& actions) {
  actions.clear();
  const Position at(scenario, state, &board_);
  if (state.step == Step::Deploy) return list_deployments(at, side, actions);
  caricat::list_actions(at, actions);
}

void Game::Stepper::apply(const Scenario& scenario, State& state, Side side, const Action& action, Dice& dice,
                          Events* events) {
  Play play(scenario, state, dice, events, &board_);
  if (omits_paths_) play.tells_paths = false;
  if (state.step == Step::Deploy) return apply_in_deployment(play, side, action);
  caricat::apply(play, action);
}

Score Game::score(const Scenario& scenario, const State& state) {
  const Score held = objective_points(scenario, state);
  const Score eliminated = elimination_points(scenario, state);
  return {held[0] + eliminated[0], held[1] + eliminated[1]};
}

Result Game::result(const Scenario& scenario, const State& state) {
  return state.step == Step::Over ? result_of(score(scenario, state)) : Result::Unfinished;
}

// Half of the time a hidden order is guessed to be the one last seen.
State Game::sample(const Scenario& scenario, const State& state, Side side, Rng& rng) {
  State guess = state;
  if (scenario.terms.changes_play) forget_secrets(scenario, guess, side);
  for (const LeaderId id : scenario.sides[enemy_of(side)].leaders) {
    if (!scenario.options.hidden_orders) break;
    LeaderState& leader = guess.leaders[id];
    leader.tried_order = false;
    if (!hidden_from(scenario, state, id, side)) continue;
    leader.order = leader.last_seen;
    if (leader.ever_seen && rng.one_in(2)) continue;
    do {
      leader.order = kOrders[rng.below(kOrders.size())];
    } while (!might_be_under(leader, leader.order));
  }
  return guess;
}

Disclosure Game::disclosure(const Scenario& scenario, const State& before, const State& after, const Action& action) {
  if (action.deploys()) return Disclosure::Secret;
  if (before.step == Step::Deploy) return after.step == Step::Deploy ? Disclosure::Sealed : Disclosure::Revealing;
  // If it could be undone, that would tell that no secret die was rolled.
  if (scenario.terms.has_secrets && before.turn != after.turn) return Disclosure::Revealing;
  if (!scenario.options.hidden_orders) return Disclosure::Open;
  if (action.verb == Verb::Order) return Disclosure::Secret;
  const bool same = std::ranges::equal(
      before.leaders, after.leaders, {}, [](const LeaderState& one) -> bool { return one.hidden; },
      [](const LeaderState& one) -> bool { return one.hidden; });
  return same ? Disclosure::Open : Disclosure::Revealing;
}

// docs/records.md gives this encoding. A hex is its number on the map's grid.
void Game::encode(const State& state, Encoding& encoding) {
  encoding.add(state.turn, state.last_turn, state.step, state.acting, state.last_go, state.active_leader,
               state.active_cavalry);
  encoding.add(state.pending.kind, state.pending.attacker, state.pending.defender, state.pending.hex);
  for (const UnitState& unit : state.units) {
    encoding.add(unit.hex, unit.hits, unit.moved, unit.attacked, unit.in_command, unit.tried);
  }
  for (const LeaderState& leader : state.leaders) {
    encoding.add(leader.hex, leader.order, leader.initiative, leader.bonus, leader.successors, leader.tried_order,
                 leader.activated, leader.moved, leader.hidden);
  }
  for (const Side holder : state.holders) encoding.add(holder);
  if (state.progress.standings.empty()) return;
  for (const UnitState& unit : state.units) encoding.add(unit.left, unit.suffered);
  encoding.add(state.deploying[0], state.deploying[1]);
  battle::encode(state.progress, encoding);
}

const char* Game::broken_invariant(const Scenario& scenario, const State& state) {
  const Position at(scenario, state);
  std::array<std::int16_t, 2> lost{};
  for (std::size_t id = 0; id < state.units.size(); ++id) {
    const UnitState& unit = state.units[id];
    if (unit.hits > kEliminated || (unit.hits == kEliminated && unit.on_map())) return "five hits eliminate";
    lost[at.side_of(id)] += unit.hits == kEliminated ? 1 : 0;
    if (unit.suffered < unit.hits) return "every hit counts as wear";
    if (!unit.on_map()) continue;
    if (unit.left) return "a unit that has left does not come back";
    if (battle::waits_for_event(scenario.terms, state.progress, scenario.piece_of(id)))
      return "troops wait for their event";
    if (!at.map.passable(unit.hex)) return "units stand on passable hexes";
    if (at.unit_at(unit.hex) != id) return "one unit to a hex";
  }
  if (lost != state.units_lost) return "losses are counted";
  if ((state.step == Step::Deploy) != (state.deploying != ToAct{})) return "the deployment lasts while a side deploys";
  if (state.step == Step::Deploy) return nullptr;
  for (std::size_t id = 0; id < state.leaders.size(); ++id) {
    const LeaderState& leader = state.leaders[id];
    if (leader.at_risk) return "leaders roll within the action";
    if (at.in_play(id) && at.holds(leader.hex, enemy_of(scenario.leaders[id].side))) return "leaders escape";
  }
  const bool has_quit = state.progress.quit[0] || state.progress.quit[1];
  for (std::size_t objective = 0; objective < state.holders.size() && !has_quit; ++objective) {
    const UnitId unit = at.unit_at(scenario.objectives[objective].hex);
    if (unit != kNobody && state.holders[objective] != at.side_of(unit)) return "an objective passes to its occupier";
  }
  const bool waits = state.step == Step::Withdraw || state.step == Step::Follow;
  if (waits != (state.pending.attacker != kNobody)) return "an attack is pending only while it waits for a choice";
  return state.turn >= 1 && state.turn <= state.last_turn ? nullptr : "the turn is within the battle";
}

}  // namespace vedette::caricat
