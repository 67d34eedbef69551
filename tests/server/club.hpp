// A server on which people play by link.
#pragma once

#include "games/caricat/ford.hpp"
#include "games/list.hpp"
#include "host/harness.hpp"
#include "match/keyed_dice.hpp"

namespace vedette::server {

using test::kAustria;
using test::kItaly;

class Club : public Server {
 protected:
  const std::string mine = std::string(64, 'a');
  const std::string yours = std::string(64, 'b');

  Reply tell(const Seated& table, Side side, const std::string& route, const Json& body = Json::object()) {
    return post(table.url + "/" + route, body, table.tokens[side]);
  }
  Reply play(const Seated& table, Side side, const char* action) { return act(table, side, move(table, side, action)); }
  Json summary(const Seated& table, const std::string& token) {
    const Json game{{"id", table.url.substr(table.url.rfind('/') + 1)}, {"token", token}};
    return post("/api/summaries", {{"games", Json::array({game})}})["games"].at(0);
  }

  // A rematch is the way from any scenario's text to a game on the server.
  Seated game_of(const std::string& text, bool wait) {
    const auto match = start_match(built_in_games(), {"ford", text}, Json::object(), key_from_seed(1));
    match->act(kItaly, "resign", std::nullopt);
    Seated table(post("/api/games", {{"record", record_of(*match)}}).json());
    table.url =
        "/api/games/" + tell(table, kItaly, "rematch", {{"swap", false}, {"wait", wait}})["id"].get<std::string>();
    return table;
  }

  // Savoia's next action can be to fire at the hussars.
  Seated facing_hussars() {
    std::string text = test::edited(test::kFord, R"(hex = "0501")", R"(hex = "0202")");
    const Seated table = game_of(test::edited(text, R"("advance")", R"("stand")"), false);
    play(table, kAustria, "done");
    play(table, kItaly, "done");
    EXPECT_EQ(play(table, kItaly, "activate broglia").status, 200);
    return table;
  }
};

}  // namespace vedette::server
