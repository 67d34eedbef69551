#include "server/query.hpp"
#include "server/sqlite_store.hpp"

namespace vedette::server {
namespace {

host::Message message_in(Query& row) {
  return {row.number(0),      static_cast<host::SeatNumber>(row.number(1)),
          row.text(2),        row.number(3),
          row.number(4) != 0, row.isColumnNull(5) ? std::nullopt : std::optional(row.text(5))};
}

}  // namespace

void SqliteStore::add_message(const std::string& game, const host::Message& message, std::int64_t game_bytes) {
  database_.write([&] {
    Query(database_.connection(),
          "INSERT INTO messages (game, number, side, text, time, spectators, request) VALUES (?, ?, ?, ?, ?, ?, ?)",
          game, message.number, message.seat, message.text, message.time, message.spectators, message.request_id)
        .exec();
    Query(database_.connection(), "UPDATE games SET bytes = ? WHERE id = ?", game_bytes, game).exec();
  });
}

std::optional<host::Message> SqliteStore::find_message(const std::string& game, host::SeatNumber seat,
                                                       const std::string& request) {
  return read_row(
      database_, message_in,
      "SELECT number, side, text, time, spectators, request FROM messages WHERE game = ? AND side = ? AND request = ?",
      game, seat, request);
}

std::vector<host::Message> SqliteStore::messages(const std::string& game, std::int64_t since, bool only_for_spectators,
                                                 std::size_t most) {
  return read_rows(database_, message_in,
                   "SELECT number, side, text, time, spectators, request FROM messages "
                   "WHERE game = ? AND number > ? AND text != '' AND (spectators OR ?) ORDER BY number LIMIT ?",
                   game, since, !only_for_spectators, most);
}

std::int64_t SqliteStore::count_sent(const std::string& game, host::SeatNumber seat, std::int64_t from,
                                     std::int64_t to) {
  return read_row(database_, first_number,
                  "SELECT count(*) FROM messages WHERE game = ? AND side = ? AND time BETWEEN ? AND ?", game, seat,
                  from, to)
      .value();
}

std::int64_t SqliteStore::count_unread(const std::string& game, host::SeatNumber seat, std::int64_t since) {
  return read_row(database_, first_number,
                  "SELECT count(*) FROM messages WHERE game = ? AND number > ? AND side != ? AND text != ''", game,
                  since, seat)
      .value();
}

void SqliteStore::erase_messages(const std::string& game, std::optional<host::SeatNumber> seat) {
  constexpr const char* kPart =
      "UPDATE messages SET text = '' WHERE rowid IN "
      "(SELECT rowid FROM messages WHERE game = ? AND (side = ? OR ?) AND text != '' LIMIT 200)";
  for (bool more = true; more;) more = write_rows(database_, kPart, game, seat.value_or(0), !seat);
}

}  // namespace vedette::server
