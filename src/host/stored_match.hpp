// From a game's rows back to its match.
#pragma once

#include <memory>

#include "host/store.hpp"
#include "match/match.hpp"

namespace vedette::server {

// Throws Failure if the game is damaged, or the replay is interrupted.
std::unique_ptr<Match> replay_stored(const StoredGame& stored, const ai::Interrupt& interrupt);

}  // namespace vedette::server
