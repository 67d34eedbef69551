// Hands the reminders that are due to the webhook and to ntfy, until each has been delivered or is no longer owed.
#pragma once

#include "host/games.hpp"
#include "host/host.hpp"

namespace vedette::host {

class ReminderSender {
 public:
  ReminderSender(const Environment& env, Games& games, Watchers& watchers, Reminders& reminders,
                 const HostOptions& options)
      : env_(env), games_(games), watchers_(watchers), reminders_(reminders), options_(options) {}

  void tick();

 private:
  void send(const HostedGame& game, const Reminders::Due& due);
  void finish(Reminders::Due due, const Unseen& sent, std::optional<Duration> retry);

  const Environment& env_;
  Games& games_;
  Watchers& watchers_;
  Reminders& reminders_;
  const HostOptions& options_;
};

}  // namespace vedette::host
