#include <fstream>

#include "core/rng.hpp"
#include "wasm/page.hpp"

namespace vedette::wasm {
namespace {

using testing::HasSubstr;
using Rows = Page;

TEST_F(Rows, AGameIsTheSameAfterAReloadAtAnyPoint) {
  Rng rng(1);
  for (const auto& [scenario, actions] : {std::pair("pastrengo", 80), std::pair("rivalta", 4)}) {
    const PageGame game = create(scenario, "lieutenant");
    for (int left = actions; left > 0; --left) {
      ASSERT_EQ(act(game, next_move(game)).status, 200);
      if (left > 1 && !rng.one_in(actions / 4)) continue;
      const Json before = look(game);
      reload();
      ASSERT_EQ(look(game), before) << scenario;
    }
  }
  EXPECT_THAT(rows, testing::Contains(testing::Key(testing::EndsWith("/entries/00000064"))));
}

TEST_F(Rows, AnActionSentAgainAfterAReloadIsPlayedOnce) {
  const PageGame game = create("pastrengo", "lieutenant");
  for (int number = 0; number < 20; ++number) {
    Json move = next_move(game);
    move["request_id"] = std::to_string(number);
    const Json first = act(game, move).body;
    if (number % 9 != 0) continue;
    const auto stored = rows;
    reload();
    EXPECT_EQ(act(game, move).body["seq"], first["seq"]);
    EXPECT_EQ(rows, stored);
  }
}

TEST_F(Rows, ChatScenariosAndListsAreKeptAndDeletionLeavesNoRow) {
  const PageGame game = create("first-battle", "lieutenant");
  const std::string awkward("è\n\0«»", 8);
  post(game.url + "/chat", {{"text", "è «»"}}, game.token);
  const Json kept = post("/api/scenarios", {{"text", "# è\nname = 1"}, {"tracing", {{"picture", awkward}}}}).body;
  const std::string scenario = "/api/scenarios/" + string_field(kept, "id");
  post("/api/browser", {{"set", {{"games/1", awkward}}}});
  const Json run = post("/api/lab/runs", {{"scenario", "first-battle"}, {"games", 1}}).body;
  reload();

  EXPECT_EQ(get(game.url + "/chat", game.token).body["chat"].at(0)["text"], "è «»");
  EXPECT_THAT(string_field(get(scenario).body, "text"), HasSubstr("# è\nname = 1"));
  EXPECT_EQ(get(scenario + "/tracing", kept["token"]).body["tracing"]["picture"], awkward);
  EXPECT_EQ(get("/api/browser").body["kept"]["games/1"], awkward);

  post(game.url + "/delete", Json::object(), game.token);
  post(scenario + "/delete", Json::object(), kept["token"]);
  begin("DELETE", "/api/lab/runs/" + string_field(run, "id"));
  EXPECT_THAT(rows, testing::ElementsAre(testing::Key(testing::StartsWith("browser/"))));
}

TEST_F(Rows, WithNoRoomGamesCanBeReadAndDeletedButNotPlayed) {
  const PageGame game = create("first-battle", "lieutenant");
  const PageGame other = create("drill", "lieutenant");
  const auto stored = rows;
  const Json before = look(game);
  reload(2, false);
  EXPECT_EQ(act(game, next_move(game)).status, 503);
  EXPECT_EQ(look(game), before);
  EXPECT_EQ(rows, stored);
  EXPECT_EQ(post(other.url + "/delete", Json::object(), other.token).status, 200);
  EXPECT_LT(rows.size(), stored.size());
  tell({{"kind", "room"}});
  EXPECT_EQ(act(game, next_move(game)).status, 200);
}

TEST_F(Rows, ADamagedRowLosesOnlyItsOwnGame) {
  const PageGame sound = create("first-battle", "lieutenant");
  for (const char* part : {"", "/header", "/entries/00000000"}) {
    const PageGame game = create("first-battle", "lieutenant");
    act(game, next_move(game));
    rows.at("game" + game.url.substr(game.url.rfind('/')) + part).resize(20);
    reload();
    EXPECT_GE(get(game.url, game.token).status, 404) << part;
    EXPECT_EQ(get(sound.url, sound.token).status, 200);
  }
  EXPECT_THAT(std::exchange(errors, {}), testing::Contains(HasSubstr("cannot be read")));
}

TEST_F(Rows, TheSampleOfTheFirstFormatOpensWholeAndPlaysOn) {
  const Json sample = Json::parse(std::ifstream("tests/samples/browser-1.json"));
  rows = sample["rows"];
  reload();
  ASSERT_FALSE(sample["replies"].empty());
  for (const Json& asked : sample["replies"]) {
    const Json now = get(asked["path"], asked["token"]).body;
    for (const auto& [place, value] : asked["holds"].items()) {
      EXPECT_EQ(now[Json::json_pointer(place)], value) << asked["path"] << place;
    }
    if (!asked.value("plays_on", false)) continue;
    const PageGame game{asked["path"], asked["token"]};
    EXPECT_EQ(act(game, next_move(game)).status, 200);
  }
}

}  // namespace
}  // namespace vedette::wasm
