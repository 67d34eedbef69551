#include "games/caricat/ai/stakes.hpp"

#include "games/caricat/ai/estimate.hpp"

namespace vedette::caricat {
namespace {

constexpr float kWorthOfEnding = 8;
constexpr float kUnitsAtAnExit = 4;

int turns_left(const Position& at) { return at.state.last_turn - at.state.turn + 1; }

// What the side would lose if its objectives passed to the enemy.
int points_at_risk(const Position& at, Side side) {
  return 2 * (projected_points(at)[side] - at.state.progress.earned[side]);
}

}  // namespace

float holding_worth(const Position& at, std::size_t objective) {
  const battle::Objective& terms = at.scenario.terms.objectives[objective];
  const int times = terms.scores == battle::Scoring::End    ? 1
                    : terms.scores == battle::Scoring::Turn ? turns_left(at)
                                                            : 0;
  // Taking one that counts for both sides also takes its points from the enemy.
  return static_cast<float>(terms.points * times) * (terms.only_for ? 0.5F : 1) +
         (terms.ends_battle ? kWorthOfEnding : 0);
}

float stake_in(const Position& at, std::size_t objective) {
  const battle::Objective& terms = at.scenario.terms.objectives[objective];
  return holding_worth(at, objective) +
         (terms.scores == battle::Scoring::Exit ? kUnitsAtAnExit * static_cast<float>(terms.points) : 0);
}

float standing_worth(const Position& at, std::size_t objective, Side side) {
  const battle::Objective& terms = at.scenario.terms.objectives[objective];
  if (terms.scores == battle::Scoring::Exit) return static_cast<float>(terms.points) + holding_worth(at, objective);
  if (!terms.ends_battle || !battle::is_taken(terms, side, terms.only_for)) return holding_worth(at, objective);
  // Nobody wants to end a battle that he is losing.
  Score score = objective_points(at.scenario, at.state);
  if (const Side holder = at.state.holders[objective]; holder != side) {
    score[side] += battle::points_at_end(terms, side);
    if (holder != kNeither) score[holder] -= battle::points_at_end(terms, holder);
  }
  const Score won = elimination_points(at.scenario, at.state);
  const bool would_lose = score[side] + won[side] < score[enemy_of(side)] + won[enemy_of(side)];
  return would_lose && turns_left(at) > 2 ? 0 : holding_worth(at, objective);
}

Score projected_points(const Position& at) {
  Score points = objective_points(at.scenario, at.state);
  if (!at.scenario.terms.changes_play) return points;
  for (std::size_t objective = 0; objective < at.state.holders.size(); ++objective) {
    const battle::Objective& terms = at.scenario.terms.objectives[objective];
    const Side holder = at.state.holders[objective];
    if (terms.scores != battle::Scoring::Turn || holder == kNeither || terms.only_for == enemy_of(holder)) continue;
    points[holder] += terms.points * turns_left(at);
  }
  return points;
}

bool should_leave(const Position& at, UnitId unit) {
  if (!at.scenario.terms.changes_play || why_not_leave(at, unit) != Why::None) return false;
  const Side side = at.side_of(unit);
  const int objective = exit_objective_at(at.scenario, side, at.hex_of(unit));
  const bool is_in_danger = at.hits(unit) >= kBroken && enemy_distance(at, side, at.hex_of(unit)) <= 2;
  const int gain = (objective == battle::kNone ? 0 : at.scenario.objectives[objective].points) +
                   (is_in_danger ? at.spec(unit).points : 0);
  // C16.5: the last one to go gives up the field.
  const bool is_last = std::ranges::none_of(at.scenario.sides[side].units,
                                            [&](UnitId other) { return other != unit && is_fighting(at, other); });
  return gain > (is_last ? points_at_risk(at, side) : 0);
}

}  // namespace vedette::caricat
