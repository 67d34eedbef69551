// What the computer may do for the commands that a player has handed to it.
#include "games/caricat/advice/advice.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

bool is_activation(Verb verb) { return verb == Verb::ActivateLeader || verb == Verb::ActivateCavalry; }

// An activation stays open for a unit that the player has kept, as long as it can attack.
bool may_end_activation(const Position& at, const battle::Delegation& delegation) {
  if (at.state.step != Step::Move && at.state.step != Step::Attack) return false;
  Actions attacks;
  for (const UnitId unit : at.active_units()) {
    if (!delegation.has_command(at.spec(unit).command)) return false;
    if (at.state.units[unit].on_map() && !delegation.has_piece(at.scenario.terms, at.scenario.piece_of(unit))) {
      list_attacks(at, unit, attacks);
    }
  }
  return attacks.empty();
}

bool is_delegated(const Position& at, const battle::Delegation& delegation, const Action& action) {
  const auto has = [&](UnitId unit) { return delegation.has_piece(at.scenario.terms, at.scenario.piece_of(unit)); };
  if (at.state.step == Step::Deploy) return false;
  if (at.state.step == Step::Withdraw) return has(at.state.pending.defender);
  if (at.state.step == Step::Follow) return has(at.state.pending.attacker);
  if (action.verb == Verb::Done) return may_end_activation(at, delegation);
  return action.names_leader() ? delegation.has_command(action.piece) : has(action.piece);
}

}  // namespace

// To him, the units that the player has kept have had their go.
State Advice::shown_to_colonel(const Scenario& scenario, State state, const battle::Delegation& delegation) {
  for (const int piece : delegation.kept) {
    const std::size_t unit = piece - scenario.leaders.size();
    const UnitSpec& spec = scenario.units[unit];
    if (spec.cavalry) state.units[unit].tried = true;
    if (spec.cavalry ? state.active_cavalry == unit : state.active_leader == spec.leader) {
      state.units[unit].moved = state.units[unit].attacked = true;
    }
  }
  return state;
}

// It stops after an activation, since the player may have kept units that must move first.
Actions Advice::delegated(const Scenario& scenario, State state, Side side, const battle::Delegation& delegation,
                          const Actions& plan) {
  Actions actions;
  FastDice dice(0);
  for (const Action& action : plan) {
    const State before = state;
    if (const Position at(scenario, before); objection_to(at, action) || !is_delegated(at, delegation, action)) break;
    actions.push_back(action);
    Game::apply(scenario, state, side, action, dice, nullptr);
    if (dice.rolls() > 0 || !Game::to_act(state)[side] || action.verb == Verb::Done || is_activation(action.verb) ||
        Game::disclosure(scenario, before, state, action) == Disclosure::Revealing) {
      break;
    }
  }
  return actions;
}

}  // namespace vedette::caricat
