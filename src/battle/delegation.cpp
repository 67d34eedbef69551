#include "battle/delegation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle/task_json.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace vedette::battle {
namespace {

// The numbers of the side's own items that the request lists under `key`.
template <class Item>
std::vector<int> own_items(const std::vector<Item>& items, Side side, const Json& request, const char* key) {
  std::vector<int> numbers;
  if (!has_field(request, key)) return numbers;
  const Json& ids = array_field(request, key);
  for (const Json& id : ids) {
    if (!id.is_string()) throw BadInput(fmt::format(R"("{}" must be a list of ids)", key));
    const auto& wanted = id.get_ref<const std::string&>();
    const auto found = std::ranges::find(items, wanted, &Item::id);
    if (found == items.end() || found->side != side) {
      throw BadInput(fmt::format(R"("{}" names {}, which this side does not have)", key, quote(wanted)));
    }
    const auto number = static_cast<int>(found - items.begin());
    if (std::ranges::count(numbers, number) > 0)
      throw BadInput(fmt::format(R"("{}" names {} twice)", key, quote(wanted)));
    numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

bool Delegation::has_command(int command) const { return std::ranges::count(tasks, command, &Task::command) > 0; }

bool Delegation::has_piece(const Terms& terms, int piece) const {
  return has_command(terms.pieces[piece].command) && std::ranges::count(kept, piece) == 0;
}

Json delegation_json(const Terms& terms, const Delegation& delegation) {
  Json kept = Json::array();
  for (const int piece : delegation.kept) kept.push_back(terms.pieces[piece].id);
  return {{"tasks", tasks_json(terms, delegation.tasks)}, {"kept", kept}};
}

Delegation changed_delegation(const Terms& terms, const Progress& progress, Side side, Delegation delegation,
                              const Json& request) {
  const auto take_back = [&](int command) {
    std::erase_if(delegation.tasks, [&](const Task& task) { return task.command == command; });
  };
  std::ranges::for_each(own_items(terms.commands, side, request, "take_back"), take_back);
  if (has_field(request, "tasks")) {
    for (const Task& task : read_tasks(terms, progress, side, request.at("tasks"))) {
      take_back(task.command);
      delegation.tasks.push_back(task);
    }
  }
  for (const int piece : own_items(terms.pieces, side, request, "released")) std::erase(delegation.kept, piece);
  for (const int piece : own_items(terms.pieces, side, request, "kept")) {
    if (!terms.pieces[piece].is_unit) throw BadInput(fmt::format("{} is no unit", quote(terms.pieces[piece].id)));
    if (delegation.has_piece(terms, piece)) delegation.kept.push_back(piece);
  }
  std::erase_if(delegation.kept, [&](int piece) { return !delegation.has_command(terms.pieces[piece].command); });
  std::ranges::sort(delegation.tasks, {}, &Task::command);
  std::ranges::sort(delegation.kept);
  return delegation;
}

}  // namespace vedette::battle
