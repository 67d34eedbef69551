// Hands the reminders that are due to the webhook, until each has been delivered or is no longer owed.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "host/games.hpp"

namespace vedette::server {

// Visitors wrote all of this but `game`.
struct Reminder {
  std::string game;
  std::string scenario;
  std::string side;  // its id
  std::string side_name;
  std::string player;  // his name, if he gave one
  int turn = 0;
  Occasion occasion = Occasion::Turn;
};

// From any thread: with nothing if the reminder is done with, or else with the least time before it is tried again.
using Delivered = std::function<void(std::optional<Clock::duration> retry)>;
// Null for a server with no webhook.
using Remind = std::function<void(const Reminder&, Delivered)>;

class ReminderSender {
 public:
  ReminderSender(Games& games, const Limits& limits, Remind remind)
      : games_(games), limits_(limits), remind_(std::move(remind)) {}

  // For each game when the server starts.
  void resume(const Listed& game);
  void tick(Clock::time_point now);

 private:
  void send(const HostedGame& game, const Reminders::Due& due, Clock::time_point now);
  void finish(Reminders::Due due, const Unseen& sent, std::optional<Clock::duration> retry);

  Games& games_;
  Limits limits_;
  Remind remind_;
};

}  // namespace vedette::server
