// Which players are owed a reminder, and when. One is owed until its player has seen what waits for him, and is sent
// once.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "host/environment.hpp"
#include "host/hosted_game.hpp"

namespace vedette::host {

// What waits for each player, seen or not.
UnseenBySeat waits_in(const HostedGame& game);
// Whether a player who reports this has seen it.
bool covers(const Seen& seen, const Unseen& unseen);

// Any thread may use it.
class Reminders {
 public:
  struct Due {
    std::string game;
    SeatNumber seat = 0;
    int failures = 0;
  };

  // A webhook is told of every seat, and an ntfy service of those that have a topic.
  Reminders(const Environment& env, bool has_webhook, bool has_ntfy)
      : env_(env), has_webhook_(has_webhook), has_ntfy_(has_ntfy) {}

  // For each game when the host starts.
  void resume(const ListedGame& game);
  // Brings `game.unseen` up to date after a change.
  void note(HostedGame& game, const UnseenBySeat& before, std::optional<SeatNumber> attentive);
  // With no delay given, after the grace that a page needs to show the position.
  void schedule(const Due& due, std::optional<Duration> delay = {});
  std::vector<Due> take_due();

 private:
  const Environment& env_;
  bool has_webhook_;
  bool has_ntfy_;
  std::mutex mutex_;
  std::map<std::pair<std::string, SeatNumber>, std::pair<Time, Due>> scheduled_;
};

}  // namespace vedette::host
