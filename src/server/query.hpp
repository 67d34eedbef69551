// An SQL statement with its values bound.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/database.hpp"

namespace vedette::server {

class Query : public SQLite::Statement {
 public:
  template <class... Values>
  Query(SQLite::Database& database, const char* sql, const Values&... values) : Statement(database, sql) {
    int index = 0;
    (put(++index, values), ...);
  }
  std::string text(int column) { return getColumn(column).getString(); }
  std::int64_t number(int column) { return getColumn(column).getInt64(); }

 private:
  void put(int index, const std::string& value) { bind(index, value); }
  void put(int index, const std::optional<std::string>& value) { value ? bind(index, *value) : bind(index); }
  void put(int index, std::integral auto value) { bind(index, static_cast<std::int64_t>(value)); }
};

inline std::string first_text(Query& row) { return row.text(0); }
inline std::int64_t first_number(Query& row) { return row.number(0); }

// What `make` makes of each row.
auto read_rows(Database& database, auto make, const char* sql, const auto&... values) {
  std::vector<std::invoke_result_t<decltype(make), Query&>> rows;
  database.read([&] {
    for (Query row(database.connection(), sql, values...); row.executeStep();) rows.push_back(make(row));
  });
  return rows;
}

// The same of the first, if there is one.
auto read_row(Database& database, auto make, const char* sql, const auto&... values) {
  std::optional<std::invoke_result_t<decltype(make), Query&>> first;
  database.read([&] {
    if (Query row(database.connection(), sql, values...); row.executeStep()) first = make(row);
  });
  return first;
}

// Returns whether it changed any.
bool write_rows(Database& database, const char* sql, const auto&... values) {
  int count = 0;
  database.write([&] { count = Query(database.connection(), sql, values...).exec(); });
  return count > 0;
}

}  // namespace vedette::server
