// Which players are owed a reminder, and when. One is owed until its player has seen what waits for him, and is sent
// once.
#pragma once

#include <array>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "host/hosted_game.hpp"

namespace vedette::server {

// By side: what waits for its player, seen or not.
using Waits = std::array<std::optional<Unseen>, 2>;
Waits waits_in(const HostedGame& game);

// Whether a player who reports this has seen it.
bool covers(const Seen& seen, const Unseen& unseen);

// Any thread may use it.
class Reminders {
 public:
  struct Due {
    std::string game;
    Side side = 0;
    int failures = 0;
  };

  Reminders(Clock::duration grace, bool wanted) : grace_(grace), wanted_(wanted) {}

  // Brings `game.unseen` up to date after a change.
  void note(HostedGame& game, const Waits& before, Viewer attentive);
  // With no delay given, after the grace that a page needs to show the position.
  void schedule(const Due& due, std::optional<Clock::duration> delay = {});
  std::vector<Due> take_due(Clock::time_point now);

 private:
  Clock::duration grace_;
  bool wanted_;
  std::mutex mutex_;
  std::map<std::pair<std::string, Side>, std::pair<Clock::time_point, Due>> scheduled_;
};

}  // namespace vedette::server
