#include "games/aigles/ai/directive.hpp"

#include "games/aigles/ai/outline.hpp"

namespace vedette::aigles {

Directive directive_of(const Scenario& scenario, const State& state, std::span<const battle::Task> tasks,
                       const ai::Brief& brief) {
  Directive directive{std::vector<CommandTask>(scenario.terms.commands.size(), {.is_ours = !brief.only_given}),
                      GroundMap::of(in_force(scenario, state))};
  for (const battle::Task& task : tasks) directive.by_command[task.command] = {task, false, !brief.only_given};
  for (const battle::Task& task : brief.given) directive.by_command[task.command] = {task, true, true};
  return directive;
}

Directive directive_for(const Scenario& scenario, const State& state, Side side, const ai::Brief& brief,
                        std::optional<ai::Forethought> forethought) {
  if (!forethought) return directive_of(scenario, state, {}, brief);
  const ai::Outline outline = outline_of(scenario, state, side, *GroundMap::of(in_force(scenario, state)));
  return directive_of(scenario, state,
                      ai::make_plan(scenario.terms, state.progress, outline, side, brief, *forethought).tasks, brief);
}

bool is_at_disposal(const Scenario& scenario, const Directive& directive, Index officer) {
  const OfficerSpec& spec = scenario.officers[officer];
  // A brigade's place among the brigades is also its place among the commands.
  if (!spec.brigades.empty())
    return std::ranges::all_of(spec.brigades, [&](Index brigade) { return directive.by_command[brigade].is_ours; });
  return std::ranges::all_of(scenario.units, [&](const UnitSpec& unit) {
    return unit.side != spec.side || directive.by_command[unit.command].is_ours;
  });
}

}  // namespace vedette::aigles
