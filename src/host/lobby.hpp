// The routes that lead to a new game: from a scenario, from a record, or from a finished game.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "host/background_requests.hpp"
#include "host/computers.hpp"
#include "host/kept_scenarios.hpp"

namespace vedette::server {

// One of the match's computer players, or of `others`, in any letter case. Throws BadInput for any other name.
std::string player_named(std::string_view name, const Match& match, std::initializer_list<std::string_view> others);

// Any thread may use it.
class Lobby {
 public:
  Lobby(Games& games, Computers& computers, WorkQueue& thinking, WorkQueue& importing, Shelf& shelf, DiskShares& shares,
        const Limits& limits);

  Response scenarios(const Request& request);
  void create(const Request& request, const Respond& respond);
  Json branch(const HostedGame& from, Viewer viewer, const Request& request);
  // Sets up the same battle again, in which each player has the token that he has here.
  void rematch(HostedGame& finished, Side by, const Json& body, const std::string& client);

  // Throws Failure if the client already has as much work waiting as it may.
  void require_room_for_work(const std::string& client) const;
  void tick(Clock::time_point now);

 private:
  void require_room_for_game(const std::string& client) const;
  void import_record(const Request& request, const Respond& respond);
  Json host(std::unique_ptr<Match> match, Setup setup, const std::string& client);

  Games& games_;
  Computers& computers_;
  WorkQueue& thinking_;
  WorkQueue& importing_;
  Shelf& shelf_;
  DiskShares& shares_;
  Limits limits_;
  Errands imports_;
  std::once_flag scenarios_made_;
  std::string scenarios_;
  std::string packed_scenarios_;
  mutable std::mutex mutex_;
  Clock::time_point hour_began_ = Clock::now();
  std::map<std::string, std::size_t> games_this_hour_;  // by client
};

}  // namespace vedette::server
