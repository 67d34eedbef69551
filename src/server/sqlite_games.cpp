#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <span>
#include <utility>

#include "server/query.hpp"
#include "server/schema.hpp"
#include "server/sqlite_store.hpp"

namespace vedette::server {
namespace {

// A long game is written, read and deleted in parts, between which the other games have their turn.
constexpr std::size_t kRowsAtOnce = 1'000;
constexpr std::size_t kBytesAtOnce = 256 << 10;

std::optional<std::string> hex_of(const std::optional<Digest>& digest) {
  return digest ? std::optional(to_hex(*digest)) : std::nullopt;
}

// Calls the function for each of 256 spans of ids, so that a damaged page loses only those that lie on it.
void for_each_span(const std::function<void(const std::string& from, const std::string& to)>& visit) {
  for (int span = 0; span < 256; ++span) visit(fmt::format("{:02x}", span), fmt::format("{:02x}~", span));
}

void prepare(SQLite::Database& database, bool restored, std::int64_t now) {
  migrate(database, migrations());
  if (!restored) return;

  const auto mark = [&](const std::string& from, const std::string& to) {
    try {
      Query(database, "UPDATE games SET restored = max(?, restored + 1), dice_seen = 1 WHERE id BETWEEN ? AND ?", now,
            from, to)
          .exec();
      return true;
    } catch (const SQLite::Exception& error) {
      if (error.getErrorCode() != SQLITE_CORRUPT) throw;
      return false;
    }
  };
  if (!mark("", "~")) for_each_span(mark);
}

void insert_entries(SQLite::Database& database, const std::string& game, std::size_t number,
                    std::span<const std::string> entries) {
  if (entries.empty()) return;
  Query insert(database, "INSERT INTO entries (game, number, entry) VALUES (?, ?, ?)", game);
  for (const std::string& entry : entries) {
    insert.bind(2, static_cast<std::int64_t>(number++));
    insert.bind(3, entry);
    insert.exec();
    insert.reset();
  }
}

void put_setup(SQLite::Database& database, const host::Setup& game) {
  const host::Rematch rematch = game.rematch.value_or(host::Rematch());
  Query(database,
        "UPDATE games SET started = ?, revision = ?, rematch = nullif(?, ''), rematch_by = ?, rematch_swaps = ?, "
        "dice_seen = ?, time_limit = ?, forfeits = ?, paused = ? WHERE id = ?",
        game.started, game.revision, rematch.id, rematch.by, rematch.swaps, game.dice_seen,
        game.time_limit.milliseconds, game.time_limit.forfeits, game.time_limit.paused, game.id)
      .exec();
  for (const host::Seat& seat : game.seats) {
    Query(database,
          "REPLACE INTO seats (game, side, player, secret_hash, name, ready, contribution, seen_seq, seen_chat, "
          "seen_revision, instructions, advised, overruns, bound, has_left, minded, delegated, helped_in, temper, "
          "plays_for, is_commander, timeouts, has_forfeited, notes, topic, language) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          game.id, seat.number, seat.player, seat.secret_hash, seat.name, seat.ready, hex_of(seat.contribution),
          seat.seen.seq, seat.seen.chat, seat.seen.revision, seat.instructions, seat.advised, seat.overruns, seat.bound,
          seat.has_left, seat.minded, seat.delegated, seat.helped_in, seat.temper, number_of(seat.side),
          seat.is_commander, seat.timeouts, seat.has_forfeited, seat.notes, seat.topic, seat.language)
        .exec();
  }
}

void put_progress(SQLite::Database& database, const std::string& game, const host::GameProgress& progress,
                  std::optional<std::int64_t> changed) {
  Query(database,
        "UPDATE games SET changed = iif(?, ?, changed), computer_due = ?, hash = ?, status = ?, reminders = ?, "
        "bytes = ?, clocks = ? WHERE id = ?",
        changed.has_value(), changed.value_or(0), progress.computer_due, progress.hash, progress.status,
        progress.reminders, progress.bytes, progress.clocks, game)
      .exec();
}

// One that is lost is left with no player.
host::Seats read_seats(SQLite::Database& database, const std::string& game) {
  host::Seats seats = host::one_seat_a_side();
  Query row(database,
            "SELECT side, player, secret_hash, name, ready, contribution, seen_seq, seen_chat, seen_revision, "
            "instructions, advised, overruns, bound, has_left, minded, delegated, helped_in, temper, "
            "coalesce(plays_for, side), is_commander, timeouts, has_forfeited, notes, topic, language "
            "FROM seats WHERE game = ? AND side BETWEEN 0 AND ? ORDER BY side",
            game, 2 * kMostSeatsOfASide);
  while (row.executeStep()) {
    const auto number = static_cast<SeatNumber>(row.number(0));
    while (seats.size() <= number) seats.push_back({seats.size()});
    seats[number] = {.number = number,
                     .side = side_numbered(row.number(18)),
                     .is_commander = row.number(19) != 0,
                     .player = row.text(1),
                     .secret_hash = row.text(2),
                     .name = row.text(3),
                     .ready = row.number(4) != 0,
                     .contribution = digest_from_hex(row.text(5)),
                     .seen = {row.number(6), row.number(7), row.number(8)},
                     .instructions = row.text(9),
                     .advised = row.number(10),
                     .overruns = row.number(11),
                     .bound = row.text(12),
                     .minded = row.number(14) != 0,
                     .has_left = row.number(13) != 0,
                     .delegated = row.text(15),
                     .helped_in = row.number(16),
                     .temper = row.text(17),
                     .timeouts = row.number(20),
                     .has_forfeited = row.number(21) != 0,
                     .notes = row.text(22),
                     .topic = row.text(23),
                     .language = row.text(24)};
  }
  for (const Side side : kSides) {
    const auto commands_it = [&](const host::Seat& seat) { return seat.side == side && seat.is_commander; };
    if (std::ranges::none_of(seats, commands_it)) return host::one_seat_a_side();
  }
  return seats;
}

}  // namespace

SqliteStore::SqliteStore(const std::string& file, const host::Clock& clock)
    : clock_(clock), database_(file, [&](SQLite::Database& database, bool restored) {
        prepare(database, restored, clock.unix_time());
      }) {}

void SqliteStore::add_entries(const std::string& game, const std::vector<std::string>& entries, std::size_t& number) {
  const std::size_t first = number;
  for (std::size_t bytes = 0; number < entries.size() && number - first < kRowsAtOnce && bytes < kBytesAtOnce;) {
    bytes += entries[number++].size();
  }
  insert_entries(database_.connection(), game, first, std::span(entries).subspan(first, number - first));
}

// Until its last part is written the game has no hash, and does not count.
void SqliteStore::add_game(const host::StoredGame& game) {
  const host::Setup& setup = game.setup;
  std::size_t written = 0;
  const auto add_part = [&] {
    add_entries(setup.id, game.entries, written);
    if (written == game.entries.size())
      put_progress(database_.connection(), setup.id, game.progress, clock_.unix_time());
  };
  database_.write([&] {
    Query(database_.connection(),
          "INSERT INTO games (id, built_in, own_dice, created, seed, client, advice, imported, branched, previous, "
          "started, "
          "revision, rematch_by, rematch_swaps, changed, computer_due, hash, status) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0, '', '')",
          setup.id, setup.built_in, setup.own_dice, clock_.unix_time(), hex_of(setup.seed), setup.client, setup.advice,
          setup.imported, setup.branched, setup.previous)
        .exec();
    Query(database_.connection(), "INSERT INTO headers (game, labels, header) VALUES (?, ?, ?)", setup.id, game.labels,
          game.header)
        .exec();
    put_setup(database_.connection(), setup);
    add_part();
  });
  try {
    while (written < game.entries.size()) database_.write(add_part);
  } catch (const host::Failure&) {
    erase(setup.id);
    throw;
  }
}

void SqliteStore::change_game(const host::Setup& game, const host::Change& change) {
  database_.write([&] {
    insert_entries(database_.connection(), game.id, change.first_entry, change.entries);
    put_progress(database_.connection(), game.id, change.progress,
                 change.is_public ? std::optional(clock_.unix_time()) : std::nullopt);
    if (change.header) {
      Query(database_.connection(), "UPDATE headers SET header = ? WHERE game = ?", *change.header, game.id).exec();
    }
    if (const std::optional<host::Receipt>& receipt = change.receipt) {
      Query(database_.connection(), "INSERT INTO requests (game, side, id, seq, entry) VALUES (?, ?, ?, ?, ?)", game.id,
            receipt->seat, receipt->request_id, receipt->seq, receipt->entry)
          .exec();
    }
    if (change.setup) put_setup(database_.connection(), game);
  });
}

host::ListedGame SqliteStore::remove_game(const std::string& game) {
  std::optional<host::ListedGame> removed;
  database_.write([&] {
    Query row(database_.connection(), "UPDATE games SET hash = '' WHERE id = ? AND hash != '' RETURNING client, bytes",
              game);
    while (row.executeStep()) removed = host::ListedGame{game, row.text(0), {.bytes = row.number(1)}};
  });
  if (!removed) throw host::no_such_game();
  erase(game);
  return *removed;
}

// The game has no hash by now, so whatever fails here is out of sight until the next start tries again.
void SqliteStore::erase(const std::string& game) {
  constexpr std::array kParts{
      "DELETE FROM entries WHERE game = ?1 AND number IN (SELECT number FROM entries WHERE game = ?1 LIMIT 100)",
      "DELETE FROM requests WHERE game = ?1 AND (side, id) IN (SELECT side, id FROM requests WHERE game = ?1 LIMIT "
      "500)",
      "DELETE FROM messages WHERE game = ?1 AND number IN (SELECT number FROM messages WHERE game = ?1 LIMIT 200)"};
  try {
    for (bool more = true; more;) {
      database_.write([&] {
        more = false;
        for (const char* part : kParts) more = Query(database_.connection(), part, game).exec() > 0 || more;
        if (!more) Query(database_.connection(), "DELETE FROM games WHERE id = ?", game).exec();
      });
    }
  } catch (const host::Failure&) {  // NOLINT(bugprone-empty-catch): it is in the log
  }
}

host::GameOutline SqliteStore::outline(const std::string& game) {
  host::GameOutline outline;
  database_.read([&] {
    Query row(database_.connection(),
              "SELECT built_in, own_dice, seed, started, revision, rematch, rematch_by, rematch_swaps, hash, "
              "computer_due, status, labels, changed, client, advice, imported, previous, restored, dice_seen, "
              "reminders, bytes, created, branched, time_limit, forfeits, paused, clocks "
              "FROM games LEFT JOIN headers ON game = id WHERE id = ? AND hash != ''",
              game);
    if (!row.executeStep()) throw host::no_such_game();
    outline = {{.id = game,
                .own_dice = row.number(1) != 0,
                .seats = read_seats(database_.connection(), game),
                .seed = digest_from_hex(row.text(2)),
                .started = row.number(3) != 0,
                .revision = row.number(4),
                .client = row.text(13),
                .advice = row.number(14) != 0,
                .imported = row.number(15) != 0,
                .branched = row.number(22) != 0,
                .previous = row.text(16),
                .restored = row.number(17),
                .dice_seen = row.number(18) != 0,
                .time_limit = {row.number(23), row.number(24) != 0, row.number(25) != 0}},
               {row.text(8), row.number(9) != 0, row.text(10), row.text(19), row.number(20), row.text(26)},
               row.text(11),
               row.number(12),
               row.number(21)};
    if (!row.isColumnNull(0)) outline.setup.built_in = row.text(0);
    const SeatNumber by = std::min<SeatNumber>(row.number(6), outline.setup.seats.size() - 1);
    if (!row.isColumnNull(5)) outline.setup.rematch = {row.text(5), by, row.number(7) != 0};
  });
  if (outline.setup.rematch) outline.setup.rematch->state = state_of_rematch(outline.setup.rematch->id);
  return outline;
}

host::Rematch::State SqliteStore::state_of_rematch(const std::string& game) {
  host::Rematch::State state = host::Rematch::State::Declined;
  try {
    database_.read([&] {
      Query row(database_.connection(), "SELECT started FROM games WHERE id = ? AND hash != ''", game);
      if (row.executeStep())
        state = row.number(0) != 0 ? host::Rematch::State::Accepted : host::Rematch::State::Offered;
    });
  } catch (const host::Damaged&) {  // NOLINT(bugprone-empty-catch): it is as good as gone
  }
  return state;
}

host::StoredGame SqliteStore::load_game(const std::string& game) {
  host::StoredGame stored{outline(game)};
  database_.read([&] {
    Query header(database_.connection(), "SELECT header FROM headers WHERE game = ?", game);
    if (header.executeStep()) stored.header = header.text(0);
    Query messages(database_.connection(), "SELECT max(number), for_first, for_second FROM messages WHERE game = ?",
                   game);
    if (!messages.executeStep()) return;
    stored.last_message = messages.number(0);
    stored.private_messages = {messages.number(1), messages.number(2)};
  });
  for (std::optional<std::int64_t> next = 0; next;) {
    database_.read([&] {
      Query rows(database_.connection(),
                 "SELECT number, entry FROM entries WHERE game = ? AND number >= ? ORDER BY number", game,
                 *std::exchange(next, std::nullopt));
      for (std::size_t count = 0, bytes = 0; !next && rows.executeStep();) {
        const bool in_place = rows.number(0) == std::ssize(stored.entries);
        bytes += stored.entries.emplace_back(in_place ? rows.text(1) : "").size();
        if (++count == kRowsAtOnce || bytes >= kBytesAtOnce) next = rows.number(0) + 1;
      }
    });
  }
  return stored;
}

host::GameSize SqliteStore::size_of_game(const std::string& game) {
  const auto make = [](Query& row) { return host::GameSize{row.number(0), row.number(1), row.number(2)}; };
  return read_row(database_, make,
                  "SELECT count(*), total(length(entry)) + (SELECT length(header) FROM headers WHERE game = ?1), "
                  "(SELECT count(*) FROM messages WHERE game = ?1 AND text != '') FROM entries WHERE game = ?1",
                  game)
      .value();
}

std::optional<host::Receipt> SqliteStore::find_receipt(const std::string& game, SeatNumber seat,
                                                       const std::string& request) {
  const auto make = [&](Query& row) {
    return host::Receipt{seat, request, row.number(0), static_cast<std::size_t>(row.number(1))};
  };
  return read_row(database_, make, "SELECT seq, entry FROM requests WHERE game = ? AND side = ? AND id = ?", game, seat,
                  request);
}

std::vector<host::ListedGame> SqliteStore::list_games() {
  std::vector<host::ListedGame> games = all_games();
  std::erase_if(games, [](const host::ListedGame& game) { return game.progress.hash.empty(); });
  return games;
}

std::vector<host::ListedGame> SqliteStore::recover_games() {
  std::vector<host::ListedGame> games = all_games();
  std::erase_if(games, [&](const host::ListedGame& game) {
    if (game.progress.hash.empty()) erase(game.id);
    return game.progress.hash.empty();
  });
  return games;
}

std::vector<host::ListedGame> SqliteStore::all_games() {
  std::vector<host::ListedGame> games;
  for_each_span([&](const std::string& from, const std::string& to) {
    try {
      database_.read([&] {
        Query row(database_.connection(),
                  "SELECT id, client, hash, computer_due, reminders, bytes, clocks FROM games WHERE id BETWEEN ? AND ?",
                  from, to);
        while (row.executeStep()) {
          games.push_back({row.text(0),
                           row.text(1),
                           {row.text(2), row.number(3) != 0, "", row.text(4), row.number(5), row.text(6)}});
        }
      });
    } catch (const host::Damaged&) {  // NOLINT(bugprone-empty-catch): it is in the log
    }
  });
  return games;
}

}  // namespace vedette::server
