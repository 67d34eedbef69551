#include "games/aigles/ai/lieutenant.hpp"

#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// From the front rank back, so that each unit knows where those ahead of it will be. Cavalry takes what room is left.
void place_markers(SidePlan& plan, const ai::Interrupt& interrupt) {
  for (const Index index : plan.own) {
    if (!plan.is_undecided(index) || interrupt.due()) continue;
    if (plan[index].task.leaves) make_for_exit(plan, index);
    if (plan[index].task.kind != battle::TaskKind::DrawOff) continue;
    if (!(is_infantry(plan.unit(index)) && guard_against_cavalry(plan, index)) && !withdraw(plan, index))
      plan.give(index, {.kind = MarkerKind::Hold});
  }
  declare_charges(plan, interrupt);
  if (!plan.terrain.bridges().empty() && !interrupt.due()) cross_bridges(plan);
  for (const Index index : plan.own) {
    const Arm arm = plan.unit(index).troops.arm;
    if (plan.is_undecided(index) && !is_cavalry(arm) && !interrupt.due())
      (is_artillery(arm) ? handle_guns : handle_infantry)(plan, index);
  }
  for (const Index index : plan.own) {
    if (plan.is_undecided(index) && is_cavalry(plan.unit(index).troops.arm) && !interrupt.due())
      handle_cavalry(plan, index);
  }
}

}  // namespace

void Lieutenant::command(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                         const Style& style, std::vector<Command>& commands, const ai::Interrupt& interrupt) {
  commands.clear();
  // A19.3: the deployment that is offered will do.
  if (state.phase == Phase::Deploy) return commands.push_back({});
  SidePlan plan(in_force(scenario, state), state, side, style, directive, notes_);
  const bool reacting = state.phase == Phase::Reaction;
  if (!reacting) {
    share_out_tasks(plan);
    place_markers(plan, interrupt);
  }
  for (const Index index : plan.own) {
    if (!is_free(state, index) || !plan[index].is_ours) continue;
    if (reacting && !interrupt.due()) choose_reaction(plan, index);
    // Asked for a hint, it may find markers already placed.
    const Unit& unit = state.units[index];
    if (plan[index].marker.kind != MarkerKind::None) {
      commands.push_back(mark(index, plan[index].marker));
    } else if (!reacting && unit.marker.kind != MarkerKind::None) {
      commands.push_back(mark(index, {.kind = MarkerKind::Hold}));
    }
  }
  if (!reacting) use_officers(plan, commands);
  commands.emplace_back();
}

Directive directive_at_a_glance(const Scenario& scenario, const State& state, Side side, const ai::Brief& brief) {
  const bool asks = state.phase == Phase::Markers && !brief.only_given;
  return directive_for(scenario, state, side, brief, asks ? std::optional(ai::Forethought::Glance) : std::nullopt);
}

}  // namespace vedette::aigles
