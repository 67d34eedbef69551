#include "games/caricat/team.hpp"

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

bool is_at_once(const State& state) { return state.step == Step::Deploy || state.step == Step::Orders; }

int piece_in(const Scenario& scenario, const Action& action) {
  return action.names_leader() ? action.piece : scenario.piece_of(action.piece);
}

// C5.1, C5.2: the leaders and the cavalry between which the side may choose.
std::vector<int> pieces_to_choose_from(const Position& at) {
  Actions choices;
  list_activations(at, choices);
  std::vector<int> pieces;
  for (const Action& choice : choices) {
    if (choice.verb != Verb::Done) pieces.push_back(piece_in(at.scenario, choice));
  }
  return pieces;
}

}  // namespace

std::vector<Share> Team::shares(const Scenario& scenario) {
  std::vector<Share> shares;
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    const battle::Piece& one = scenario.terms.pieces[piece];
    const UnitSpec* unit = one.is_unit ? &scenario.units[piece - scenario.leaders.size()] : nullptr;
    if (unit != nullptr && !unit->cavalry) {
      shares[unit->leader].pieces.push_back(piece);
    } else {
      shares.push_back({one.id, one.side, {piece}});
    }
  }
  return shares;
}

TeamDecision Team::decision(const Scenario& scenario, const State& state, Side side) {
  if (state.step == Step::Withdraw) return {false, {scenario.piece_of(state.pending.defender)}};
  if (state.active_leader != kNobody) return {false, {state.active_leader}};
  if (state.active_cavalry != kNobody) return {false, {scenario.piece_of(state.active_cavalry)}};
  const Position at(scenario, state);
  if (!is_at_once(state)) return {false, pieces_to_choose_from(at)};
  TeamDecision decision{true};
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    const battle::Piece& one = scenario.terms.pieces[piece];
    const bool has_a_say = state.step == Step::Deploy ? !one.zones.empty() : !one.is_unit && at.in_play(piece);
    if (one.side == side && has_a_say) decision.pieces.push_back(piece);
  }
  return decision;
}

// The choice of a leader and his activation are one go.
int Team::go(const State& state) {
  constexpr int kMoreThanATurnHas = 10'000;
  if (state.step == Step::Deploy) return 0;
  if (state.step == Step::Orders) return state.turn * kMoreThanATurnHas;
  const auto begun = std::ranges::count_if(state.leaders, [](const LeaderState& one) { return one.activated; }) +
                     std::ranges::count_if(state.units, [](const UnitState& one) { return one.tried; });
  return state.turn * kMoreThanATurnHas + static_cast<int>(begun) + (state.step == Step::Choose ? 1 : 0);
}

Claim Team::claim(const Scenario& scenario, const State& state, const Action& action) {
  if (!is_at_once(state)) return {};
  if (action.verb == Verb::Done) return {.seals = true};
  Claim claim{{piece_in(scenario, action)}};
  // C18.4: it changes places with a unit that is there.
  for (std::size_t unit = 0; action.verb == Verb::DeployUnit && unit < state.units.size(); ++unit) {
    if (state.units[unit].hex == action.hex) claim.pieces.push_back(scenario.piece_of(unit));
  }
  return claim;
}

// To it, team-mates' leaders have had their try at a new order.
State Team::shown_to_computer(const Scenario& scenario, State state, Side side, const Part& part) {
  for (const LeaderId leader : scenario.sides[side].leaders) {
    if (state.step == Step::Orders && !part.has(leader)) state.leaders[leader].tried_order = true;
  }
  return state;
}

// What follows `done` may be somebody else's decision.
Actions Team::own_plan(const Scenario& scenario, State state, Side side, const Part& part, const Actions& plan) {
  Actions own;
  FastDice dice(0);
  for (const Action& action : plan) {
    if (!part.has_all(claim(scenario, state, action).pieces)) continue;
    if (action.deploys()) {
      if (why_not_in_deployment(Position(scenario, state), side, action) != Why::None) continue;
      Game::apply(scenario, state, side, action, dice, nullptr);
    }
    own.push_back(action);
    if (action.verb == Verb::Done) break;
  }
  if (own.empty() || (state.step == Step::Deploy && own.back().verb != Verb::Done)) own.push_back({Verb::Done});
  return own;
}

}  // namespace vedette::caricat
