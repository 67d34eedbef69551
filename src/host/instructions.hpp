// A seat's standing instructions, whose meaning is its game's.
#pragma once

#include <optional>
#include <string>

#include "host/hosted_game.hpp"

namespace vedette::host {

// As a seat keeps them. Throws BadInput for any that this side could not give in this game.
std::string read_instructions(const Json& body, const HostedGame& game, const Seat& seat);
Json instructions_of(const Seat& seat);
// The action that the seat's instructions call for now, if any.
std::optional<std::string> instructed_action(const HostedGame& game, const Seat& seat);

}  // namespace vedette::host
