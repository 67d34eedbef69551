// A host on which people play by link.
#pragma once

#include "games/caricat/ford.hpp"
#include "host/harness.hpp"
#include "match/keyed_dice.hpp"

namespace vedette::host {

using test::kAustria;
using test::kItaly;

class ByLink : public Hosting {
 protected:
  const std::string mine = std::string(64, 'a');
  const std::string yours = std::string(64, 'b');

  Reply tell(const TestGame& game, Side side, const std::string& route, const Json& body = Json::object()) {
    return post(game.url + "/" + route, body, game.tokens[side]);
  }
  Reply play(const TestGame& game, Side side, const char* action) { return act(game, side, move(game, side, action)); }
  Json summary(const TestGame& game, const std::string& token) {
    const Json asked{{"id", game.id()}, {"token", token}};
    return post("/api/summaries", {{"games", Json::array({asked})}})["games"].at(0);
  }

  // A rematch is the way from any scenario's text to a game on the server.
  TestGame game_of(const std::string& text, bool wait) {
    const auto match = start_match(built_in_games(), {"ford", text}, Json::object(), key_from_seed(1));
    match->act(kItaly, "resign", std::nullopt);
    TestGame game(post("/api/games", {{"record", record_of(*match)}}).json());
    game.url =
        "/api/games/" + tell(game, kItaly, "rematch", {{"swap", false}, {"wait", wait}})["id"].get<std::string>();
    return game;
  }

  // Savoia's next action can be to fire at the hussars.
  TestGame facing_hussars() {
    std::string text = test::edited(test::kFord, R"(hex = "0501")", R"(hex = "0202")");
    const TestGame game = game_of(test::edited(text, R"("advance")", R"("stand")"), false);
    play(game, kAustria, "done");
    play(game, kItaly, "done");
    EXPECT_EQ(play(game, kItaly, "activate broglia").status, 200);
    return game;
  }
};

}  // namespace vedette::host
