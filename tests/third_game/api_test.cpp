#include "host/harness.hpp"
#include "third_game/duel.hpp"

namespace vedette::duel {
namespace {

class ThirdGameApi : public host::Hosting {
 protected:
  ThirdGameApi() : Hosting(three_games()) {}

  std::string upload() { return post("/api/scenarios", {{"text", scenario_of(3)}})["id"]; }
};

TEST_F(ThirdGameApi, IsPlayedAgainstTheComputerThroughARestartAndReplays) {
  const host::TestGame game = create("human", "lieutenant", {{"scenario", upload()}});
  for (int turn = 1; turn <= 3; ++turn) {
    settle();
    ASSERT_EQ(look(game, 0)["view"]["turn"], turn);
    EXPECT_EQ(act(game, 0, move(game, 0, "flee"))["refusal"]["rule"], "D1");
    const host::Reply reply = act(game, 0, move(game, 0, "strike"));
    ASSERT_EQ(reply.status, 200) << reply.body;
    EXPECT_EQ(reply["events"].size(), 2) << "both strike";
    restart();
  }
  const Json end = look(game, 0)["view"];
  ASSERT_FALSE(end["result"].is_null());

  const Json record = get(game.url + "/record").json();
  EXPECT_EQ(record["rules"], "duel");
  const host::TestGame imported(post("/api/games", {{"record", record}}).json());
  EXPECT_EQ(get(imported.url)["view"]["score"], end["score"]);
  EXPECT_THAT(get(game.url + "/review", game.tokens[0]).body, testing::HasSubstr("no review of this kind of game"));
}

TEST_F(ThirdGameApi, KeepsAChoiceSecret) {
  const std::string scenario = upload();
  const auto seen_after = [&](const char* choice) {
    const host::TestGame game = create("human", "human", {{"scenario", scenario}});
    const auto socket = watch(game, {{"token", game.tokens[1]}, {"since", 0}});
    EXPECT_EQ(act(game, 0, move(game, 0, choice))["view"]["chosen"], choice);
    EXPECT_EQ(socket->frames.back().at("view").at("to_act"), Json::array({"blue"}));
    return Json::array({socket->frames.back(), look(game, 1)["view"], get(game.url)["view"]});
  };
  EXPECT_EQ(seen_after("strike"), seen_after("guard"));
}

TEST_F(ThirdGameApi, IsStudiedInTheLab) {
  const Json request{{"scenario", upload()}, {"games", 20}, {"vary", "turns=2,5"}};
  const std::string url = "/api/lab/runs/" + post("/api/lab/runs", request)["id"].get<std::string>();
  run_until([&] { return get(url + "?brief=1")["state"] != "running"; });
  const Json run = get(url).json();
  ASSERT_EQ(run["state"], "done");
  EXPECT_EQ(run["report"]["variants"][1]["length"]["max"], 5);
  EXPECT_EQ(get(url + "/games/1?variant=0")["entries"].size(), 4);
}

}  // namespace
}  // namespace vedette::duel
