#include "games/aigles/ai/lieutenant.hpp"

#include "games/aigles/ai/script.hpp"

namespace vedette::ai::aigles {
namespace {

// From the front rank back, so that each unit knows where those ahead of it will be. Cavalry takes what room is left.
void place_markers(Field& field, const Interrupt& interrupt) {
  declare_charges(field, interrupt);
  for (const Index index : field.own) {
    const Arm arm = field.unit(index).troops.arm;
    if (field.is_undecided(index) && !is_cavalry(arm) && !interrupt.due())
      (is_artillery(arm) ? handle_guns : handle_infantry)(field, index);
  }
  for (const Index index : field.own) {
    if (field.is_undecided(index) && is_cavalry(field.unit(index).troops.arm) && !interrupt.due())
      handle_cavalry(field, index);
  }
}

}  // namespace

void Lieutenant::command(const Scenario& scenario, const State& state, Side side, const Style& style,
                         std::vector<Command>& commands, const Interrupt& interrupt) {
  commands.clear();
  Field field(scenario, state, side, style, readings_);
  share_out_tasks(field);
  const bool reacting = state.phase == Phase::Reaction;
  if (!reacting) place_markers(field, interrupt);
  for (const Index index : field.own) {
    if (!is_free(state, index)) continue;
    if (reacting && !interrupt.due()) choose_reaction(field, index);
    // Asked for a hint, it may find markers already placed.
    const Unit& unit = state.units[index];
    if (field[index].marker.kind != MarkerKind::None) {
      commands.push_back(mark(index, field[index].marker));
    } else if (!reacting && unit.marker.kind != MarkerKind::None) {
      commands.push_back(mark(index, {.kind = MarkerKind::Hold}));
    }
  }
  if (!reacting) use_officers(field, commands);
  commands.emplace_back();
}

}  // namespace vedette::ai::aigles
