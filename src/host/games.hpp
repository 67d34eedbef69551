// The games being played. The store is the truth, and memory only a cache of it: every change goes through here, and
// is on disk before anybody hears of it.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/disk_shares.hpp"
#include "host/game_cache.hpp"
#include "host/reminders.hpp"
#include "host/watchers.hpp"
#include "server/job_pool.hpp"

namespace vedette::server {

// The code of the refusal of a side that has no room left in the record.
inline constexpr const char* kRecordFull = "record-full";

struct Move {
  Side side = 0;
  std::string action;
  std::optional<std::vector<int>> dice;
  std::optional<std::string> request_id;
  Seq seq = 0;  // as sent with the request
};

// A game is touched only within a job that `run` was given for its id. Keep the id between jobs, never the game: it may
// have left memory and been loaded again. After a change has thrown anything but BadInput, open the game again.
class Games {
 public:
  // Reminders are noted only if `reminding`.
  Games(Store& store, Strands& strands, DiskShares& shares, const Limits& limits, bool reminding);

  static std::string strand_of(std::string_view id) { return "game " + std::string(id); }
  // From any thread.
  void run(const std::string& id, const std::string& client, std::function<void()> job);
  // The same for the server's own work, which is dropped if the game is gone or damaged.
  void run_with(const std::string& id, std::function<void(HostedGame&)> job);
  // Interrupts any game that is being loaded.
  void stop() { stopping_ = true; }

  // Gives the game its id, and stores it. It is the caller's until he tells anybody that id.
  void add(const std::shared_ptr<HostedGame>& game);
  // Throws Failure if there is no such game, or it is damaged.
  std::shared_ptr<HostedGame> open(const std::string& id);
  // It need not be sound. `by` is the player who asked, if one did.
  void remove(const std::string& id, Viewer by);

  // Returns whether a plan made before the move still holds.
  bool play(HostedGame& game, const Move& move, Updates& updates);
  // The reply that this request had when it was first played, if it has been.
  std::optional<std::string> earlier_reply(const HostedGame& game, Side side, const std::string& request_id);

  // Changes what everybody knows of the seats, and starts the game if it was waiting for just that.
  void set_seat(HostedGame& game, Side side, const Seat& seat);
  void set_rematch(HostedGame& game, const Rematch& rematch);
  // Changes what only the seat's own player knows, by a function that may also change `unseen`.
  void set_in_secret(HostedGame& game, const std::function<void()>& make);
  void set_instructions(HostedGame& game, Side side, const std::string& instructions);

  Json say(HostedGame& game, const Message& message);

  Store& store() { return store_; }
  Chat& chat() { return chat_; }
  Watchers& watchers() { return watchers_; }
  Reminders& reminders() { return reminders_; }
  void tick(Clock::time_point now);
  std::size_t in_memory() const { return cache_.size(); }

 private:
  // Makes a change in memory, and notes in the Change what it has done but add entries.
  using Make = std::function<void(Change&)>;

  std::shared_ptr<HostedGame> load(const std::string& id);
  void require_room(const HostedGame& game, const Move& move) const;
  void change(HostedGame& game, const Make& make, Updates& updates);
  void change(HostedGame& game, const Make& make);
  void save(HostedGame& game, Change& change);
  void tell_previous_game(const Setup& rematch, Rematch::State state, Viewer by);

  Store& store_;
  Strands& strands_;
  DiskShares& shares_;
  Limits limits_;
  Chat chat_;
  Watchers watchers_;
  Reminders reminders_;
  GameCache cache_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace vedette::server
