#include "ai/reason.hpp"

#include <algorithm>
#include <set>

#include "battle/task_json.hpp"
#include "core/json.hpp"

namespace vedette::ai {
namespace {

// clang-format off
constexpr auto kReasonCodes = std::to_array<std::string_view>({
    "open-to-us", "open-to-enemy", "guards", "exit", "cavalry", "flank", "poor-odds", "too-hurt", "good-odds",
    "weak-enemy", "enemy-holds", "odds-after-move", "fire-odds", "would-suffer", "draws-fire", "out-of-command",
    "left-out-of-command", "held-back", "driven-on", "charged", "in-column", "disorder", "in-range", "task", "tired",
    "clear-road", "owed", "judgement"});
// clang-format on
static_assert(kReasonCodes.size() == static_cast<std::size_t>(Because::Judgement) + 1);

}  // namespace

bool is_worth_holding(const battle::Objective& objective) {
  return objective.scores != battle::Scoring::Exit && (objective.points > 0 || objective.ends_battle);
}

Reasons ranked(const battle::Terms& terms, Reasons reasons) {
  if (std::ranges::count(reasons, 0, &Reason::action) == 0) reasons.emplace_back();
  std::ranges::stable_sort(reasons, {}, [&](const Reason& reason) {
    const int points = reason.objective == battle::kNone ? 0 : terms.objectives[reason.objective].points;
    return std::tuple(reason.code, !(reason.task && reason.task->is_main_effort), -points);
  });
  Reasons best;
  std::set<std::pair<int, int>> explained;
  for (const Reason& reason : reasons) {
    if (explained.emplace(reason.action, reason.piece).second) best.push_back(reason);
  }
  // Of advice for many pieces, the main effort says more than one unit's drill.
  std::ranges::stable_sort(best, {}, [](const Reason& reason) {
    return reason.task && reason.task->is_main_effort ? Because::Charged : reason.code;
  });
  return best;
}

Json reason_json(const battle::Terms& terms, const Reason& reason) {
  Json json{{"code", kReasonCodes[static_cast<std::size_t>(reason.code)]}, {"action", reason.action}};
  if (reason.piece != battle::kNone) json["piece"] = terms.pieces[reason.piece].id;
  if (reason.enemy != battle::kNone) json["enemy"] = terms.pieces[reason.enemy].id;
  if (reason.objective != battle::kNone) json["objective"] = terms.objectives[reason.objective].id;
  if (reason.number) json["number"] = *reason.number;
  if (reason.task) json["task"] = battle::task_json(terms, *reason.task);
  return json;
}

}  // namespace vedette::ai
