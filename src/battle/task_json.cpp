#include "battle/task_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle/read.hpp"
#include "battle/rules.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::battle {
namespace {

class TaskReader {
 public:
  TaskReader(const Terms& terms, const Progress& progress, Side side) : objectives_(ids_of(terms.objectives)) {
    for (int command = 0; command < std::ssize(terms.commands); ++command) {
      if (terms.commands[command].side != side || !knows_command(terms, progress, side, command)) continue;
      commands_.push_back(command);
      command_ids_.push_back(terms.commands[command].id);
    }
  }

  Task read(const Json& given) const {
    if (!given.is_object()) throw BadInput(R"(a task is an object, such as {"command": "guards", "task": "hold"})");
    Task task{.command = command_in(given),
              .kind = kind_in(given),
              .is_main_effort = bool_field(given, "main_effort", false)};
    const std::string name(kTaskNames[static_cast<std::size_t>(task.kind)]);
    if (has_field(given, "objective")) {
      if (task.kind == TaskKind::DrawOff) throw BadInput("a command that draws off has no \"objective\"");
      task.objective = objective_in(given);
    } else if (needs_objective(task.kind)) {
      throw BadInput(fmt::format("the task {} needs an \"objective\"", quote(name)));
    }
    return task;
  }

 private:
  // The enemy's commands, known or secret, get the same answer as a slip of the pen.
  int command_in(const Json& given) const {
    const std::string id = string_field(given, "command");
    if (const auto found = std::ranges::find(command_ids_, id); found != command_ids_.end()) {
      return commands_[found - command_ids_.begin()];
    }
    throw BadInput(fmt::format("this side has no command called {}{}", quote(id), did_you_mean(id, command_ids_)));
  }

  static TaskKind kind_in(const Json& given) {
    const std::string word = string_field(given, "task");
    if (const std::optional<int> kind = find_word(kTaskNames, word)) return static_cast<TaskKind>(*kind);
    throw BadInput(fmt::format("{} is no task: choose {}", quote(word), list_of_choices(kTaskNames)));
  }

  int objective_in(const Json& given) const {
    const std::string id = string_field(given, "objective");
    if (const auto found = std::ranges::find(objectives_, id); found != objectives_.end()) {
      return static_cast<int>(found - objectives_.begin());
    }
    throw BadInput(fmt::format("there is no objective called {}{}", quote(id), did_you_mean(id, objectives_)));
  }

  std::vector<int> commands_;
  std::vector<std::string_view> command_ids_;
  std::vector<std::string_view> objectives_;
};

}  // namespace

Json task_json(const Terms& terms, const Task& task) {
  return {{"command", terms.commands[task.command].id},
          {"task", kTaskNames[static_cast<std::size_t>(task.kind)]},
          {"objective", task.objective < 0 ? Json() : Json(terms.objectives[task.objective].id)},
          {"main_effort", task.is_main_effort}};
}

Json tasks_json(const Terms& terms, const std::vector<Task>& tasks) {
  Json list = Json::array();
  for (const Task& task : tasks) list.push_back(task_json(terms, task));
  return list;
}

std::vector<Task> read_tasks(const Terms& terms, const Progress& progress, Side side, const Json& list) {
  if (!list.is_array()) throw BadInput(R"("tasks" must be a list)");
  const TaskReader reader(terms, progress, side);
  std::vector<Task> tasks;
  for (const Json& given : list) {
    const Task task = reader.read(given);
    if (std::ranges::count(tasks, task.command, &Task::command) > 0) {
      throw BadInput(fmt::format("{} has two tasks: give it one", quote(terms.commands[task.command].id)));
    }
    tasks.push_back(task);
  }
  return tasks;
}

}  // namespace vedette::battle
