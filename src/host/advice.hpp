// What a seat keeps of the computer's help: the commands that its player has delegated, and its temper.
#pragma once

#include <optional>
#include <string>

#include "host/hosted_game.hpp"
#include "match/temper.hpp"

namespace vedette::host {

// {tasks, kept}
Json delegation_of(const Seat& seat);
// As a seat keeps it, once the request has changed it. Throws BadInput for one that this side could not make.
std::string read_delegation(const Json& request, const HostedGame& game, const Seat& seat);

// That of the computer in this seat, and of the hints that its player gets.
std::uint64_t temper_of(const HostedGame& game, const Seat& seat);

// Whether a computer player with a plan has played it, here or in the game that it came from.
bool has_had_a_plan(const Seat& seat);

}  // namespace vedette::host
