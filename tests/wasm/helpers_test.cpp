#include "wasm/page.hpp"

namespace vedette::wasm {
namespace {

using testing::HasSubstr;
using testing::Not;
using Helpers = Page;

const Json kSmallRun{{"scenario", "first-battle"}, {"games", 12}, {"vary", {"turns=2,3"}}};

TEST_F(Helpers, TheHostAnswersWhileTheColonelThinksAndHisMoveThenReachesTheSocket) {
  for (const char* scenario : {"first-battle", "drill"}) {
    const PageGame game = create(scenario, "colonel");
    play_until_an_errand(game);
    const Json waiting = look(game);
    tell({{"kind", "open"}, {"id", scenario}, {"path", game.url + "/live"}}, Json{{"token", game.token}}.dump());
    EXPECT_EQ(letters[scenario].size(), 1U);
    help_all();
    EXPECT_GT(look(game)["seq"], waiting["seq"]) << scenario;
    EXPECT_EQ(Json::parse(string_field(letters[scenario].back(), "frame"))["view"], look(game)["view"]);
  }
}

TEST_F(Helpers, AHelperIsSentAGameOnceAndThenOnlyItsNewEntries) {
  const PageGame game = create("first-battle", "colonel");
  play_until_an_errand(game);
  EXPECT_THAT(help(), HasSubstr("\"header\""));
  for (int errand = 0; errand < 3; ++errand) {
    play_until_an_errand(game);
    EXPECT_THAT(help(), Not(HasSubstr("\"header\"")));
  }
  EXPECT_EQ(helpers.size(), 1U);
}

TEST_F(Helpers, ThinkingBeginsAgainAfterAReloadAndEndsWithItsGame) {
  const PageGame game = create("first-battle", "colonel");
  play_until_an_errand(game);
  reload();
  ASSERT_EQ(errands.size(), 1U);
  EXPECT_EQ(post(game.url + "/delete", Json::object(), game.token).status, 200);
  EXPECT_TRUE(helpers.empty());
}

TEST_F(Helpers, TheLieutenantMovesWhenAHelperFails) {
  const PageGame game = create("first-battle", "colonel");
  play_until_an_errand(game);
  const Json seq = look(game)["seq"];
  tell({{"kind", "helped"}, {"helper", errands.front().first}, {"failure", "out of memory"}});
  EXPECT_GT(look(game)["seq"], seq);
  EXPECT_THAT(std::exchange(errors, {}), testing::ElementsAre(HasSubstr("out of memory")));
}

TEST_F(Helpers, AHintAndAReviewComeFromAHelper) {
  const PageGame game = create("first-battle", "lieutenant");
  const std::string hint = begin("POST", game.url + "/suggest", {{"player", "colonel"}}, game.token);
  EXPECT_FALSE(letters.contains(hint));
  help();
  EXPECT_EQ(act(game, {{"seq", look(game)["seq"]}, {"action", reply_to(hint).body["action"]}}).status, 200);

  act(game, {{"seq", look(game)["seq"]}, {"action", "resign"}});
  const std::string review = begin("GET", game.url + "/review", {}, game.token);
  EXPECT_FALSE(letters.contains(review));
  help();
  EXPECT_EQ(reply_to(review).status, 200);
  EXPECT_TRUE(reply_to(review).body.contains("lapses"));
}

TEST_F(Helpers, ReasonsDelegatedActionsAndPlansComeFromAHelperAndTasksOutlastAReload) {
  const PageGame game = create("drill", "lieutenant");
  const auto ask = [&](const char* method, const std::string& route, const Json& body) {
    const std::string asked = begin(method, game.url + route, body, game.token, {{"seq", "0"}});
    EXPECT_FALSE(letters.contains(asked));
    help_all();
    return reply_to(asked).body;
  };
  EXPECT_FALSE(ask("POST", "/suggest", {{"player", "colonel"}, {"reasons", true}})["reasons"].empty());
  const Json task{{"command", "blue-hussars"}, {"task", "hold"}};
  ASSERT_EQ(post(game.url + "/delegate", {{"tasks", Json::array({task})}}, game.token).status, 200);
  reload();
  EXPECT_EQ(ask("POST", "/carry-out", Json::object())["commands"].at(0)["who"], "blue-hussars");
  act(game, {{"seq", look(game)["seq"]}, {"action", "resign"}});
  EXPECT_FALSE(ask("GET", "/plans", {})["plans"].at(0)["tasks"].empty());
}

TEST_F(Helpers, TheLabHasAHelperForEachCoreAndItsFiguresDependNeitherOnThatNorOnAReload) {
  std::vector<Json> reports;
  for (const int cores : {1, 3}) {
    reload(cores);
    const std::string run = "/api/lab/runs/" + string_field(post("/api/lab/runs", kSmallRun).body, "id");
    EXPECT_EQ(std::ssize(errands), cores);
    help();
    if (cores > 1) reload(cores);
    help_all();
    reload();
    const Json shown = get(run).body;
    EXPECT_EQ(shown["state"], "done");
    EXPECT_EQ(shown["done"], 12);
    reports.push_back(shown["report"]);

    const std::string replay = begin("GET", run + "/games/2");
    help();
    EXPECT_EQ(reply_to(replay).body["tempers"].size(), 2U);
    EXPECT_EQ(post("/api/games", {{"record", reply_to(replay).body}}).status, 200);
    EXPECT_EQ(get(run + "/games/13").status, 404);
  }
  EXPECT_EQ(reports[0], reports[1]);
}

TEST_F(Helpers, ThinkingDoesNotWaitForTheLabAndACancelledRunEndsItsHelpers) {
  const std::string run = "/api/lab/runs/" + string_field(post("/api/lab/runs", kSmallRun).body, "id");
  const PageGame game = create("first-battle", "lieutenant");
  begin("POST", game.url + "/suggest", {{"player", "colonel"}}, game.token);
  EXPECT_EQ(errands.size(), 3U);
  EXPECT_EQ(post(run + "/cancel", Json::object()).body["state"], "cancelled");
  EXPECT_EQ(helpers.size(), 1U);
}

}  // namespace
}  // namespace vedette::wasm
