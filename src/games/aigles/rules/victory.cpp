// A15: victory.
#include "games/aigles/game.hpp"
#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {

ArmyScore army_score(const Scenario& scenario, const State& state, Side side) {
  ArmyScore score;
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    if (state.holders[at] == side) score.objectives += scenario.objectives[at].points;
  }
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& unit = state.units[index];
    const bool gone = is_gone(unit.presence, unit.routing());
    if (unit.side == side) {
      score.men += unit.troops.full_men;
      score.men_gone += men_gone(unit.troops, gone);
    } else if (gone) {
      score.units += scenario.units[index].points;
    }
  }
  score.breaks_at = breaking_point(scenario.tables, score.men);
  return score;
}

// An objective passes to a side that alone has a unit near it, routers apart.
void take_objectives(Period& period) {
  for (std::size_t at = 0; at < period.scenario.objectives.size(); ++at) {
    const Objective& objective = period.scenario.objectives[at];
    std::array<bool, 2> near{};
    for (const Unit& unit : period.state.units) {
      near[unit.side] |= is_within(unit.box.centre - objective.at, objective.radius + unit.box.radius()) &&
                         unit.present() && !unit.routing() && distance(unit.box, objective.at) <= objective.radius;
    }
    const Side side = near[0] ? 0 : 1;
    if (near[0] == near[1] || period.state.holders[at] == side) continue;
    period.state.holders[at] = side;
    period.report("A15", event::Captured{static_cast<int>(at), side});
  }
}

bool battle_ends(Period& period) {
  State& state = period.state;
  for (const Side side : kSides) {
    const ArmyScore score = army_score(period.scenario, state, side);
    state.broken[side] = score.men_gone >= score.breaks_at;
  }
  if (!state.broken[0] && !state.broken[1] && state.turn < period.scenario.turns) return false;
  period.report("A15", event::Ended{state.broken});
  return true;
}

Score Game::score(const Scenario& scenario, const State& state) {
  Score score{};
  for (const Side side : kSides) {
    const ArmyScore army = army_score(scenario, state, side);
    score[side] = army.objectives + army.units;
  }
  return score;
}

Result Game::result(const Scenario& scenario, const State& state) {
  if (state.phase != Phase::Over) return Result::Unfinished;
  if (state.broken[0] != state.broken[1]) return win_for(state.broken[0] ? 1 : 0);
  return result_of(score(scenario, state));
}

}  // namespace vedette::aigles
