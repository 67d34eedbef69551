// What fire attacks, melees and charges share.
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

// C8.4
void rouse_reserve(Play& play, UnitId defender) {
  if (!play.under(defender, Order::Reserve)) return;
  const LeaderId id = play.spec(defender).leader;
  LeaderState& leader = play.state.leaders[id];
  leader.order = leader.last_seen = Order::Stand;
  play.report(event::ReserveStands{id});
}

}  // namespace

Attack attack_of(const Position& at, const Action& action) {
  const AttackKind kind = action.verb == Verb::Fire    ? AttackKind::Fire
                          : action.verb == Verb::Melee ? AttackKind::Melee
                                                       : AttackKind::Charge;
  return {kind, action.piece, action.target, at.hex_of(action.target)};
}

Why why_not_attack_target(const Position& at, const Action& action) {
  const Attack attack = attack_of(at, action);
  if (const Why why = why_not_attack(at, attack.attacker, attack.kind); why != Why::None) return why;
  if (at.side_of(attack.defender) == at.side_of(attack.attacker)) return Why::FriendlyTarget;
  if (attack.hex == kNoHex) return Why::TargetOffMap;
  if (attack.kind == AttackKind::Charge) return why_not_charge(at, attack.attacker, attack.defender, action.hex);
  return at.map.range(at.hex_of(attack.attacker), attack.hex) == 1 ? Why::None : Why::NotAdjacent;
}

void list_attacks(const Position& at, UnitId unit, Actions& actions) {
  if (at.spec(unit).cavalry) {
    if (why_not_attack(at, unit, AttackKind::Charge) == Why::None) list_charges(at, unit, actions);
    return;
  }
  if (!at.next_to_enemy(unit)) return;
  const bool fires = why_not_attack(at, unit, AttackKind::Fire) == Why::None;
  const bool melees = why_not_attack(at, unit, AttackKind::Melee) == Why::None;
  if (!fires && !melees) return;
  for (const Hex hex : at.map.around(at.hex_of(unit))) {
    if (!at.holds(hex, enemy_of(at.side_of(unit)))) continue;
    if (fires) actions.push_back({.verb = Verb::Fire, .piece = unit, .target = at.unit_at(hex)});
    if (melees) actions.push_back({.verb = Verb::Melee, .piece = unit, .target = at.unit_at(hex)});
  }
}

// C5.5: the first attack ends all moving.
void begin_attack(Play& play, const Action& action) {
  State& state = play.state;
  const Attack attack = attack_of(play, action);
  state.units[attack.attacker].attacked = true;
  state.step = Step::Attack;
  play.report(event::AttackBegins{attack});
  if (!may_withdraw(play, attack)) return resolve_attack(play, attack, action.hex);
  state.step = Step::Withdraw;
  state.pending = attack;
  state.acting = enemy_of(state.acting);
}

void resolve_attack(Play& play, const Attack& attack, Hex arrival) {
  if (attack.kind == AttackKind::Charge) {
    // C10.1: C8.4 does not apply to a charge that is stopped on the way.
    if (charge(play, attack, arrival)) rouse_reserve(play, attack.defender);
    return;
  }
  reveal_order(play, play.spec(attack.defender).leader);
  if (attack.kind == AttackKind::Fire) {
    exchange_fire(play, attack);
  } else {
    fight_melee(play, attack);
  }
  rouse_reserve(play, attack.defender);
}

}  // namespace vedette::caricat
