#include "host/instructions.hpp"

#include "core/error.hpp"
#include "core/json.hpp"
#include "match/game_module.hpp"

namespace vedette::server {

std::string read_instructions(const Json& body, const HostedGame& game, Side side) {
  const GameModule& rules = game.match->game();
  if (!rules.instructions) throw BadInput(std::string(rules.without_instructions));
  if (game.own_dice) throw BadInput("the players roll the dice in this game, so each must answer for himself");
  const Json kept = instructions_of(bool_field(body, "merge", false) ? game.seats[side] : Seat());
  const Json instructions = rules.instructions->change(*game.match, side, kept, body);
  return instructions == instructions_of({}) ? "" : to_text(instructions);
}

Json instructions_of(const Seat& seat) {
  Json kept = Json::parse(seat.instructions, nullptr, false);
  return kept.is_object() ? kept : Json{{"cavalry", "ask"}, {"units", Json::object()}};
}

std::optional<std::string> instructed_action(const HostedGame& game, Side side) {
  const Seat& seat = game.seats[side];
  const std::optional<StandingInstructions>& rules = game.match->game().instructions;
  if (!rules || seat.instructions.empty() || seat.player != kHuman || !game.match->to_act()[side]) return std::nullopt;
  return rules->action(*game.match, side, instructions_of(seat));
}

}  // namespace vedette::server
