// The routes under /api/games/ID. docs/api.md describes each.
#pragma once

#include <string_view>

#include "host/lobby.hpp"

namespace vedette::server {

struct Call {
  const Request& request;
  const Respond& respond;
  HostedGame& game;
  Viewer viewer;
  Games& games;
  Computers& computers;
  Lobby& lobby;
  WorkQueue& queue;
  const Limits& limits;

  const Match& match() const { return *game.match; }
  const Seat& seat() const { return game.seats[viewer.value()]; }
  void reply(const Json& json) const { respond(json_response(json)); }
};

enum class Access : std::uint8_t {
  Anyone,
  Seat,      // needs a token
  Playing,   // needs a token, and a game that has started
  Finished,  // anyone, but only once the game has no secrets left
  FinishedSeat,
};

struct GameRoute {
  std::string_view method;
  std::string_view name;
  Access access;
  void (*handle)(const Call&);
};

// These throw BadInput for one that is malformed.
std::int64_t number_parameter(const Request& request, std::string_view name, std::optional<std::int64_t> fallback = {});
std::optional<std::string> request_id_in(const Json& body, const Limits& limits);

// Throws Failure if there is none.
const GameRoute& find_game_route(std::string_view method, std::string_view name);
// Throws Failure unless the caller has the route's access.
void follow(const GameRoute& route, const Call& call);

}  // namespace vedette::server
