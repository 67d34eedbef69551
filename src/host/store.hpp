// Games on disk. Any thread may use it, but only one at a time for any one game. When a write returns it has been
// synced; when it throws it has changed nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/seats.hpp"
#include "server/database.hpp"

namespace vedette::server {

struct Rematch {
  enum class State : std::uint8_t { Offered, Accepted, Declined };

  std::string id;
  Side by = 0;
  bool swaps = false;
  State state = State::Offered;  // not stored: that game waits, has started or is gone

  Side side_for(Side here) const { return swaps ? enemy_of(here) : here; }
};

// How a game was set up, beyond what its record says.
struct Setup {
  std::string id;
  std::optional<std::string> built_in;
  bool own_dice = false;
  Seats seats;
  std::optional<Digest> seed;  // an imported record may have none
  bool started = true;         // or else it waits for its players, and their contributions to the dice
  std::int64_t revision = 0;   // counts the changes to all this that everybody can see
  std::optional<Rematch> rematch;
  std::string client;  // who made it, and whose share of the disk and of the computer's time it takes
  bool advice = true;  // whether the players may ask the computer
  bool imported = false;
  bool branched = false;
  std::string previous;       // the game of which it is the rematch, if any
  std::int64_t restored = 0;  // when it last came back from a backup
  bool dice_seen = false;     // whether its next dice may have been rolled before that
};

// Where a game's entries have brought it.
struct Progress {
  std::string hash;
  bool computer_due = false;
  std::string status;     // JSON, for lists of games
  std::string reminders;  // JSON, or empty if none is owed
  std::int64_t bytes = 0;
};

// All of a game but its record and chat.
struct Outline {
  Setup setup;
  Progress progress;
  std::string labels;  // JSON, for lists of games
  std::int64_t changed = 0;
  std::int64_t created = 0;
};

struct StoredGame : Outline {
  std::string header;
  std::vector<std::string> entries;
  std::int64_t last_message = 0;
};

// What it takes to give an action's reply again.
struct Receipt {
  Side side = 0;
  std::string request_id;
  std::int64_t seq = 0;
  std::size_t entry = 0;
};

// What one transaction does to a game.
struct Change {
  bool setup = false;  // whether that has changed
  bool is_public = false;
  std::optional<std::string> header;
  std::size_t first_entry = 0;
  std::vector<std::string> entries;
  Progress progress;
  std::optional<Receipt> receipt;
  Viewer attentive;  // the side that made it, if it has nothing new to see
};

// What a server that starts must know of each game.
struct Listed {
  std::string id;
  std::string client;
  Progress progress;  // with no status
};

class Store : public Storage {
 public:
  // Throws BadInput if the file cannot be used.
  explicit Store(const std::string& file);

  void add(const StoredGame& game);
  void apply(const Setup& game, const Change& change);
  // Returns whose share it took. Throws Failure if there is no such game.
  Listed remove(const std::string& game);

  // Both throw Failure if there is no such game. What is missing from a damaged one is left empty.
  Outline outline(const std::string& game);
  StoredGame load(const std::string& game);
  Rematch::State state_of_rematch(const std::string& game);
  std::optional<Receipt> find_receipt(const std::string& game, Side side, const std::string& request_id);
  // All but those that lie on a damaged page.
  std::vector<Listed> list();

 private:
  void add_entries(const std::string& game, const std::vector<std::string>& entries, std::size_t& number);
  void erase(const std::string& game);
};

Failure no_such_game();

}  // namespace vedette::server
