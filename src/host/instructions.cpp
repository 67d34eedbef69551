#include "host/instructions.hpp"

#include "core/error.hpp"
#include "core/json.hpp"
#include "match/game_module.hpp"

namespace vedette::host {

std::string read_instructions(const Json& body, const HostedGame& game, const Seat& seat) {
  const GameModule& rules = game.match->game();
  if (!rules.instructions) throw BadInput(std::string(rules.without_instructions));
  if (game.own_dice) throw BadInput("the players roll the dice in this game, so each must answer for himself");
  const Json kept = instructions_of(bool_field(body, "merge", false) ? seat : Seat());
  const Json instructions = rules.instructions->change(*game.match, game.actor(seat).side, kept, body);
  return instructions == instructions_of({}) ? "" : to_text(instructions);
}

Json instructions_of(const Seat& seat) {
  Json kept = Json::parse(seat.instructions, nullptr, false);
  return kept.is_object() ? kept : Json{{"cavalry", "ask"}, {"units", Json::object()}};
}

std::optional<std::string> instructed_action(const HostedGame& game, const Seat& seat) {
  const std::optional<StandingInstructions>& rules = game.match->game().instructions;
  if (!rules || seat.instructions.empty() || seat.player != kHuman || !game.is_to_act(seat)) return std::nullopt;
  return rules->action(*game.match, seat.side.value(), instructions_of(seat));
}

}  // namespace vedette::host
