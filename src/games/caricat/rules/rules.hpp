// The rules, chapter by chapter. `why_not_...` gives the rule that forbids something, `list_...` appends what is
// allowed, and whatever takes a Play carries out something legal.
#pragma once

#include "games/caricat/rules/action.hpp"
#include "games/caricat/rules/position.hpp"
#include "games/caricat/rules/situation.hpp"

namespace vedette::caricat {

// actions.cpp: any action, at any step, for the side that is to act.
void list_actions(const Position& at, Actions& actions);
Objection objection_to(const Position& at, const Action& action);
void apply(Play& play, const Action& action);

// turn.cpp: C3
State initial_state(const Scenario& scenario);
void begin_battle(Play& play);
// Once the turn has its number.
void begin_turn(Play& play);
// Whether it has yet to arrive, and still may.
bool is_to_come(const Position& at, UnitId unit);
void end_turn(Play& play);

// orders.cpp: C4, and the hidden orders of C15
Why why_not_order(const Position& at, LeaderId leader, Order order);
void list_orders(const Position& at, Actions& actions);
void try_order(Play& play, LeaderId leader, Order order);
void end_orders(Play& play);
void reveal_order(Play& play, LeaderId leader);
bool hidden_from(const Scenario& scenario, const State& state, LeaderId leader, Viewer viewer);
// Judged from what his enemy has seen.
bool might_be_under(const LeaderState& leader, Order order);

// activation.cpp: C5
// For a leader who is not.
Why why_not_in_play(const Position& at, LeaderId leader);
bool is_waiting(const Position& at, LeaderId leader);
// Among the waiting leaders; -1 with none.
int highest_initiative(const Position& at);
Why why_not_activate(const Position& at, LeaderId leader);
Why why_not_try_cavalry(const Position& at, UnitId unit);
void list_activations(const Position& at, Actions& actions);
void activate(Play& play, LeaderId leader);
void try_cavalry(Play& play, UnitId unit);
void give_up_cavalry(Play& play);
void end_activation(Play& play);
void pass_the_go(Play& play);
// This turn's waiting leaders, in the order that they would go if no cavalry were tried.
std::vector<LeaderId> activation_queue(const Position& at);

// movement.cpp: C6
struct Mover {
  Side side;
  Hex from;
  int allowance;
  bool leader = false;
};
Mover mover_of(const Position& at, UnitId unit);
Mover leader_mover(const Position& at, LeaderId leader);
inline bool is_exposed(const Position& at, Side side, Hex from, Hex to) {
  return at.in_enemy_zone(from, side) && at.in_enemy_zone(to, side);
}
// Replaces `hexes` with those where the mover could stop.
void find_reach(const Position& at, const Mover& mover, HexList& hexes);
// The same, less those that it can reach only by an exposed step, and those that it can reach only by the single step
// that is always allowed. It does not ask whether they are free.
void find_safe_reach(const Position& at, const Mover& mover, HexList& hexes);
bool can_reach(const Position& at, const Mover& mover, Hex to);
// Replaces `path` with the hexes entered on the way to one that the mover can reach.
void find_path(const Position& at, const Mover& mover, Hex to, HexList& path);
void path_of(const Position& at, UnitId unit, Hex to, HexList& path);
// Whether the unit can get there with no exposed step.
bool has_safe_path(const Position& at, UnitId unit, Hex to);
// Returns whether the unit got to the end unhit.
bool travel(Play& play, UnitId unit, const HexList& path, MoveKind kind);
void move_unit(Play& play, UnitId unit, Hex to);
void move_leader(Play& play, LeaderId leader, Hex to);

// duties.cpp: C7
bool is_bound(const Position& at, UnitId unit, Order order);
Distance enemy_distance(const Position& at, Side side, Hex hex);
// Replaces `hexes` with those that an active unit may move to, and returns whether it owes a move.
bool find_moves(const Position& at, UnitId unit, HexList& hexes);
Why why_not_move(const Position& at, UnitId unit, Hex to);
Why why_not_move_leader(const Position& at, LeaderId leader, Hex to);
bool owes_move(const Position& at, UnitId unit);
bool owes_melee(const Position& at, UnitId unit);
// What its orders and damage say, whatever the target and whoever owes a move.
Why why_not_attack(const Position& at, UnitId unit, AttackKind kind);

// fire.cpp: C8
// `detail`, if any, receives each modifier.
Shot aim(const Position& at, UnitId firer, UnitId target, Hex target_hex, Role role, ShotDetail* detail = nullptr);
bool has_shot(const Position& at, UnitId firer);
// The chance of each number of hits.
std::array<double, kMaxFire + 2> hit_chances(const Options& options, const Shot& shot);
// Rolls it and returns the hits, which are not yet applied.
int shoot(Play& play, UnitId firer, UnitId target, Role role);
void exchange_fire(Play& play, const Attack& attack);

// melee.cpp: C9
// What each adds to its die.
int attacker_bonus(const Position& at, const Attack& attack, Modifiers* list = nullptr);
int defender_bonus(const Position& at, const Attack& attack, Modifiers* list = nullptr);
// For the one who loses by `margin`; 0 is a tie.
int melee_hits(const House& house, int margin);
void fight_melee(Play& play, const Attack& attack);
void follow(Play& play, const Attack& attack);

// cavalry.cpp: C10
Why why_not_charge(const Position& at, UnitId unit, UnitId target, Hex arrival);
void list_charges(const Position& at, UnitId unit, Actions& actions);
// Replaces `path`; false if there is none.
bool find_charge_path(const Position& at, UnitId unit, UnitId target, Hex arrival, HexList& path);
// Returns whether it reached its target.
bool charge(Play& play, const Attack& attack, Hex arrival);
bool may_withdraw(const Position& at, const Attack& attack);
// Returns whether it got away.
bool try_withdrawal(Play& play, UnitId unit, Hex to);

// attack.cpp: what all three kinds of attack share
Attack attack_of(const Position& at, const Action& action);
Why why_not_attack_target(const Position& at, const Action& action);
void list_attacks(const Position& at, UnitId unit, Actions& actions);
void begin_attack(Play& play, const Action& action);
// Fights it out with the defender holding. `arrival` is for a charge.
void resolve_attack(Play& play, const Attack& attack, Hex arrival = kNoHex);

// retreat.cpp: C11, and the taking of hits
bool may_retreat_to(const Position& at, Hex from, Hex to, Hex threat);
void suffer(Play& play, UnitId unit, int hits, HitCause cause, Hex threat, int retreat_steps = 0);

// leaders.cpp: C12
// Moves a unit that takes its hex's leaders along.
void carry(Play& play, UnitId unit, std::span<const Hex> path, MoveKind kind);
void endanger_leaders(Play& play, UnitId unit);
void displace_leaders(Play& play);
void roll_for_leaders(Play& play);

// recovery.cpp: C13
void recover(Play& play);

// victory.cpp: C14
void claim_objectives(Play& play);
// Also if the last of a side's units has left the field.
void end_if_annihilated(Play& play);
// C16, C17: what follows recovery. It may end the battle.
void take_stock(Play& play);
void end_battle(Play& play, Ending reason);
// With what exits and earlier turns have earned.
Score objective_points(const Scenario& scenario, const State& state);
Score elimination_points(const Scenario& scenario, const State& state);

// leaving.cpp: C16
// The objective in that hex at which the side's units may leave, or battle::kNone.
int exit_objective_at(const Scenario& scenario, Side side, Hex hex);
Why why_not_leave(const Position& at, UnitId unit);
void leave(Play& play, UnitId unit);
void draw_off(Play& play);

// deployment.cpp: C18.4. Both sides act at once, so each of these is told which.
void list_deployments(const Position& at, Side side, Actions& actions);
Why why_not_in_deployment(const Position& at, Side side, const Action& action);
void apply_in_deployment(Play& play, Side side, const Action& action);

// secrets.cpp: C18.3, C18.4
bool knows_unit(const Scenario& scenario, const State& state, Viewer viewer, UnitId unit);
bool knows_leader(const Scenario& scenario, const State& state, Viewer viewer, LeaderId leader);
// While the sides deploy, the pieces that the viewer may not see are off the map.
State as_seen_by(const Scenario& scenario, State state, Viewer viewer);
// The enemy's secret events will never happen, and he has deployed where the file puts him.
void forget_secrets(const Scenario& scenario, State& state, Side side);

}  // namespace vedette::caricat
