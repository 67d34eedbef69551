#include "ai/general/fixed_tasks.hpp"

#include <algorithm>

namespace vedette::ai {
namespace {

// A command that can lose less than this is asked for no more.
constexpr float kLastStamina = 0.08F;

bool is_under_attack(const Outline& outline, Side side, int objective) {
  return std::ranges::any_of(outline.commands, [&](const CommandOutline& other) {
    return other.side != side && other.arrives + other.turns_to[objective] < 1;
  });
}

// For a task with no last turn.
bool is_done_or_hopeless(const Outline& outline, const CommandOutline& command, const battle::Task& task) {
  using enum battle::TaskKind;
  if (task.kind == DrawOff) return false;
  if (command.stamina < kLastStamina) return true;
  // A reserve is there to be used.
  if (task.kind == Reserve && (command.is_engaged || 2 * outline.turns_left <= outline.turn)) return true;
  if (task.objective < 0) return false;
  const Viewer holder = outline.objectives[task.objective].holder;
  if (command.arrives + command.turns_to[task.objective] > static_cast<float>(outline.turns_left)) return true;
  const bool is_ours = holder == command.side;
  if (task.kind == Take) return is_ours;
  if (task.kind == Reserve) return is_ours && is_under_attack(outline, command.side, task.objective);
  return holder == enemy_of(command.side);
}

}  // namespace

std::optional<battle::Task> fixed_task(const battle::Terms& terms, const Outline& outline,
                                       const CommandOutline& command, const Brief& brief) {
  const auto given = std::ranges::find(brief.given, command.command, &battle::Task::command);
  if (given != brief.given.end()) return *given;
  // Of those that apply, the one that began last; and of those, the first in the file.
  const battle::PlannedTask* latest = nullptr;
  for (const battle::PlannedTask& planned : terms.plan) {
    if (planned.task.command != command.command || planned.from > outline.turn) continue;
    const bool is_over =
        planned.until > 0 ? outline.turn > planned.until : is_done_or_hopeless(outline, command, planned.task);
    if (!is_over && (latest == nullptr || planned.from > latest->from)) latest = &planned;
  }
  return latest != nullptr ? std::optional(latest->task) : std::nullopt;
}

}  // namespace vedette::ai
