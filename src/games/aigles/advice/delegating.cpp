// What the computer may do for the commands that a player has handed to it. It never seals.
#include "games/aigles/advice/advice.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

// An officer goes where the computer sends him only if all that he commands is in its hands.
bool has_officer(const Scenario& scenario, const State& state, const battle::Delegation& delegation, Index officer) {
  for (Index unit = 0; unit < state.unit_count(); ++unit) {
    const bool is_his = state.units[unit].present() && state.units[unit].side == scenario.officers[officer].side &&
                        may_command(scenario, officer, unit);
    if (is_his && !delegation.has_command(scenario.units[unit].command)) return false;
  }
  return true;
}

// An order that is on its way may be the player's, and so stands.
bool may_send(const Scenario& scenario, const State& state, const battle::Delegation& delegation, const Command& send) {
  if (!send.to_brigade) {
    return delegation.has_piece(scenario.terms, send.who) && state.units[send.who].message.officer == kNobody;
  }
  const auto is_awaiting = [&](int unit) { return state.units[unit].message.officer != kNobody; };
  return delegation.has_command(send.who) && std::ranges::none_of(scenario.terms.commands[send.who].units, is_awaiting);
}

bool is_delegated(const Scenario& scenario, const State& state, const battle::Delegation& delegation,
                  const Command& command) {
  switch (command.verb) {
    case Verb::Mark: return delegation.has_piece(scenario.terms, command.who);
    case Verb::Send: return may_send(scenario, state, delegation, command);
    case Verb::Ride:
    case Verb::Join: return has_officer(scenario, state, delegation, command.officer);
    default: return false;
  }
}

}  // namespace

// He plans afresh, whatever markers those units have.
State Advice::shown_to_colonel(const Scenario& scenario, State state, const battle::Delegation& delegation) {
  for (Index unit = 0; unit < state.unit_count(); ++unit) {
    if (state.phase == Phase::Markers && is_free(state, unit) && delegation.has_piece(scenario.terms, unit)) {
      state.units[unit].marker = {};
    }
  }
  return state;
}

// One action for each command. Every unit gets a marker, so that the player sees that it has been thought of.
std::vector<Action> Advice::delegated(const Scenario& scenario, State state, Side side,
                                      const battle::Delegation& delegation, const std::vector<Action>& plan) {
  const Scenario& now = in_force(scenario, state);
  std::vector<Action> actions;
  std::vector<bool> is_marked(state.units.size());
  const auto take = [&](Command command) {
    // A long move would be laid again, and then pass for the player's own.
    if (command.marker.kind != MarkerKind::Leave) command.marker.onward = false;
    if (!is_delegated(now, state, delegation, command) || command_fault(now, state, side, command) != Fault::None)
      return;
    place(now, state, side, command);
    if (command.verb == Verb::Mark) is_marked[command.who] = true;
    actions.push_back({command});
  };
  for (const Action& action : plan) {
    take(action.first);
    std::ranges::for_each(action.rest, take);
  }
  for (Index unit = 0; unit < state.unit_count(); ++unit) {
    if (is_marked[unit] || !is_free(state, unit) || state.units[unit].side != side) continue;
    take(mark(unit, state.phase == Phase::Reaction ? default_reaction(now, state, unit) : Marker{MarkerKind::Hold}));
  }
  return actions;
}

}  // namespace vedette::aigles
