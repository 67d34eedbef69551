// What the host keeps, and all that it asks of whatever keeps it.
//
// Any thread may use a store, but only one at a time for any one game, scenario, run or browser. A write that throws
// has changed nothing. The host tells nobody of a change until its write has returned, so a store that syncs before it
// returns loses nothing that was answered. One that cannot wait, as in a browser, needs its owner to hold back replies
// and frames until the writes before them are safe.
#pragma once

#include "host/seats.hpp"

namespace vedette::host {

// Nothing has changed, and it may work later.
class StorageFailure final : public Failure {
 public:
  explicit StorageFailure(const std::string& message) : Failure(status::kUnavailable, message) {}
};

// Some of what is stored cannot be read, and never will be.
class Damaged final : public Failure {
 public:
  explicit Damaged(const std::string& message) : Failure(status::kOurFault, message, "damaged") {}
};

inline Failure no_such_game() { return {status::kNotFound, "this server has no such game"}; }

struct Rematch {
  enum class State : std::uint8_t { Offered, Accepted, Declined };

  std::string id;
  SeatNumber by = 0;
  bool swaps = false;
  State state = State::Offered;  // not stored: that game waits, has started or is gone
};

struct TimeLimit {
  std::int64_t milliseconds = 0;  // that each seat has for a period or a go; 0 for a game with no clocks
  bool forfeits = false;          // or else the computer plays the rest of it
  bool paused = false;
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
  TimeLimit time_limit;
};

// Where a game's entries have brought it.
struct GameProgress {
  std::string hash;
  bool computer_due = false;
  std::string status;     // JSON, for lists of games
  std::string reminders;  // JSON, or empty if none is owed
  std::int64_t bytes = 0;
  std::string clocks;  // JSON, or empty if there are none
};

// How many of a game's messages are for the first side alone, and for the second.
struct PrivateCounts {
  std::int64_t first = 0;
  std::int64_t second = 0;

  bool operator==(const PrivateCounts&) const = default;
};

// All of a game but its record and chat.
struct GameOutline {
  Setup setup;
  GameProgress progress;
  std::string labels;  // JSON, for lists of games
  std::int64_t changed = 0;
  std::int64_t created = 0;
};

struct StoredGame : GameOutline {
  std::string header;
  std::vector<std::string> entries;
  std::int64_t last_message = 0;
  PrivateCounts private_messages;
};

// What it takes to give an action's reply again.
struct Receipt {
  SeatNumber seat = 0;
  std::string request_id;
  std::int64_t seq = 0;
  std::size_t entry = 0;
};

// What one write does to a game.
struct Change {
  bool setup = false;  // whether that has changed
  bool is_public = false;
  std::optional<std::string> header;
  std::size_t first_entry = 0;
  std::vector<std::string> entries;
  GameProgress progress;
  std::optional<Receipt> receipt;
  std::optional<SeatNumber> attentive;  // the seat that made it, if it has nothing new to see
};

struct ListedGame {
  std::string id;
  std::string client;
  GameProgress progress;  // with no status
};

struct GameSize {
  std::int64_t entries = 0;
  std::int64_t record_bytes = 0;
  std::int64_t messages = 0;
};

class GameStore {
 public:
  virtual ~GameStore() = default;
  virtual void add_game(const StoredGame& game) = 0;
  virtual void change_game(const Setup& game, const Change& change) = 0;
  // These three throw no_such_game(). What is missing from a damaged one is left empty.
  virtual ListedGame remove_game(const std::string& game) = 0;  // with its chat; returns whose share it took
  virtual GameOutline outline(const std::string& game) = 0;
  virtual StoredGame load_game(const std::string& game) = 0;
  virtual GameSize size_of_game(const std::string& game) = 0;
  virtual Rematch::State state_of_rematch(const std::string& game) = 0;
  virtual std::optional<Receipt> find_receipt(const std::string& game, SeatNumber seat, const std::string& request) = 0;
  // In order of id, but for any that cannot be read.
  virtual std::vector<ListedGame> list_games() = 0;
  // The same, for a host that starts. It also clears away whatever a crash left half done.
  virtual std::vector<ListedGame> recover_games() { return list_games(); }
};

struct Message {
  std::int64_t number = 0;  // from 1
  SeatNumber seat = 0;
  std::string text;  // empty once it is erased
  std::int64_t time = 0;
  bool spectators = false;  // whether they may read it
  std::optional<std::string> request_id;
  std::optional<Side> to;        // the only side that may read it, beside the umpire
  bool is_drawing = false;       // if so its text is JSON
  PrivateCounts private_so_far;  // itself included
};

// Somebody who reads the chat. He counts only the messages that are not kept from his side, so that no gap in their
// numbers tells him of one.
struct ChatReader {
  bool is_spectator = true;
  bool is_of_first = false;
  bool is_of_second = false;

  static ChatReader in(const Seats& seats, Caller caller) {
    if (!caller) return {};
    return {false, seats[*caller].side != Side{1}, seats[*caller].side != Side{0}};
  }
  bool may_read(const Message& message) const {
    if (is_spectator) return message.spectators;
    return !message.to || (message.to == Side{0} ? is_of_first : is_of_second);
  }
  std::int64_t number(std::int64_t of_all, const PrivateCounts& so_far) const {
    return of_all - (is_of_first ? 0 : so_far.first) - (is_of_second ? 0 : so_far.second);
  }
  std::int64_t number(const Message& message) const { return number(message.number, message.private_so_far); }
};

class ChatStore {
 public:
  virtual ~ChatStore() = default;
  // `game_bytes` is the game's new GameProgress::bytes.
  virtual void add_message(const std::string& game, const Message& message, std::int64_t game_bytes) = 0;
  virtual std::optional<Message> find_message(const std::string& game, SeatNumber seat, const std::string& request) = 0;
  // The first `most` after the reader's number `since`, of those that he may read and that are not erased.
  virtual std::vector<Message> messages(const std::string& game, std::int64_t since, const ChatReader& reader,
                                        std::size_t most) = 0;
  // How many the seat sent between those times, both included.
  virtual std::int64_t count_sent(const std::string& game, SeatNumber seat, std::int64_t from, std::int64_t to) = 0;
  // How many of those the other seats have written, not counting drawings.
  virtual std::int64_t count_unread(const std::string& game, SeatNumber seat, std::int64_t since,
                                    const ChatReader& reader) = 0;
  // One seat's, or with none everybody's. Their numbers stay taken, so that what was seen stays seen.
  virtual void erase_messages(const std::string& game, std::optional<SeatNumber> seat) = 0;
};

// A scenario without its text.
struct ListedScenario {
  std::string id;
  std::string client;
  std::string secret_hash;
  std::int64_t revision = 0;
  std::int64_t text_bytes = 0;
  std::int64_t tracing_bytes = 0;
  std::int64_t changed = 0;
};

struct Draft {
  std::string text;
  std::optional<std::string> tracing;  // none leaves it as it is, and an empty one removes it
};

class ScenarioStore {
 public:
  virtual ~ScenarioStore() = default;
  // At revision 1 it is added. At a later one it replaces the one before, and is false if there is no such one.
  // The sizes and the time are not taken from `scenario`.
  virtual bool put_scenario(const ListedScenario& scenario, const Draft& draft) = 0;
  virtual std::optional<ListedScenario> find_scenario(const std::string& id) = 0;
  virtual std::optional<std::string> scenario_text(const std::string& id) = 0;
  virtual std::optional<std::string> tracing(const std::string& id) = 0;
  virtual bool remove_scenario(const std::string& id) = 0;
  virtual std::vector<ListedScenario> list_scenarios() = 0;
  // One client's, or with none everybody's.
  virtual Usage scenario_usage(const std::optional<std::string>& client) = 0;
};

struct StoredRun {
  std::string id;
  std::string client;
  std::string plan;  // JSON, as are the results
  std::string state;
  std::string results;
};

struct ListedRun {
  std::string id;
  std::string client;
  std::int64_t created = 0;
  std::int64_t bytes = 0;
  std::string state;
};

class RunStore {
 public:
  virtual ~RunStore() = default;
  virtual void add_run(const StoredRun& run) = 0;
  // With no results, they stay as they are. False if the run has been deleted.
  virtual bool save_run(const std::string& id, const std::string& state, const std::optional<std::string>& results) = 0;
  virtual bool has_run(const std::string& id) = 0;
  virtual std::optional<StoredRun> load_run(const std::string& id) = 0;
  virtual bool remove_run(const std::string& id) = 0;
  virtual std::vector<ListedRun> list_runs() = 0;
  virtual std::vector<std::string> running_runs() = 0;
  // One client's, or with none everybody's.
  virtual Usage run_usage(const std::optional<std::string>& client) = 0;
};

struct StoredBrowser {
  std::string client;
  std::string kept;  // encrypted

  // Of its client's share.
  std::int64_t bytes() const {
    constexpr std::int64_t kBytesBesideText = 300;
    return kept.empty() ? 0 : kBytesBesideText + std::ssize(kept);
  }
};

class BrowserStore {
 public:
  virtual ~BrowserStore() = default;
  // Empty if there is none.
  virtual StoredBrowser load_browser(const std::string& id) = 0;
  virtual void save_browser(const std::string& id, const StoredBrowser& browser) = 0;
  virtual std::map<std::string, std::int64_t> browser_bytes_by_client() = 0;
};

// Small things in JSON, each kind of which is read whole when the host starts.
class ItemStore {
 public:
  virtual ~ItemStore() = default;
  // By id.
  virtual std::map<std::string, std::string> items(const std::string& kind) = 0;
  // An empty one is removed.
  virtual void put_item(const std::string& kind, const std::string& id, const std::string& item) = 0;
};

class Store : public GameStore,
              public ChatStore,
              public ScenarioStore,
              public RunStore,
              public BrowserStore,
              public ItemStore {};

}  // namespace vedette::host
