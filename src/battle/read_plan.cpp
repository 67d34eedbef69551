// The keys of a [[plan]].
#include <algorithm>
#include <set>

#include "battle/read.hpp"
#include "battle/task_json.hpp"

namespace vedette::battle {
namespace {

constexpr int kLatestPlannedTurn = 9999;
constexpr std::size_t kMaxPlanTables = 200;

// A command's next task ends the one before, so no two apply in one turn.
void put_in_sequence(std::vector<PlannedTask>& plan) {
  std::ranges::stable_sort(plan, {}, [](const PlannedTask& one) { return std::pair(one.task.command, one.from); });
  for (std::size_t next = 1; next < plan.size(); ++next) {
    PlannedTask& earlier = plan[next - 1];
    if (earlier.task.command != plan[next].task.command) continue;
    if (earlier.until == 0 || earlier.until >= plan[next].from) earlier.until = plan[next].from - 1;
  }
}

}  // namespace

// All of it but the command.
PlannedTask TermsReader::read_planned_task(TomlTable& table, int turns) const {
  PlannedTask planned{.task = {.kind = table["task"].choice<TaskKind>(kTaskNames),
                               .is_main_effort = table["main_effort"].boolean(false)},
                      .from = table["from"].integer(1, kLatestPlannedTurn, 1),
                      .until = table["until"].integer(1, kLatestPlannedTurn, 0)};
  // A game may last one turn more than it is due to.
  if (planned.from > turns + 1) table["from"].warn(Phrase("plan-too-late"));
  if (planned.until > 0 && planned.until < planned.from) {
    table["until"].error(Phrase("less-than", {{"key", "until"}, {"other", "from"}}));
  }
  const TomlValue objective = table["objective"];
  const bool has_task = table["task"].is(Node::Kind::String) && find_word(kTaskNames, table["task"].node()->string);
  if (objective && planned.task.kind == TaskKind::DrawOff) {
    objective.error(Phrase("plan-draws-off"));
  } else if (objective || (has_task && needs_objective(planned.task.kind))) {
    planned.task.objective = read_reference(objective, ids_of(terms_.objectives), "objective").value_or(kNone);
  }
  return planned;
}

int TermsReader::read_planned_command(const TomlValue& field) const {
  const auto is_named = [&](const Piece& piece) {
    return field.is(Node::Kind::String) && piece.id == field.node()->string && piece.command != kNone &&
           terms_.commands[piece.command].id != piece.id;
  };
  const auto member = std::ranges::find_if(terms_.pieces, is_named);
  if (member == terms_.pieces.end()) return read_command_id(field);
  field.error(Phrase("plan-for-unit", {{"id", member->id}, {"command", terms_.commands[member->command].id}}));
  return kNone;
}

void TermsReader::read_plan(int turns) {
  std::set<std::pair<int, int>> beginnings;
  for (const TomlValue& field : root_["plan"].items(kMaxPlanTables)) {
    TomlTable table = field.table();
    PlannedTask planned = read_planned_task(table, turns);
    const std::vector<TomlValue> commands = one_or_many(table["command"], terms_.commands.size());
    if (commands.empty()) table["command"].reject(Phrase("wanted.commands"));
    Viewer side;
    for (const TomlValue& item : commands) {
      planned.task.command = read_planned_command(item);
      if (planned.task.command == kNone) continue;
      const Command& command = terms_.commands[planned.task.command];
      if (!side) side = command.side;
      if (side != command.side) {
        item.error(Phrase("other-side", {{"id", command.id}}));
      } else if (!beginnings.emplace(planned.task.command, planned.from).second) {
        item.error(Phrase("plan-twice", {{"id", command.id}, {"turn", planned.from}}));
      } else {
        terms_.plan.push_back(planned);
      }
    }
  }
  put_in_sequence(terms_.plan);
}

}  // namespace vedette::battle
