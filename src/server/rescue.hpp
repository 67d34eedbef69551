// Copying what can still be read of a damaged database.
#pragma once

#include <set>
#include <string>
#include <vector>

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

namespace vedette {
class GameList;
}

namespace vedette::server {

struct Damage {
  std::set<std::string> tables;     // that have lost rows, or may have
  std::vector<std::string> losses;  // a sentence for each game, scenario or run of the lab that is known to have

  bool lost_something() const { return !tables.empty(); }
};

// Whether the error can come of a page that is damaged, or that the disk cannot read.
bool may_be_damage(const SQLite::Exception& error);
// SQLite cannot tell that the last page of a long value has been overwritten, but the value shows it.
bool has_garbled_values(SQLite::Database& database);

// Fills the empty file `copy`. Throws BadInput if not even the list of tables can be read.
Damage rescue(const GameList& games, SQLite::Database& damaged, const std::string& copy);

}  // namespace vedette::server
