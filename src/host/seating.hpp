// The seats that a request for a game asks for, and the secrets that its maker gets for them.
#pragma once

#include "host/hosted_game.hpp"

namespace vedette::host {

// One of the match's computer players, or of `others`, in any letter case. Throws BadInput for any other name.
std::string player_named(std::string_view name, const Match& match, std::initializer_list<std::string_view> others);

// Reads `seats` or `players`, the clock and the other terms, and forms the match's teams. Returns the seats' numbers in
// the order in which they were asked for. Throws BadInput.
std::vector<SeatNumber> read_seats(Setup& setup, const Json& body, Match& match, const Limits& limits);

// Gives a secret to each person's seat that has none. Returns {sides, tokens, invitations, seats}, with the seats in
// that order, or if it is empty in their own.
Json issue_secrets(HostedGame& game, std::vector<SeatNumber> order);

}  // namespace vedette::host
