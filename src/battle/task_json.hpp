// Tasks as the API and the line protocol give them: {command, task, objective, main_effort}, by ids.
#pragma once

#include "battle/progress.hpp"
#include "core/json_fwd.hpp"

namespace vedette::battle {

inline bool needs_objective(TaskKind kind) { return kind == TaskKind::Take || kind == TaskKind::Screen; }

Json task_json(const Terms& terms, const Task& task);
Json tasks_json(const Terms& terms, const std::vector<Task>& tasks);

// Throws BadInput for any that this side could not give.
std::vector<Task> read_tasks(const Terms& terms, const Progress& progress, Side side, const Json& list);

}  // namespace vedette::battle
