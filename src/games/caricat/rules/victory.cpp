// C14: victory.
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

void hand_over(Play& play, int objective, Side side) {
  if (play.state.holders[objective] == side) return;
  play.state.holders[objective] = side;
  play.report(event::ObjectiveTaken{objective, side});
}

}  // namespace

// C14.1
void claim_objectives(Play& play) {
  for (int objective = 0; objective < std::ssize(play.state.holders); ++objective) {
    const UnitId unit = play.unit_at(play.scenario.objectives[objective].hex);
    if (unit != kNobody) hand_over(play, objective, play.side_of(unit));
  }
}

// C14.3
void end_if_annihilated(Play& play) {
  const auto units_left = [&](Side side) {
    return std::ssize(play.scenario.sides[side].units) - play.state.units_lost[side];
  };
  const auto annihilated = [&](Side side) { return play.state.units_lost[side] > 0 && units_left(side) == 0; };
  if (!annihilated(0) && !annihilated(1)) return;
  for (const Side side : kSides) {
    if (units_left(side) == 0) continue;
    for (int objective = 0; objective < std::ssize(play.state.holders); ++objective) hand_over(play, objective, side);
  }
  end_activation(play);
  play.state.pending = {};
  play.state.step = Step::Over;
  play.report(event::End{true});
}

// C14.2
Score objective_points(const Scenario& scenario, const State& state) {
  Score points{};
  for (std::size_t objective = 0; objective < state.holders.size(); ++objective) {
    if (state.holders[objective] != kNeither) points[state.holders[objective]] += scenario.objectives[objective].points;
  }
  return points;
}

// C14.2
Score elimination_points(const Scenario& scenario, const State& state) {
  Score points{};
  for (std::size_t unit = 0; unit < state.units.size(); ++unit) {
    if (state.units[unit].hits == kEliminated)
      points[enemy_of(scenario.units[unit].side)] += scenario.units[unit].points;
  }
  return points;
}

}  // namespace vedette::caricat
