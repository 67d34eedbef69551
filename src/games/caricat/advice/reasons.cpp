// The facts that each advised action answers, and those that tell against what was played.
#include <cmath>

#include "games/caricat/advice/advice.hpp"
#include "games/caricat/advice/facts.hpp"
#include "games/caricat/rules/odds.hpp"

namespace vedette::caricat {
namespace {

using namespace advice;
using ai::Because;

constexpr int kEvenOdds = 50;
constexpr int kRealRisk = 25;
// In hexes: so near an objective, a unit is at it; so near an enemy, it is in the fight.
constexpr int kClose = 2;

// Calls `visit(state before, action, state after)` up to the first roll, whose outcome is left out. Returns the last
// state.
template <class Visit>
State walk(const ai::Advised<Game>& advised, std::span<const Action> actions, Visit visit) {
  State state = advised.state;
  FastDice dice(0);
  for (const Action& action : actions) {
    const State before = state;
    if (action.verb != Verb::Done) Game::apply(advised.scenario, state, advised.side, action, dice, nullptr);
    if (dice.rolls() > 0) state = before;
    if (dice.rolls() > 0 && action.verb == Verb::MoveUnit) state.units[action.piece].hex = action.hex;
    visit(before, action, state);
    if (dice.rolls() > 0 || action.verb == Verb::Done || !Game::to_act(state)[advised.side]) break;
  }
  return state;
}

class ReasonFinder {
 public:
  explicit ReasonFinder(const ai::Advised<Game>& advised)
      : advised_(advised), scenario_(advised.scenario), side_(advised.side) {}

  ai::Reasons find() && {
    const auto has = [](std::span<const Action> actions, const Action& one) {
      return std::ranges::count(actions, one) > 0;
    };
    as_played_ = walk(advised_, advised_.played, [&](const State& before, const Action& action, const State&) {
      if (!has(advised_.actions, action)) blame(Position(scenario_, before), action);
    });
    const State end =
        walk(advised_, advised_.actions, [&](const State& before, const Action& action, const State& after) {
          if (!has(advised_.played, action)) explain(Position(scenario_, before), action, Position(scenario_, after));
          ++action_;
        });
    action_ = 0;
    if (is_review()) compare_with_play(Position(scenario_, end));
    return std::move(reasons_);
  }

 private:
  bool is_review() const { return !advised_.played.empty(); }
  int objectives() const { return static_cast<int>(scenario_.objectives.size()); }

  void add(Because code, UnitId unit, UnitId enemy = kNobody, int objective = battle::kNone,
           std::optional<int> number = {}) {
    const auto piece = [&](UnitId one) { return one == kNobody ? battle::kNone : scenario_.piece_of(one); };
    reasons_.push_back({code, piece(unit), piece(enemy), objective, number, std::nullopt, action_});
  }

  void add_task(int piece) {
    if (const std::optional<battle::Task> task = advised_.task_of(scenario_.terms.pieces[piece].command)) {
      reasons_.push_back(
          {.code = Because::Task, .piece = piece, .objective = task->objective, .task = task, .action = action_});
    }
  }

  void explain(const Position& at, const Action& action, const Position& after) {
    switch (action.verb) {
      case Verb::MoveUnit: return explain_move(at, action.piece, after);
      case Verb::MoveLeader: return explain_ride(at, action.piece, after);
      case Verb::Fire:
      case Verb::Melee:
      case Verb::Charge: return explain_attack(at, action);
      case Verb::Order: return explain_order(at, action.piece, action.order);
      case Verb::ActivateLeader: return explain_activation(at, action.piece);
      case Verb::ActivateCavalry: return explain_activation(at, scenario_.piece_of(action.piece));
      case Verb::Withdraw: return explain_withdrawal(at);
      case Verb::Hold: return explain_staying(at, at.state.pending.defender);
      case Verb::Stay: return explain_staying(at, at.state.pending.attacker);
      case Verb::Follow: return explain_move(at, at.state.pending.attacker, after);
      case Verb::Leave: return explain_leaving(at, action.piece);
      case Verb::Done:
        for (const UnitId unit : at.active_units()) explain_staying(at, unit);
        return;
      default: return;
    }
  }

  void explain_move(const Position& at, UnitId unit, const Position& after) {
    const Hex from = at.hex_of(unit);
    const Hex to = after.hex_of(unit);
    if (to == kNoHex) return;
    const int prize = prize_at(at, side_, to);
    if (prize != battle::kNone && !(is_review() && as_played_.holders[prize] == side_)) {
      add(Because::OpenToUs, unit, kNobody, prize);
    }
    for (int objective = 0; objective < objectives(); ++objective) {
      const UnitId raider = raider_of(scenario_, at.state, side_, objective);
      if (raider == kNobody || raider_of(scenario_, after.state, side_, objective) != kNobody) continue;
      if (is_review() && raider_of(scenario_, as_played_, side_, objective) == kNobody) continue;
      add(Because::OpenToEnemy, unit, raider, objective);
    }
    const Distance near = enemy_distance(at, side_, from);
    if (at.hits(unit) >= kShaken && near <= kClose && enemy_distance(at, side_, to) > near) add(Because::TooHurt, unit);
    if (!is_within_command(at, unit)) add(Because::OutOfCommand, unit);
    if (!at.next_to_enemy(unit)) note_attacks_from(after, unit);
    if (serves_task(at, unit, to)) add_task(scenario_.piece_of(unit));
    if (owes_move(at, unit)) add(Because::Owed, unit);
  }

  void note_attacks_from(const Position& at, UnitId unit) {
    if (at.spec(unit).cavalry) return;
    Actions attacks;
    list_attacks(at, unit, attacks);
    for (const Action& attack : attacks) {
      if (attack.verb != Verb::Melee || !is_order_known(at, side_, attack.target)) continue;
      const int wins = odds_of(scenario_, at.state, attack).wins;
      if (wins >= kEvenOdds) add(Because::OddsAfterMove, unit, attack.target, battle::kNone, wins);
    }
  }

  // A task is no reason for a move that goes against it.
  bool serves_task(const Position& at, UnitId unit, Hex to) const {
    const std::optional<battle::Task> task = advised_.task_of(at.spec(unit).command);
    if (!task) return false;
    const Hex from = at.hex_of(unit);
    if (task->kind == battle::TaskKind::DrawOff)
      return enemy_distance(at, side_, to) >= enemy_distance(at, side_, from);
    if (task->objective == battle::kNone) return at.map.range(from, to) <= kClose;
    const Distance* distances = at.map.distances_from(scenario_.objectives[task->objective].hex);
    return task->kind == battle::TaskKind::Screen || distances[to] <= std::max<int>(distances[from], kClose);
  }

  // C7: Stand and Reserve keep infantry from marching, and Advance and Attack send it at the nearest enemy.
  void explain_order(const Position& at, LeaderId leader, Order wanted) {
    const Order now = at.state.leaders[leader].order;
    const std::optional<battle::Task> task = advised_.task_of(leader);
    const bool attacks = task && task->kind == battle::TaskKind::Take;
    const bool is_bolder = wanted < now;
    if (is_bolder && now >= Order::Stand && attacks && task->objective != battle::kNone &&
        at.state.holders[task->objective] != side_) {
      reasons_.push_back({.code = Because::HeldBack, .piece = leader, .objective = task->objective, .action = action_});
    }
    if (!is_bolder && now <= Order::Advance) {
      reasons_.push_back({.code = Because::DrivenOn, .piece = leader, .action = action_});
    }
    if (is_bolder == attacks) add_task(leader);
  }

  void explain_ride(const Position& at, LeaderId leader, const Position& after) {
    for (const UnitId unit : scenario_.leaders[leader].units) {
      if (at.state.units[unit].on_map() && !is_within_command(at, unit) && is_within_command(after, unit)) {
        add(Because::OutOfCommand, unit);
      }
    }
    add_task(leader);
  }

  AttackOdds known_odds(const Position& at, const Action& attack) const {
    return is_order_known(at, side_, attack.target) ? odds_of(scenario_, at.state, attack) : AttackOdds();
  }

  void explain_attack(const Position& at, const Action& attack) {
    const AttackOdds odds = known_odds(at, attack);
    if (attack.verb != Verb::Fire && odds.wins >= kEvenOdds) {
      add(Because::GoodOdds, attack.piece, attack.target, battle::kNone, odds.wins);
    }
    if (attack.verb == Verb::Fire && odds.hits_defender > odds.hits_attacker) {
      add(Because::FireOdds, attack.piece, attack.target, battle::kNone, odds.hits_defender);
    }
    if (at.hits(attack.target) >= kShaken) add(Because::WeakEnemy, attack.piece, attack.target);
    if (const int prize = prize_at(at, side_, at.hex_of(attack.target)); prize != battle::kNone) {
      add(Because::EnemyHolds, attack.piece, attack.target, prize);
    }
    if (owes_melee(at, attack.piece)) return add(Because::Owed, attack.piece);
    add_task(scenario_.piece_of(attack.piece));
  }

  // An open objective is the reason only if the command is going there.
  void explain_activation(const Position& at, int head) {
    add_task(head);
    const int command = scenario_.terms.pieces[head].command;
    const std::optional<battle::Task> task = advised_.task_of(command);
    if (is_review() || !task || task->kind != battle::TaskKind::Take || task->objective == battle::kNone) return;
    const Hex hex = scenario_.objectives[task->objective].hex;
    if (prize_at(at, side_, hex) == battle::kNone) return;
    for (const UnitId unit : scenario_.sides[side_].units) {
      if (at.spec(unit).command == command && could_move_to(at, side_, unit, hex)) {
        return add(Because::OpenToUs, unit, kNobody, task->objective);
      }
    }
  }

  void explain_withdrawal(const Position& at) {
    const Attack& attack = at.state.pending;
    if (at.hits(attack.defender) >= kShaken) add(Because::TooHurt, attack.defender);
    if (attack.kind == AttackKind::Charge) return;
    const Action action{.verb = attack.kind == AttackKind::Fire ? Verb::Fire : Verb::Melee,
                        .piece = attack.attacker,
                        .target = attack.defender};
    const int risk = odds_of(scenario_, at.state, action).hits_defender;
    if (risk >= kRealRisk) add(Because::WouldSuffer, attack.defender, attack.attacker, battle::kNone, risk);
  }

  void explain_staying(const Position& at, UnitId unit) {
    if (is_review()) return;
    for (int objective = 0; objective < objectives(); ++objective) {
      const UnitId enemy = kept_out_by(scenario_, at.state, unit, objective);
      if (enemy != kNobody) add(Because::Guards, unit, enemy, objective);
    }
  }

  void explain_leaving(const Position& at, UnitId unit) {
    const int exit = exit_objective_at(scenario_, side_, at.hex_of(unit));
    if (exit != battle::kNone) add(Because::Exit, unit, kNobody, exit);
    if (at.hits(unit) >= kShaken) add(Because::TooHurt, unit);
    if (serves_task(at, unit, at.hex_of(unit))) add_task(scenario_.piece_of(unit));
  }

  void blame(const Position& at, const Action& action) {
    if (action.verb == Verb::Melee || action.verb == Verb::Charge) {
      const AttackOdds odds = known_odds(at, action);
      if (odds.loses > odds.wins) add(Because::PoorOdds, action.piece, action.target, battle::kNone, odds.wins);
    } else if (action.verb == Verb::MoveUnit) {
      HexList path;
      path_of(at, action.piece, action.hex, path);
      Board board;
      const ReactionFire fire = reaction_fire(scenario_, at.state, action.piece, path, board);
      const auto risk = static_cast<int>(std::lround(100 * fire.hit_chance));
      const auto is_known = [&](UnitId firer) { return is_order_known(at, side_, firer); };
      if (risk >= kRealRisk && std::ranges::all_of(fire.firers, is_known))
        add(Because::DrawsFire, action.piece, fire.firers.front(), battle::kNone, risk);
    }
  }

  // What the advice keeps, and the play gave up.
  void compare_with_play(const Position& advised) {
    const Position played(scenario_, as_played_);
    for (int objective = 0; objective < objectives(); ++objective) {
      const UnitId guard = advised.unit_at(scenario_.objectives[objective].hex);
      if (guard == kNobody || raider_of(scenario_, as_played_, side_, objective) == kNobody) continue;
      const UnitId enemy = kept_out_by(scenario_, advised_.state, guard, objective);
      if (enemy != kNobody) add(Because::Guards, guard, enemy, objective);
    }
    if (advised_.played.back().verb != Verb::Done) return;
    for (const UnitId unit : played.active_units()) {
      if (played.state.units[unit].on_map() && advised.state.units[unit].on_map() && !is_within_command(played, unit) &&
          is_within_command(advised, unit)) {
        add(Because::LeftOutOfCommand, unit);
      }
    }
  }

  const ai::Advised<Game>& advised_;
  const Scenario& scenario_;
  Side side_;
  State as_played_;
  int action_ = 0;
  ai::Reasons reasons_;
};

}  // namespace

ai::Reasons Advice::find_reasons(const ai::Advised<Game>& advised) {
  if (advised.state.step == Step::Deploy) return {};
  return ReasonFinder(advised).find();
}

}  // namespace vedette::caricat
