// The routes that lead to a new game: from a scenario, from a file, or from a finished game.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "host/background_requests.hpp"
#include "host/computers.hpp"
#include "host/kept_scenarios.hpp"

namespace vedette::host {

// Its name as we spell it, if a built-in scenario or a quick battle has it.
std::optional<std::string> built_in_name(std::string_view scenario);

// Any thread may use it.
class Lobby {
 public:
  Lobby(const Environment& env, Games& games, Computers& computers, KeptScenarios& scenarios, DiskShares& shares);

  // One thread at a time. The reply also has the fields of `features`, which never change.
  void list_scenarios(const Call& call, const Json& features);
  void create(const Call& call);
  Json branch(const HostedGame& from, Viewer viewer, const Request& request);
  // Sets up the same battle again, in which each player has the token that he has here.
  void rematch(HostedGame& finished, SeatNumber by, const Json& body, const std::string& client);

  void tick();

 private:
  void require_room_for_game(const std::string& client) const;
  void import_record(const Call& call);
  Json add_game(std::unique_ptr<Match> match, Setup setup, const std::string& client,
                const std::vector<SeatNumber>& order = {});

  const Environment& env_;
  Games& games_;
  Computers& computers_;
  KeptScenarios& scenarios_;
  DiskShares& shares_;
  BackgroundRequests imports_;
  WorkQueue importing_;
  std::string catalogue_;  // the built-in scenarios, once they have been asked for

  mutable std::mutex mutex_;
  Time hour_began_ = env_.clock.steady();
  std::map<std::string, std::size_t> games_this_hour_;  // by client
};

}  // namespace vedette::host
