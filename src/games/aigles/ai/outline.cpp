#include "games/aigles/ai/outline.hpp"

#include "games/aigles/ai/side_plan.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {
namespace {

float periods_of_march(const Scenario& scenario, const Box& from, const Objective& to, Troops troops) {
  troops = formed_as(troops, is_artillery(troops.arm) ? Formation::Limbered : Formation::Column);
  const Length way = std::max(route_to(scenario.terrain, from, to.at).length - to.radius, 0);
  return static_cast<float>(way) / static_cast<float>(std::max(reach(scenario.tables, troops, MarkerKind::Advance), 1));
}

ai::CommandOutline outline_of_command(const Scenario& scenario, const State& state, int index) {
  const battle::Command& terms = scenario.terms.commands[index];
  ai::CommandOutline command{.command = index, .side = terms.side};
  command.turns_to.resize(scenario.objectives.size());
  for (const int at : terms.units) {
    const Unit& unit = state.units[at];
    if ((!unit.present() && unit.presence != Presence::Awaited) || unit.draws_off) continue;
    const auto men = static_cast<float>(unit.troops.men);
    command.strength += men;
    command.worth += static_cast<float>(scenario.units[at].points);
    command.mounted += is_cavalry(unit.troops.arm) ? men : 0;
    command.guns += is_artillery(unit.troops.arm) ? men : 0;
    command.arrives = unit.present() ? 0 : static_cast<float>(std::max(scenario.units[at].arrives - state.turn, 2));
    command.is_engaged |= unit.in_melee();
    ++command.units;
    for (std::size_t to = 0; to < scenario.objectives.size(); ++to)
      command.turns_to[to] += men * periods_of_march(scenario, unit.box, scenario.objectives[to], unit.troops);
  }
  if (command.units == 0) return command;
  for (float& turns : command.turns_to) turns /= command.strength;
  command.mounted /= command.strength;
  command.guns /= command.strength;
  if (terms.spent_at > 0)
    command.stamina = static_cast<float>(terms.spent_at - TableSituation(scenario, state).wear(index).percent()) / 100;
  return command;
}

}  // namespace

ai::Outline outline_of(const Scenario& scenario, const State& state, Side side) {
  ai::Outline outline{
      .score = battle_score(scenario, state), .turn = state.turn, .turns_left = scenario.turns - state.turn + 1};
  for (int index = 0; index < std::ssize(scenario.terms.commands); ++index) {
    if (!battle::knows_command(scenario.terms, state.progress, side, index)) continue;
    ai::CommandOutline command = outline_of_command(scenario, state, index);
    if (command.units > 0) outline.commands.push_back(std::move(command));
  }
  for (std::size_t at = 0; at < scenario.objectives.size(); ++at) {
    ai::ObjectiveOutline& objective = outline.objectives.emplace_back();
    objective.holder = state.holders[at];
    for (const Objective& to : scenario.objectives)
      objective.turns_to.push_back(periods_of_march(scenario, {scenario.objectives[at].at}, to, {}));
  }
  return outline;
}

}  // namespace vedette::aigles

template <>
std::vector<vedette::battle::Task> vedette::ai::plan_of_battle(const Situation<aigles::Game>& now) {
  return make_plan(now.scenario.terms, now.state.progress, aigles::outline_of(now.scenario, now.state, now.side),
                   now.side, now.brief)
      .tasks;
}
