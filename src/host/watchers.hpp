// The live sockets of every game. They hold no game in memory. Any thread may use it, for a game that is its own.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/deadlines.hpp"
#include "host/environment.hpp"
#include "host/hosted_game.hpp"
#include "host/visible_game.hpp"

namespace vedette::host {

// What a socket's first frame asks for.
struct Interest {
  Seq since = -1;
  bool table = false;
  bool seat = false;
  bool clocks = false;
  std::optional<std::int64_t> chat;  // the last message that it has
};

// Throws BadInput.
Interest interest_in(const Json& first_frame);

class Watchers {
 public:
  Watchers(const Environment& env, const Deadlines& deadlines) : env_(env), deadlines_(deadlines) {}

  // Sends the first frames.
  void add(const HostedGame& game, Caller caller, const Interest& interest, const std::shared_ptr<Socket>& socket);
  // Sends each watcher whatever has changed for it, so that a secret action causes no traffic. One with a backlog is
  // passed over, and later gets all that it missed at once. One whose token is void is closed.
  void tell(const HostedGame& game, Updates& updates);
  void tell(const HostedGame& game);
  void close_all(const std::string& game, const Response& refusal);
  // Forgets closed sockets. Returns the games in which a watcher that was passed over is ready for more.
  std::vector<std::string> sweep();
  bool has_pinged(const std::string& game, SeatNumber seat, Time since) const;

 private:
  struct Watcher {
    std::weak_ptr<Socket> socket;
    Caller caller;
    std::string secret_hash;  // of the token that it showed
    // How far it has been told of each thing; empty for one that it does not want.
    Seq seq = 0;
    bool started = false;
    std::optional<std::int64_t> revision;
    std::optional<std::string> seat;
    std::optional<std::int64_t> message;
    std::optional<std::int64_t> clock_changes;
    std::atomic<bool> passed_over = false;
  };

  std::vector<std::shared_ptr<Watcher>> of(const std::string& game) const;
  void bring_up_to_date(Watcher& watcher, const HostedGame& game, Updates& updates);
  void send_chat(Watcher& watcher, const HostedGame& game, Socket& socket);

  const Environment& env_;
  const Deadlines& deadlines_;
  mutable std::mutex mutex_;
  std::unordered_multimap<std::string, std::shared_ptr<Watcher>> by_game_;
};

}  // namespace vedette::host
