#include "server/query.hpp"
#include "server/sqlite_store.hpp"

namespace vedette::server {

std::map<std::string, std::string> SqliteStore::items(const std::string& kind) {
  const auto make = [&](Query& row) { return std::pair(row.text(0).substr(kind.size() + 1), row.text(1)); };
  // '0' is the character after the slash.
  const auto rows =
      read_rows(database_, make, "SELECT id, item FROM items WHERE id > ? AND id < ?", kind + '/', kind + '0');
  return {rows.begin(), rows.end()};
}

void SqliteStore::put_item(const std::string& kind, const std::string& id, const std::string& item) {
  if (item.empty()) {
    write_rows(database_, "DELETE FROM items WHERE id = ?", kind + '/' + id);
  } else {
    write_rows(database_, "REPLACE INTO items (id, item) VALUES (?, ?)", kind + '/' + id, item);
  }
}

}  // namespace vedette::server
