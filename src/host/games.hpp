// The games being played. The store is the truth, and memory only a cache of it: every change goes through here, and
// is stored before anybody hears of it.
#pragma once

#include "host/deadlines.hpp"
#include "host/disk_shares.hpp"
#include "host/game_cache.hpp"
#include "host/reminders.hpp"
#include "host/watchers.hpp"

namespace vedette::host {

// A game is touched only within a job that `run` was given for its id. Keep the id between jobs, never the game: it may
// have left memory and been loaded again. After a change has thrown anything but BadInput, open the game again.
class Games {
 public:
  // Makes a change in memory, and notes in the Change what it has done but add entries.
  using Make = std::function<void(Change&)>;

  Games(const Environment& env, DiskShares& shares, Watchers& watchers, Reminders& reminders, Deadlines& deadlines)
      : env_(env), shares_(shares), watchers_(watchers), reminders_(reminders), deadlines_(deadlines), cache_(env) {}

  // From any thread.
  void run(const std::string& id, const std::string& client, std::function<void()> job);
  // The same for the host's own work, which is dropped if the game is gone or damaged.
  void run_with(const std::string& id, std::function<void(HostedGame&)> job);
  // Interrupts any game that is being loaded.
  void stop() { stopping_ = true; }

  // Gives the game its id, and stores it. It is the caller's until he tells anybody that id.
  void add(const std::shared_ptr<HostedGame>& game);
  // Throws Failure if there is no such game, or it is damaged.
  std::shared_ptr<HostedGame> open(const std::string& id);
  // It need not be sound. `by` is the player who asked, if one did.
  void remove(const std::string& id, Caller by);

  void change(HostedGame& game, const Make& make, Updates& updates);
  // Changes what everybody knows of a seat, and starts the game if it was waiting for just that.
  void set_seat(HostedGame& game, const Seat& seat);
  // Starts a game that waits, though seats are still open or not ready.
  void start_now(HostedGame& game);
  // Changes what everybody knows of the seats and the clocks, by a function that may also add entries.
  void set_in_public(HostedGame& game, const std::function<void()>& make);
  void set_rematch(HostedGame& game, const Rematch& rematch);
  // Changes what only a seat's own player knows, by a function that may also change `unseen`.
  void set_in_secret(HostedGame& game, const std::function<void()>& make);
  // Voids the seat's secret, and returns {side, seat} with a new `token`, or for an open seat an `invitation`.
  Json reissue(HostedGame& game, SeatNumber number);

  void tick();
  std::size_t in_memory() const { return cache_.size(); }

 private:
  std::shared_ptr<HostedGame> load(const std::string& id);
  void change(HostedGame& game, const Make& make);
  void save(HostedGame& game, Change& change);
  void tell_previous_game(const Setup& rematch, Rematch::State state, Caller by);

  const Environment& env_;
  DiskShares& shares_;
  Watchers& watchers_;
  Reminders& reminders_;
  Deadlines& deadlines_;
  GameCache cache_;
  std::atomic<bool> stopping_ = false;
};

}  // namespace vedette::host
