// Sends each action to its chapter: what is offered, what is refused, and what happens.
#include <utility>

#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

void append_moves(Actions& actions, Verb verb, std::uint16_t piece, const HexList& hexes) {
  // The vector is grown in one copy, which is several times quicker than filling it.
  constexpr int kAtOnce = 32;
  std::array<Action, kAtOnce> run;
  for (int start = 0; start < hexes.size(); start += kAtOnce) {
    const int count = std::min(hexes.size() - start, kAtOnce);
    for (int at = 0; at < count; ++at) run[at] = {.verb = verb, .piece = piece, .hex = hexes[start + at]};
    actions.insert(actions.end(), run.begin(), run.begin() + count);
  }
}

// Returns whether any unit owes a move.
bool list_moves(const Position& at, Actions& actions) {
  HexList hexes;
  bool owed = false;
  for (const UnitId unit : at.active_units()) {
    owed |= find_moves(at, unit, hexes);
    append_moves(actions, Verb::MoveUnit, unit, hexes);
  }
  const LeaderId leader = at.state.active_leader;
  if (leader != kNobody && !at.state.leaders[leader].moved && at.in_play(leader)) {
    find_reach(at, leader_mover(at, leader), hexes);
    append_moves(actions, Verb::MoveLeader, leader, hexes);
  }
  if (!at.scenario.terms.changes_play) return owed;
  for (const UnitId unit : at.active_units()) {
    if (why_not_leave(at, unit) == Why::None) actions.push_back({.verb = Verb::Leave, .piece = unit});
  }
  return owed;
}

// C5.5, C7.8
void list_activation(const Position& at, Actions& actions) {
  if (at.state.step == Step::Move && list_moves(at, actions)) return;
  bool owed = false;
  for (const UnitId unit : at.active_units()) {
    list_attacks(at, unit, actions);
    owed |= owes_melee(at, unit);
  }
  if (!owed) actions.push_back({Verb::Done});
}

bool may_withdraw_to(const Position& at, Hex hex) {
  return may_retreat_to(at, at.state.pending.hex, hex, at.hex_of(at.state.pending.attacker));
}

// C7.8
Objection owed_move(const Position& at) {
  for (const UnitId unit : at.active_units()) {
    if (owes_move(at, unit)) return {at.under(unit, Order::Attack) ? Why::OwesAttack : Why::OwesAdvance, unit};
  }
  return {};
}

Objection objection_to_ending(const Position& at) {
  if (const Objection owed = owed_move(at)) return owed;
  for (const UnitId unit : at.active_units()) {
    if (owes_melee(at, unit)) return {Why::OwesMelee, unit};
  }
  return {};
}

Objection objection_in_activation(const Position& at, const Action& action) {
  if (action.verb == Verb::Done) return objection_to_ending(at);
  if (action.verb == Verb::ActivateLeader || action.verb == Verb::ActivateCavalry) return Why::AlreadyActive;
  if (action.verb == Verb::MoveLeader) {
    return action.piece == at.state.active_leader ? why_not_move_leader(at, action.piece, action.hex) : Why::NotActive;
  }
  if (at.draws_off(action.piece)) return Why::DrawsOff;
  if (std::ranges::count(at.active_units(), action.piece) == 0) return Why::NotActive;
  if (action.verb == Verb::Leave) return why_not_leave(at, action.piece);
  if (action.verb == Verb::MoveUnit) return why_not_move(at, action.piece, action.hex);
  if (const Why why = why_not_attack_target(at, action); why != Why::None) return why;
  return owed_move(at);
}

Why objection_in_choosing(const Position& at, const Action& action) {
  switch (action.verb) {
    case Verb::ActivateLeader: return why_not_activate(at, action.piece);
    case Verb::ActivateCavalry: return why_not_try_cavalry(at, action.piece);
    case Verb::Done: return highest_initiative(at) < 0 ? Why::None : Why::LeaderWaits;
    default: return Why::ChooseStep;
  }
}

// Gives the go back to the attacker, and returns the attack that waited.
Attack resume(Play& play) {
  const Attack attack = std::exchange(play.state.pending, {});
  play.state.step = Step::Attack;
  play.state.acting = play.side_of(attack.attacker);
  return attack;
}

void finish(Play& play) {
  if (play.state.step == Step::Deploy) return apply_in_deployment(play, play.state.acting, {Verb::Done});
  if (play.state.step == Step::Orders) return end_orders(play);
  if (play.state.step == Step::Choose) return give_up_cavalry(play);
  end_activation(play);
  pass_the_go(play);
}

// For the actions that can move or harm a unit.
void end_action(Play& play) {
  displace_leaders(play);
  roll_for_leaders(play);
  claim_objectives(play);
  end_if_annihilated(play);
}

}  // namespace

void list_actions(const Position& at, Actions& actions) {
  switch (at.state.step) {
    case Step::Orders: return list_orders(at, actions);
    case Step::Choose: return list_activations(at, actions);
    case Step::Move:
    case Step::Attack: return list_activation(at, actions);
    case Step::Withdraw:
      actions.push_back({Verb::Hold});
      for (const Hex hex : at.map.around(at.state.pending.hex)) {
        if (may_withdraw_to(at, hex)) actions.push_back({.verb = Verb::Withdraw, .hex = hex});
      }
      return;
    case Step::Follow: actions.insert(actions.end(), {{Verb::Follow}, {Verb::Stay}}); return;
    case Step::Deploy: return list_deployments(at, at.state.acting, actions);
    case Step::Over: return;
  }
}

Objection objection_to(const Position& at, const Action& action) {
  const Step step = at.state.step;
  const Verb verb = action.verb;
  if (step == Step::Deploy) return why_not_in_deployment(at, at.state.acting, action);
  if (action.deploys()) return Why::DeployOver;
  if (step == Step::Withdraw) {
    if (verb == Verb::Withdraw) return {may_withdraw_to(at, action.hex) ? Why::None : Why::WithdrawHex};
    return {verb == Verb::Hold ? Why::None : Why::WithdrawStep, at.state.pending.defender};
  }
  if (step == Step::Follow) {
    return {verb == Verb::Follow || verb == Verb::Stay ? Why::None : Why::FollowStep, at.state.pending.attacker};
  }
  if (verb == Verb::Withdraw || verb == Verb::Hold || verb == Verb::Follow || verb == Verb::Stay) {
    return Why::NothingPending;
  }
  if (verb != Verb::Done) {
    const Side owner = action.names_leader() ? at.scenario.leaders[action.piece].side : at.side_of(action.piece);
    if (owner != at.state.acting) return Why::EnemyPiece;
  }
  if (step == Step::Orders) {
    if (verb == Verb::Order) return why_not_order(at, action.piece, action.order);
    return verb == Verb::Done ? Why::None : Why::OrdersStep;
  }
  if (verb == Verb::Order) return Why::OrdersOver;
  return step == Step::Choose ? objection_in_choosing(at, action) : objection_in_activation(at, action);
}

void apply(Play& play, const Action& action) {
  switch (action.verb) {
    case Verb::Order: return try_order(play, action.piece, action.order);
    case Verb::ActivateLeader: return activate(play, action.piece);
    case Verb::ActivateCavalry: return try_cavalry(play, action.piece);
    case Verb::MoveLeader: return move_leader(play, action.piece, action.hex);
    case Verb::Stay: return play.report(event::Stay{resume(play).attacker});
    case Verb::Done: return finish(play);
    case Verb::DeployUnit:
    case Verb::DeployLeader: return apply_in_deployment(play, play.state.acting, action);
    case Verb::Leave: leave(play, action.piece); break;
    case Verb::MoveUnit: move_unit(play, action.piece, action.hex); break;
    case Verb::Fire:
    case Verb::Melee:
    case Verb::Charge: begin_attack(play, action); break;
    case Verb::Follow: follow(play, resume(play)); break;
    case Verb::Hold:
      play.report(event::Hold{play.state.pending.defender});
      resolve_attack(play, resume(play));
      break;
    case Verb::Withdraw:
      if (const Attack attack = resume(play); !try_withdrawal(play, attack.defender, action.hex)) {
        resolve_attack(play, attack);
      }
      break;
  }
  end_action(play);
}

}  // namespace vedette::caricat
