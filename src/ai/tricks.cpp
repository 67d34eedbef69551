#include "ai/tricks.hpp"

#include <algorithm>

#include "battle/rules.hpp"

namespace vedette::ai {
namespace {

// Of those that the side lacks and the command can reach, the objective with the least `cost`; or none.
template <class Cost>
int cheapest_prize(const battle::Terms& terms, const Outline& outline, const CommandOutline& command, Cost cost) {
  int best = battle::kNone;
  for (int at = 0; at < std::ssize(outline.objectives); ++at) {
    const battle::Objective& objective = terms.objectives[at];
    const bool is_lacking = objective.scores == battle::Scoring::Exit ? battle::is_exit_for(objective, command.side)
                                                                      : outline.objectives[at].holder != command.side;
    if (!is_lacking || objective.points == 0 || command.turns_to[at] > static_cast<float>(outline.turns_left)) continue;
    if (best == battle::kNone || cost(at) < cost(best)) best = at;
  }
  return best;
}

float turns_for_enemy_to(const Outline& outline, Side side, int objective) {
  auto least = static_cast<float>(outline.turns_left);
  for (const CommandOutline& other : outline.commands) {
    if (other.side != side) least = std::min(least, other.arrives + other.turns_to[objective]);
  }
  return least;
}

}  // namespace

int chief_objective(const battle::Terms& terms, int turns) {
  int chief = battle::kNone;
  float most = 0;
  for (int at = 0; at < std::ssize(terms.objectives); ++at) {
    const float stake = stake_in(terms.objectives[at], 0, static_cast<float>(turns), {1, 1});
    if (stake <= most) continue;
    most = stake;
    chief = at;
  }
  return chief;
}

std::vector<battle::Task> tasks_of_trick(Trick trick, const battle::Terms& terms, const Outline& outline, Side side) {
  using enum battle::TaskKind;
  const int chief = chief_objective(terms, outline.turn + outline.turns_left - 1);
  std::vector<battle::Task> tasks;
  for (const CommandOutline& command : outline.commands) {
    if (command.side != side) continue;
    const auto way = [&](int at) { return command.turns_to[at]; };
    if (trick == Trick::SitStill) {
      tasks.push_back({command.command, Hold});
    } else if (trick == Trick::OneObjective) {
      tasks.push_back({command.command, chief >= 0 && outline.objectives[chief].holder == side ? Hold : Take, chief});
    } else if (trick == Trick::AllOut) {
      tasks.push_back({command.command, Take, cheapest_prize(terms, outline, command, way)});
    } else if (command.mounted > 0.5F) {
      const int prize = cheapest_prize(terms, outline, command,
                                       [&](int at) { return way(at) / 2 - turns_for_enemy_to(outline, side, at); });
      if (prize != battle::kNone) tasks.push_back({command.command, Take, prize});
    }
  }
  return tasks;
}

}  // namespace vedette::ai
