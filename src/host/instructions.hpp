// A seat's standing instructions, whose meaning is its game's.
#pragma once

#include <optional>
#include <string>

#include "host/hosted_game.hpp"

namespace vedette::server {

// As a seat keeps them. Throws BadInput for any that this side could not give in this game.
std::string read_instructions(const Json& body, const HostedGame& game, Side side);
Json instructions_of(const Seat& seat);
// The action that the side's instructions call for now, if any.
std::optional<std::string> instructed_action(const HostedGame& game, Side side);

}  // namespace vedette::server
