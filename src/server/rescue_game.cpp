#include "server/rescue_game.hpp"

#include <algorithm>
#include <ctime>

#include "core/json.hpp"
#include "host/hosted_game.hpp"
#include "server/query.hpp"

namespace vedette::server {
namespace {

// Null if it has no header.
Json record_in(SQLite::Database& database, const std::string& id) {
  Query header(database, "SELECT header FROM headers WHERE game = ?", id);
  if (!header.executeStep()) return nullptr;
  Json record = parse_object(header.text(0));
  record["entries"] = Json::array();
  Query entries(database, "SELECT entry FROM entries WHERE game = ? ORDER BY number", id);
  while (entries.executeStep()) record["entries"].push_back(parse_object(entries.text(0)));
  return record;
}

bool read_players(SQLite::Database& database, host::HostedGame& game) {
  Query row(database, "SELECT player FROM seats WHERE game = ? ORDER BY side", game.id);
  for (host::Seat& seat : game.seats) {
    if (!row.executeStep()) return false;
    seat.player = row.text(0);
  }
  return true;
}

}  // namespace

bool rebuild_game(const GameList& games, SQLite::Database& database, const std::string& id) {
  host::HostedGame game;
  game.id = id;
  Json record;
  try {
    record = record_in(database, id);
    // The header of a game that still waits for its players has no seed, which was only in the lost row.
    if (record.is_null() || (!has_field(record, "seed") && record["entries"].empty())) return false;
    game.match = replay_record(games, record);
    game.seats = host::seats_of(game.match->teams());
    if (!read_players(database, game)) return false;
  } catch (const BadInput&) {
    return false;
  }
  const Json& entries = record["entries"];
  const bool own_dice = std::any_of(entries.begin(), entries.end(),
                                    [](const Json& entry) { return entry.value("source", "") == "given"; });
  const host::GameProgress progress = game.progress();
  // Its revision is put past any that a page can have seen.
  Query(database,
        "INSERT INTO games (id, own_dice, created, seed, started, revision, rematch_by, rematch_swaps, changed, "
        "computer_due, hash, status) VALUES (?1, ?2, ?3, nullif(?4, ''), 1, 1000000, 0, 0, ?3, ?5, ?6, ?7)",
        id, own_dice, std::time(nullptr), string_field(record, "seed", ""), progress.computer_due, progress.hash,
        progress.status)
      .exec();
  return true;
}

}  // namespace vedette::server
