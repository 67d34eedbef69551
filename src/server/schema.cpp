#include "server/schema.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>

#include <array>

#include "core/error.hpp"

namespace vedette::server {
namespace {

constexpr std::array kMigrations{R"sql(
  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    built_in TEXT,                  -- the scenario's name, if it is one of ours
    own_dice INTEGER NOT NULL,
    created INTEGER NOT NULL,       -- Unix time
    seed TEXT,                      -- of the dice; an imported record may have none
    started INTEGER NOT NULL,
    revision INTEGER NOT NULL,      -- of what everybody knows of this row and the seats
    rematch TEXT,                   -- that game's id
    rematch_by INTEGER NOT NULL,
    rematch_swaps INTEGER NOT NULL,
    changed INTEGER NOT NULL,       -- by anything that everybody could see
    computer_due INTEGER NOT NULL,
    hash TEXT NOT NULL,             -- of the state that the entries lead to
    status TEXT NOT NULL            -- JSON: what a list of games shows of that state
  ) WITHOUT ROWID;

  -- Apart from games, whose row is written again at every action.
  CREATE TABLE headers (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    labels TEXT NOT NULL,           -- JSON: `rules` and `about`
    header TEXT NOT NULL
  );

  CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,        -- from 0
    entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) WITHOUT ROWID;

  CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    player TEXT NOT NULL,
    secret_hash TEXT NOT NULL,      -- SHA-256 of the token or invitation; empty if it never had one
    name TEXT NOT NULL,
    ready INTEGER NOT NULL,
    contribution TEXT,              -- to the dice key
    seen_seq INTEGER NOT NULL,
    seen_chat INTEGER NOT NULL,
    instructions TEXT NOT NULL,     -- JSON, or empty
    PRIMARY KEY (game, side)
  ) WITHOUT ROWID;

  CREATE TABLE requests (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    side INTEGER NOT NULL,
    id TEXT NOT NULL,
    seq INTEGER NOT NULL,           -- as sent
    entry INTEGER NOT NULL,         -- the number of the last one that it added
    PRIMARY KEY (game, side, id)
  ) WITHOUT ROWID;

  CREATE TABLE messages (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,        -- from 1
    side INTEGER NOT NULL,
    time INTEGER NOT NULL,          -- Unix time
    spectators INTEGER NOT NULL,    -- whether they may read it
    request TEXT,                   -- its id
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
  );

  CREATE TABLE scenarios (
    id TEXT PRIMARY KEY,
    secret_hash TEXT NOT NULL,      -- SHA-256 of the token that may change it
    revision INTEGER NOT NULL,
    changed INTEGER NOT NULL,       -- Unix time
    bytes INTEGER NOT NULL,         -- of the text, which is slow to measure
    text TEXT NOT NULL              -- TOML, which need not be playable yet
  );

  -- Apart from scenarios, whose row is written again at every autosave.
  CREATE TABLE tracings (
    scenario TEXT PRIMARY KEY REFERENCES scenarios ON DELETE CASCADE,
    bytes INTEGER NOT NULL,
    tracing TEXT NOT NULL           -- JSON: the picture that the designer draws over, and where it lies
  );
)sql",
                                 R"sql(
  -- A game whose hash is empty is half added or half deleted.
  ALTER TABLE games ADD COLUMN client TEXT NOT NULL DEFAULT '';     -- whose share of the disk it takes
  ALTER TABLE games ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;    -- of that share
  ALTER TABLE games ADD COLUMN advice INTEGER NOT NULL DEFAULT 1;   -- whether it is allowed
  ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN branched INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN previous TEXT NOT NULL DEFAULT '';   -- the game of which it is the rematch
  ALTER TABLE games ADD COLUMN restored INTEGER NOT NULL DEFAULT 0; -- Unix time of the latest restore from a backup
  ALTER TABLE games ADD COLUMN dice_seen INTEGER NOT NULL DEFAULT 0; -- whether it has yet to get fresh dice since
  ALTER TABLE games ADD COLUMN reminders TEXT NOT NULL DEFAULT '';  -- JSON, or empty

  ALTER TABLE seats ADD COLUMN seen_revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN advised INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN overruns INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN bound TEXT NOT NULL DEFAULT '';      -- JSON, or empty
  ALTER TABLE seats ADD COLUMN minded INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE browsers (
    id TEXT PRIMARY KEY,            -- a hash of its cookie
    client TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    kept BLOB NOT NULL              -- JSON, encrypted with a key that comes from the cookie
  );

  ALTER TABLE scenarios ADD COLUMN client TEXT NOT NULL DEFAULT ''; -- whose share it counts against
  -- The column lies behind the text, so shares are measured from this alone.
  CREATE INDEX scenarios_by_client ON scenarios (client, id, bytes);

  CREATE TABLE lab_runs (
    id TEXT PRIMARY KEY,
    client TEXT NOT NULL,
    created INTEGER NOT NULL,       -- Unix time
    bytes INTEGER NOT NULL,         -- of the plan
    plan TEXT NOT NULL              -- JSON: the request, and each variant's scenario as it then was
  );

  -- Apart from lab_runs, since this row is written again every few seconds.
  CREATE TABLE lab_results (
    run TEXT PRIMARY KEY REFERENCES lab_runs ON DELETE CASCADE,
    state TEXT NOT NULL,            -- running, done, cancelled or failed
    bytes INTEGER NOT NULL,         -- of the results
    results TEXT NOT NULL           -- JSON: the games counted so far, added up
  );
)sql",
                                 R"sql(
  ALTER TABLE seats ADD COLUMN delegated TEXT NOT NULL DEFAULT '';  -- JSON, or empty
  ALTER TABLE seats ADD COLUMN helped_in INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN temper TEXT NOT NULL DEFAULT '';     -- empty unless it came with a file
)sql",
                                 R"sql(
  -- Wherever a table has `side`, that is the number of a seat. With two seats it is that of the seat's side too.
  ALTER TABLE seats ADD COLUMN plays_for INTEGER;                   -- its side, or -1 for the umpire; null: as `side`
  ALTER TABLE seats ADD COLUMN is_commander INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE seats ADD COLUMN timeouts INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN has_forfeited INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seats ADD COLUMN notes TEXT NOT NULL DEFAULT '';
  ALTER TABLE seats ADD COLUMN topic TEXT NOT NULL DEFAULT '';      -- on the ntfy service, or empty
  ALTER TABLE seats ADD COLUMN language TEXT NOT NULL DEFAULT '';

  ALTER TABLE games ADD COLUMN time_limit INTEGER NOT NULL DEFAULT 0; -- milliseconds for a go; 0 for no clocks
  ALTER TABLE games ADD COLUMN forfeits INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN clocks TEXT NOT NULL DEFAULT '';     -- JSON, or empty

  ALTER TABLE messages ADD COLUMN only_for INTEGER NOT NULL DEFAULT -1; -- the side that may read it, or -1 for both
  ALTER TABLE messages ADD COLUMN is_drawing INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE messages ADD COLUMN for_first INTEGER NOT NULL DEFAULT 0; -- how many so far are for the first side alone
  ALTER TABLE messages ADD COLUMN for_second INTEGER NOT NULL DEFAULT 0;

  -- The club's members and lists, and how long the server has run.
  CREATE TABLE items (
    id TEXT PRIMARY KEY,            -- its kind, a slash and its own id
    item TEXT NOT NULL              -- JSON
  ) WITHOUT ROWID;
)sql"};

}  // namespace

std::span<const char* const> migrations() { return kMigrations; }

void migrate(SQLite::Database& database, std::span<const char* const> scripts) {
  const std::size_t version = database.execAndGet("PRAGMA user_version").getUInt();
  if (version == scripts.size()) return;
  if (version > scripts.size()) {
    throw BadInput(fmt::format("{} was written by a later Vedette (schema {}; this one knows up to {}). Use that one",
                               database.getFilename(), version, scripts.size()));
  }
  SQLite::Transaction transaction(database);
  for (const char* script : scripts.subspan(version)) database.exec(script);
  database.exec(fmt::format("PRAGMA user_version = {}", scripts.size()));
  transaction.commit();
}

}  // namespace vedette::server
