// A host on which people play in teams.
#pragma once

#include "host/harness.hpp"

namespace vedette::host {

// The seats of rivalta_seats.
inline constexpr SeatNumber kFrenchCommander = 0;
inline constexpr SeatNumber kFrenchBrigadier = 1;
inline constexpr SeatNumber kAustrianCommander = 2;
inline constexpr SeatNumber kAustrianBrigadier = 3;
inline constexpr SeatNumber kUmpiresSeat = 4;

inline Json rivalta_seats() {
  return Json::parse(R"([{"side": "france", "player": "human"},
                         {"side": "france", "player": "human", "commands": ["line-40", "gency"]},
                         {"side": "austria", "player": "human"},
                         {"side": "austria", "player": "human", "commands": ["reisky", "austrian-guns"]},
                         {"umpire": true, "player": "human"}])");
}

// Its seats are in the same places.
inline Json pastrengo_seats() {
  return Json::parse(R"([{"side": "italy", "player": "human"},
                         {"side": "italy", "player": "human", "commands": ["broglia", "federici", "carabinieri"]},
                         {"side": "austria", "player": "human"},
                         {"side": "austria", "player": "human", "commands": ["sigismund", "half-squadron"]},
                         {"umpire": true, "player": "human"}])");
}

struct TeamGame : TestGame {
  Json created;

  explicit TeamGame(const Json& reply) : TestGame(reply), created(reply) {}
  std::string token(SeatNumber seat) const { return created["seats"][seat].value("token", ""); }
};

class InTeams : public Hosting {
 protected:
  Reply try_teams(const char* scenario, const Json& seats, Json body = Json::object()) {
    body.update({{"scenario", scenario}, {"seats", seats}});
    return post("/api/games", body);
  }
  TeamGame teams(const char* scenario = "rivalta", const Json& seats = rivalta_seats(),
                 const Json& body = Json::object()) {
    const Reply reply = try_teams(scenario, seats, body);
    EXPECT_EQ(reply.status, 200) << reply.body;
    return TeamGame(reply.json());
  }

  Json seen_by(const TeamGame& game, SeatNumber seat) { return get(game.url + "?brief=1", game.token(seat)).json(); }
  Json waiting(const TeamGame& game) { return get(game.url + "?brief=1")["view"]["team"]["waiting"]; }
  Reply ask(const TeamGame& game, SeatNumber seat, const std::string& route, const Json& body = Json::object()) {
    return post(game.url + "/" + route, body, game.token(seat));
  }
  Reply play(const TeamGame& game, SeatNumber seat, const std::string& action) {
    return ask(game, seat, "actions", {{"seq", seen_by(game, seat)["seq"]}, {"action", action}});
  }
  // "ok", or the code of the refusal or the error.
  static std::string outcome(const Reply& reply) {
    if (reply.status == 200) return "ok";
    const Json error = reply.json();
    return error.contains("refusal") ? error["refusal"]["code"] : error.value("code", error["error"]);
  }
};

}  // namespace vedette::host
