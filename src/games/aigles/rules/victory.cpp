// A15: victory.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// Objectives: one passes to a side if that side alone has a unit within its radius. Routers do not count.
static std::optional<Side> side_alone_at(const State& state, const Objective& objective) {
  std::array<bool, 2> near{};
  for (const Unit& unit : state.units) {
    near[unit.side] |= lie_within(unit.box, objective.at, objective.radius) && unit.present() && !unit.routing();
  }
  if (near[0] == near[1]) return std::nullopt;
  return near[0] ? 0 : 1;
}

void take_objectives(Period& period) {
  for (std::size_t at = 0; at < period.scenario.objectives.size(); ++at) {
    const std::optional<Side> side = side_alone_at(period.state, period.scenario.objectives[at]);
    if (!side || period.state.holders[at] == side) continue;
    period.state.holders[at] = side;
    period.report("A15", event::Captured{static_cast<int>(at), *side});
  }
}

// The score: a unit counts once it is routing, has fled or is destroyed.
bool is_gone(Presence presence, bool routing) { return presence > Presence::Present || routing; }

int men_gone(const Troops& troops, bool gone) { return troops.full_men - (gone ? 0 : troops.men); }

// The score: you score for the objectives that you hold, and for every enemy unit that is gone.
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

Score battle_score(const Scenario& scenario, const State& state) {
  Score score{};
  for (const Side side : kSides) {
    const ArmyScore army = army_score(scenario, state, side);
    score[side] = army.objectives + army.units;
  }
  return score;
}

// A broken army: half its men, reinforcements included, are lost or running.
int breaking_point(const Tables& tables, int men) {
  return std::max(static_cast<int>((std::int64_t{men} * tables.victory.break_percent + 99) / 100), 1);
}

// The battle ends after the last period, or after any in which an army breaks.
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

// A broken army loses. If neither breaks, or both do, the higher score wins, and equal scores are a draw.
Result battle_result(const Scenario& scenario, const State& state) {
  if (state.phase != Phase::Over) return Result::Unfinished;
  if (state.broken[0] != state.broken[1]) return win_for(state.broken[0] ? 1 : 0);
  return result_of(battle_score(scenario, state));
}

}  // namespace vedette::aigles
