#include "games/aigles/team.hpp"

#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

// The commander sends the orders of A13, through whichever officer.
int piece_in(const Scenario& scenario, const Command& command) {
  if (command.verb == Verb::Send || command.verb == Verb::Cancel) return kCommandersPiece;
  return command.officer != kNobody ? scenario.piece_of_officer(command.officer) : command.who;
}

// Leaves out the seal.
void append_commands(const Action& action, std::vector<Command>& commands) {
  commands.push_back(action.first);
  commands.insert(commands.end(), action.rest.begin(), action.rest.end());
  if (action.seals()) commands.pop_back();
}

Action action_of(const std::vector<Command>& commands) {
  return {commands.front(), {commands.begin() + 1, commands.end()}};
}

bool has_a_say(const Scenario& scenario, const State& state, int piece) {
  if (state.phase == Phase::Deploy) return may_deploy(scenario, piece);
  const bool is_unit = piece < state.unit_count();
  if (state.phase == Phase::Reaction) return is_unit && is_free(state, piece);
  return is_unit ? state.units[piece].present() : state.officers[piece - state.unit_count()].present;
}

// Whether it would replace a marker, or the orders, that the player has already given.
bool overrules_player(const State& state, Side side, const Command& command) {
  if (command.verb == Verb::Send || command.verb == Verb::Cancel) {
    return std::ranges::any_of(state.units, [&](const Unit& unit) {
      return unit.side == side && unit.message.officer != kNobody && unit.message.fresh;
    });
  }
  if (command.verb != Verb::Mark && command.verb != Verb::Clear) return false;
  const Unit& unit = state.units[command.who];
  return (state.phase == Phase::Reaction ? unit.reaction : unit.marker).kind != MarkerKind::None;
}

// The first that the rules refuse, as when it was planned for ground that a team-mate's unit was to leave.
std::size_t first_refused(const Scenario& scenario, State state, Side side, const std::vector<Command>& commands) {
  for (std::size_t at = 0; at < commands.size(); ++at) {
    if (command_fault(scenario, state, side, commands[at]) != Fault::None) return at;
    place(scenario, state, side, commands[at]);
  }
  const auto is_crowded = [&](const Command& command) { return crowding_fault(state, command) != Fault::None; };
  return std::ranges::find_if(commands, is_crowded) - commands.begin();
}

}  // namespace

std::vector<Share> Team::shares(const Scenario& scenario) {
  std::vector<Share> shares;
  shares.reserve(scenario.brigades.size() + scenario.terms.pieces.size());
  for (const Brigade& brigade : scenario.brigades) shares.push_back({brigade.id, brigade.side});
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    const battle::Piece& one = scenario.terms.pieces[piece];
    shares.push_back({one.id, one.side, {piece}});
    if (one.is_unit && scenario.units[piece].brigade != kNobody)
      shares[scenario.units[piece].brigade].pieces.push_back(piece);
  }
  return shares;
}

TeamDecision Team::decision(const Scenario& scenario, const State& state, Side side) {
  TeamDecision decision{true};
  if (state.phase == Phase::Markers) decision.pieces.push_back(kCommandersPiece);
  for (int piece = 0; piece < std::ssize(scenario.terms.pieces); ++piece) {
    if (scenario.terms.pieces[piece].side == side && has_a_say(scenario, state, piece))
      decision.pieces.push_back(piece);
  }
  return decision;
}

int Team::go(const State& state) {
  if (state.phase == Phase::Deploy) return 0;
  return 2 * state.turn + (state.phase == Phase::Markers ? 0 : 1);
}

Claim Team::claim(const Scenario& scenario, const State& /*state*/, const Action& action) {
  Claim claim{.seals = action.seals()};
  std::vector<Command> commands;
  append_commands(action, commands);
  for (const Command& command : commands) claim.pieces.push_back(piece_in(scenario, command));
  if (claim.seals && !commands.empty()) claim.unsealed = Game::write(scenario, action_of(commands));
  return claim;
}

std::vector<Action> Team::own_plan(const Scenario& scenario, const State& state, Side side, const Part& part,
                                   const std::vector<Action>& plan) {
  std::vector<Command> commands;
  for (const Action& action : plan) append_commands(action, commands);
  std::erase_if(commands, [&](const Command& command) {
    return !part.has(piece_in(scenario, command)) || (part.stands_in && overrules_player(state, side, command));
  });
  for (;;) {
    const std::size_t refused = first_refused(in_force(scenario, state), state, side, commands);
    if (refused == commands.size()) break;
    commands.erase(commands.begin() + static_cast<std::ptrdiff_t>(refused));
  }
  if (commands.empty() || plan.back().seals()) commands.emplace_back();
  return {action_of(commands)};
}

}  // namespace vedette::aigles
