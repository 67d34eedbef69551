// Making good a game's own row, when a rescued database has all its other rows.
#pragma once

#include <string>

namespace SQLite {
class Database;
}

namespace vedette {
class GameList;
}

namespace vedette::server {

// False, having changed nothing, if its record or its seats are not whole.
bool rebuild_game(const GameList& games, SQLite::Database& database, const std::string& id);

}  // namespace vedette::server
