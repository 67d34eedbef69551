// A15: victory.
#include "games/aigles/game.hpp"
#include "games/aigles/rules/aftermath.hpp"
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {

Standing standing_of(const Scenario& scenario, const State& state, Side side) {
  Standing standing;
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    if (state.holders[at] == side) standing.objectives += scenario.objectives[at].points;
  }
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& unit = state.units[index];
    const bool gone = is_gone(unit.presence, unit.routing());
    if (unit.side == side) {
      standing.men += unit.troops.full_men;
      standing.men_gone += men_gone(unit.troops, gone);
    } else if (gone) {
      standing.units += scenario.units[index].points;
    }
  }
  standing.breaks_at = breaking_point(scenario.tables, standing.men);
  return standing;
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
    period.tell("A15", event::Captured{static_cast<int>(at), side});
  }
}

bool battle_ends(Period& period) {
  State& state = period.state;
  for (const Side side : kSides) {
    const Standing standing = standing_of(period.scenario, state, side);
    state.broken[side] = standing.men_gone >= standing.breaks_at;
  }
  if (!state.broken[0] && !state.broken[1] && state.turn < period.scenario.turns) return false;
  period.tell("A15", event::Ended{state.broken});
  return true;
}

Score Game::score(const Scenario& scenario, const State& state) {
  Score score{};
  for (const Side side : kSides) {
    const Standing standing = standing_of(scenario, state, side);
    score[side] = standing.objectives + standing.units;
  }
  return score;
}

Result Game::result(const Scenario& scenario, const State& state) {
  if (state.phase != Phase::Over) return Result::Unfinished;
  if (state.broken[0] != state.broken[1]) return win_for(state.broken[0] ? 1 : 0);
  return result_of(score(scenario, state));
}

}  // namespace vedette::aigles
