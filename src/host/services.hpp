// The parts of the host, each after those that it uses.
#pragma once

#include "host/administration.hpp"
#include "host/browsers.hpp"
#include "host/chat.hpp"
#include "host/host.hpp"
#include "host/lab_routes.hpp"
#include "host/lobby.hpp"
#include "host/reminder_sender.hpp"
#include "host/timeouts.hpp"
#include "host/workshop_routes.hpp"

namespace vedette::host {

struct Services {
  const Environment env;
  const HostOptions options;

  DiskShares shares{env.limits.bytes_per_client};
  Deadlines deadlines{env};
  Watchers watchers{env, deadlines};
  Reminders reminders{env, options.remind != nullptr, options.notify != nullptr};
  Games games{env, shares, watchers, reminders, deadlines};
  Moves moves{env, games, shares};
  Chat chat{env, shares, watchers};
  Computers computers{env, games, moves, options.make_thinker};
  ReminderSender reminder_sender{env, games, watchers, reminders, options};
  Timeouts timeouts{deadlines, games, computers};
  KeptScenarios scenarios{env.games, env.store, env.limits.scenarios};
  Lobby lobby{env, games, computers, scenarios, shares};
  Browsers browsers{env, shares};
  Administration administration{env, games, computers, options};
  WorkshopRoutes workshop{env, scenarios};
  LabRoutes lab{env, scenarios, options.report_page};
  std::unique_ptr<Extension> extension;  // it may be null
};

}  // namespace vedette::host
