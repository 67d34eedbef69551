// A copy of a server's database, which may be in use.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "server/rescue.hpp"

namespace vedette::server {

struct Backup {
  std::filesystem::path file;
  std::int64_t games = 0;
  std::int64_t scenarios = 0;
  std::optional<Damage> damage;  // that was met in the database
  std::filesystem::path spared;  // the earlier backup, if this partial one was put beside it
};

// `destination` is a file, or a folder to put vedette.db in. The copy is of one instant, is checked and synced, and
// only then takes the place of any earlier backup. Of a damaged database it holds what can be read, and if that is not
// all it replaces nothing. Throws BadInput, having changed nothing.
Backup back_up(const GameList& games, const std::filesystem::path& data, const std::filesystem::path& destination);

}  // namespace vedette::server
