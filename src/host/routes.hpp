// The table of routes, which is in routes.cpp.
#pragma once

#include <variant>
#include <vector>

#include "host/request.hpp"

namespace vedette::host {

struct Services;
class Visit;

// Who may call a route.
enum class Access : std::uint8_t {
  Anyone,
  Seat,          // whoever holds the token of a seat in the game
  Playing,       // the same, once the game has started
  Umpire,        // whoever holds the token of the umpire's seat
  Finished,      // anyone, once the game is over
  FinishedSeat,  // a seat's holder, once the game is over
  Author,        // whoever holds the scenario's token
  Operator,
};

// The requests of one queue are handled in order, one at a time. Those of different queues hold each other up only
// where there is a single thread.
namespace queue {
inline constexpr const char* kNone = "";
inline constexpr const char* kGame = "game ";  // each game has its own
inline constexpr const char* kCatalogue = "catalogue";
inline constexpr const char* kBrowsers = "browsers";
inline constexpr const char* kWorkshop = "workshop";
inline constexpr const char* kLab = "lab";
}  // namespace queue

// A handler responds once, now or later, unless it throws.
using Handler = std::function<void(const Call&)>;
// For a route of the game {id}, which it can reach only as its caller may.
using GameHandler = void (*)(const Call&, Visit&);

struct Route {
  std::string_view method;
  std::string_view path;
  Access access;
  std::string_view queue;
  std::variant<Handler, GameHandler> handler;
  std::size_t Limits::* body_limit = &Limits::body_bytes;
};

std::vector<Route> routes_of(Services& services);

}  // namespace vedette::host
