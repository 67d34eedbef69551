// A game as a file: its record, and under `saved` what a host needs to go on with it. docs/records.md has the format.
#pragma once

#include "host/hosted_game.hpp"

namespace vedette::host {

// For any saved thing. Throws Failure if its `version` is above `newest`.
void require_known_version(const Json& saved, int newest);

// It holds every seat's secrets, but no token and no chat.
Json saved_game_of(const HostedGame& game);

// From a saved game, or from the bare record of a finished one. Its seats have no tokens yet. Throws BadInput for a
// file that is damaged or newer, and Failure if it is interrupted.
std::shared_ptr<HostedGame> game_in_file(const GameList& games, const Limits& limits, Json record,
                                         const ai::Interrupt& interrupt);

}  // namespace vedette::host
