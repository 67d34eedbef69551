// The games of this program.
#pragma once

#include "match/game_list.hpp"

namespace vedette {

// For a program's top alone, which hands it to the rooms below.
const GameList& built_in_games();

}  // namespace vedette
