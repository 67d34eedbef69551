#include "server/query.hpp"
#include "server/sqlite_store.hpp"

namespace vedette::server {
namespace {

host::Message message_in(Query& row) {
  return {row.number(0),
          static_cast<SeatNumber>(row.number(1)),
          row.text(2),
          row.number(3),
          row.number(4) != 0,
          row.isColumnNull(5) ? std::nullopt : std::optional(row.text(5)),
          side_numbered(row.number(6)),
          row.number(7) != 0,
          {row.number(8), row.number(9)}};
}

constexpr const char* kSelect =
    "SELECT number, side, text, time, spectators, request, only_for, is_drawing, for_first, for_second ";

// As ChatReader has it. ?1 is the game, ?2 his last number, and ?3 to ?5 are his three fields.
constexpr const char* kUnread =
    "FROM messages WHERE game = ?1 AND number > ?2 AND text != '' "
    "AND number - iif(?4, 0, for_first) - iif(?5, 0, for_second) > ?2 "
    "AND CASE WHEN ?3 THEN spectators WHEN only_for = 0 THEN ?4 WHEN only_for = 1 THEN ?5 ELSE 1 END ";

}  // namespace

void SqliteStore::add_message(const std::string& game, const host::Message& message, std::int64_t game_bytes) {
  database_.write([&] {
    Query(database_.connection(),
          "INSERT INTO messages (game, number, side, text, time, spectators, request, only_for, is_drawing, for_first, "
          "for_second) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          game, message.number, message.seat, message.text, message.time, message.spectators, message.request_id,
          number_of(message.to), message.is_drawing, message.private_so_far.first, message.private_so_far.second)
        .exec();
    Query(database_.connection(), "UPDATE games SET bytes = ? WHERE id = ?", game_bytes, game).exec();
  });
}

std::optional<host::Message> SqliteStore::find_message(const std::string& game, SeatNumber seat,
                                                       const std::string& request) {
  const std::string sql = std::string(kSelect) + "FROM messages WHERE game = ? AND side = ? AND request = ?";
  return read_row(database_, message_in, sql.c_str(), game, seat, request);
}

std::vector<host::Message> SqliteStore::messages(const std::string& game, std::int64_t since,
                                                 const host::ChatReader& reader, std::size_t most) {
  const std::string sql = std::string(kSelect) + kUnread + "ORDER BY number LIMIT ?6";
  return read_rows(database_, message_in, sql.c_str(), game, since, reader.is_spectator, reader.is_of_first,
                   reader.is_of_second, most);
}

std::int64_t SqliteStore::count_sent(const std::string& game, SeatNumber seat, std::int64_t from, std::int64_t to) {
  return read_row(database_, first_number,
                  "SELECT count(*) FROM messages WHERE game = ? AND side = ? AND time BETWEEN ? AND ?", game, seat,
                  from, to)
      .value();
}

std::int64_t SqliteStore::count_unread(const std::string& game, SeatNumber seat, std::int64_t since,
                                       const host::ChatReader& reader) {
  const std::string sql = std::string("SELECT count(*) ") + kUnread + "AND side != ?6 AND NOT is_drawing";
  return read_row(database_, first_number, sql.c_str(), game, since, reader.is_spectator, reader.is_of_first,
                  reader.is_of_second, seat)
      .value();
}

void SqliteStore::erase_messages(const std::string& game, std::optional<SeatNumber> seat) {
  constexpr const char* kPart =
      "UPDATE messages SET text = '' WHERE rowid IN "
      "(SELECT rowid FROM messages WHERE game = ? AND (side = ? OR ?) AND text != '' LIMIT 200)";
  for (bool more = true; more;) more = write_rows(database_, kPart, game, seat.value_or(0), !seat);
}

}  // namespace vedette::server
