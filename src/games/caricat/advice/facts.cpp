#include "games/caricat/advice/facts.hpp"

#include <cmath>

#include "ai/reason.hpp"
#include "games/caricat/rules/odds.hpp"

namespace vedette::caricat::advice {

bool is_within_command(const Position& at, UnitId unit) {
  if (at.spec(unit).cavalry) return true;
  const LeaderId leader = at.spec(unit).leader;
  return at.in_play(leader) &&
         at.map.range(at.hex_of(unit), at.state.leaders[leader].hex) <= at.scenario.leaders[leader].radius;
}

bool could_move_to(const Position& at, Side viewer, UnitId unit, Hex hex) {
  if (!at.state.units[unit].on_map() || at.hits(unit) >= kShaken || at.draws_off(unit)) return false;
  if (!at.is_free(hex) || !is_within_command(at, unit)) return false;
  const UnitSpec& spec = at.spec(unit);
  const int allowance = spec.cavalry ? at.house().cavalry_allowance : at.house().infantry_allowance;
  if (at.map.range(at.hex_of(unit), hex) > std::max(allowance, 1)) return false;
  if (!can_reach(at, {spec.side, at.hex_of(unit), allowance}, hex)) return false;
  if (spec.cavalry || !is_order_known(at, viewer, unit)) return true;
  // C7: its order may send it elsewhere, or keep it where it is.
  State activated = at.state;
  activated.step = Step::Move;
  activated.units[unit].moved = false;
  activated.units[unit].in_command = true;
  return why_not_move(Position(at.scenario, activated), unit, hex) == Why::None;
}

UnitId raider_of(const Scenario& scenario, const State& state, Side side, int objective) {
  if (state.holders[objective] != side || !ai::is_worth_holding(scenario.terms.objectives[objective])) return kNobody;
  const Position at(scenario, state);
  const SideSpec& enemy = scenario.sides[enemy_of(side)];
  for (const std::vector<UnitId>* units : {&enemy.cavalry, &enemy.units}) {
    for (const UnitId unit : *units) {
      if (could_move_to(at, side, unit, scenario.objectives[objective].hex)) return unit;
    }
  }
  return kNobody;
}

UnitId kept_out_by(const Scenario& scenario, State state, UnitId unit, int objective) {
  if (state.units[unit].hex != scenario.objectives[objective].hex) return kNobody;
  state.units[unit].hex = kNoHex;
  return raider_of(scenario, state, scenario.units[unit].side, objective);
}

int prize_at(const Position& at, Side side, Hex hex) {
  const auto found = std::ranges::find(at.scenario.objectives, hex, &Objective::hex);
  if (found == at.scenario.objectives.end()) return battle::kNone;
  const auto objective = static_cast<int>(found - at.scenario.objectives.begin());
  const bool is_prize =
      at.state.holders[objective] != side && ai::is_worth_holding(at.scenario.terms.objectives[objective]);
  return is_prize ? objective : battle::kNone;
}

bool is_order_known(const Position& at, Side viewer, UnitId unit) {
  return at.spec(unit).cavalry || !hidden_from(at.scenario, at.state, at.spec(unit).leader, viewer);
}

AttackOdds odds_of(const Scenario& scenario, const State& state, const Action& attack) {
  const Forecast all = forecast(scenario, state, attack);
  const auto percent = [&](auto counts) {
    double chance = 0;
    for (const auto& [outcome, share] : all.outcomes) chance += counts(outcome) ? share : 0;
    return static_cast<int>(std::lround(100 * chance));
  };
  return {percent([](const Outcome& one) { return one.verdict == Verdict::Win; }),
          percent([](const Outcome& one) { return one.verdict == Verdict::Loss; }),
          percent([&](const Outcome& one) { return one.defender_hits > state.units[attack.target].hits; }),
          percent([&](const Outcome& one) { return one.attacker_hits > state.units[attack.piece].hits; })};
}

}  // namespace vedette::caricat::advice
