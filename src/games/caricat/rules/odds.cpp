#include "games/caricat/rules/odds.hpp"

#include <map>

#include "core/chance.hpp"

namespace vedette::caricat {
namespace {

// Calls `visit(state after, events, chance)` for each way that `act(play)` can go. The first has every shot miss that
// can.
template <class Act, class Visit>
void for_every_roll(const Scenario& scenario, const State& state, Board& board, Act act, Visit visit) {
  EveryRoll dice;
  State after;
  Events events;
  do {
    after = state;
    events.clear();
    Play play(scenario, after, dice, &events, &board);
    act(play);
    visit(after, events, dice.chance());
  } while (dice.next());
}

Outcome outcome_of(const Attack& attack, const State& after, const Events& events) {
  Outcome outcome{.verdict = attack.kind == AttackKind::Fire ? Verdict::Fire : Verdict::Stopped,
                  .defender_hits = after.units[attack.defender].hits,
                  .attacker_hits = after.units[attack.attacker].hits,
                  .defender_retreats = after.units[attack.defender].hex != attack.hex};
  for (const Event& event : events) {
    if (const auto* melee = std::get_if<event::Melee>(&event)) {
      const int margin = melee->totals[0] - melee->totals[1];
      outcome.verdict = margin > 0 ? Verdict::Win : margin < 0 ? Verdict::Loss : Verdict::Tie;
    } else if (const auto* move = std::get_if<event::Move>(&event)) {
      const bool flees = move->kind == MoveKind::Retreat || move->kind == MoveKind::Rout;
      outcome.attacker_retreats = outcome.attacker_retreats || (flees && move->piece == attack.attacker);
    }
  }
  return outcome;
}

std::array<Modifiers, 2> melee_modifiers(const Scenario& scenario, State state, const Attack& attack, Hex arrival,
                                         Board& board) {
  if (attack.kind == AttackKind::Charge) state.units[attack.attacker].hex = arrival;
  const Position at(scenario, state, &board);
  std::array<Modifiers, 2> modifiers;
  attacker_bonus(at, attack, &modifiers[0]);
  defender_bonus(at, attack, &modifiers[1]);
  return modifiers;
}

}  // namespace

Forecast forecast(const Scenario& scenario, const State& state, const Action& action) {
  Board board;
  const Attack attack = attack_of(Position(scenario, state, &board), action);
  Forecast result;
  std::map<Outcome, double> chances;
  const auto visit = [&](const State& after, const Events& events, double chance) {
    for (const Event& event : events) {
      const auto* fired = std::get_if<event::Fired>(&event);
      if (fired != nullptr && chances.empty()) result.shots.emplace_back(fired->shot, fired->detail);
    }
    chances[outcome_of(attack, after, events)] += chance;
  };
  for_every_roll(scenario, state, board, [&](Play& play) { resolve_attack(play, attack, action.hex); }, visit);
  result.outcomes.assign(chances.begin(), chances.end());
  if (attack.kind != AttackKind::Fire) result.melee = melee_modifiers(scenario, state, attack, action.hex, board);
  return result;
}

ReactionFire reaction_fire(const Scenario& scenario, const State& state, UnitId unit, const HexList& path,
                           Board& board) {
  ReactionFire result;
  const auto visit = [&](const State& after, const Events& events, double chance) {
    if (after.units[unit].hits > state.units[unit].hits) result.hit_chance += chance;
    for (const Event& event : events) {
      const auto* fired = std::get_if<event::Fired>(&event);
      if (fired == nullptr || std::ranges::count(result.firers, fired->shot.firer) > 0) continue;
      result.firers.push_back(fired->shot.firer);
    }
  };
  for_every_roll(scenario, state, board, [&](Play& play) { travel(play, unit, path, MoveKind::Move); }, visit);
  return result;
}

}  // namespace vedette::caricat
