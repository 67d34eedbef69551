

#include "host/harness.hpp"

#include "host/quota.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;

TEST_F(Hosting, OnlyTheSeatToActMayActAndOnlyOnWhatItHasSeen) {
  const TestGame game = create();
  const Side side = side_to_act(game);
  const Json body = move(game, side);
  EXPECT_EQ(post(game.url + "/actions", body).status, 403);
  EXPECT_EQ(post(game.url + "/actions", body, create().tokens[side]).status, 403);
  EXPECT_EQ(act(game, enemy_of(side), body).status, 400);
  EXPECT_TRUE(act(game, side, move(game, side, "undo")).json().contains("refusal"));
  EXPECT_EQ(act(game, side, body).status, 200);
  EXPECT_EQ(act(game, side, body).status, 409);
  EXPECT_TRUE(get(game.url)["view"]["actions"].empty());
}

TEST_F(Hosting, BadRequestsAreRefusedWithTheirCause) {
  EXPECT_THAT(try_create("human", "wizard").body, HasSubstr("no player `wizard`"));
  EXPECT_EQ(try_create("human", "human", {{"scenario", "scenarios/pastrengo.toml"}}).status, 400);
  EXPECT_EQ(send({"POST", "/api/games", {}, std::string(9999, '[')}).status, 400);
  EXPECT_EQ(get("/api/games/0123").status, 404);
  EXPECT_EQ(get(create().url + "/events?since=soon").status, 400);
  EXPECT_EQ(get(create().url + "/live").status, 400);
}

TEST_F(Hosting, ARepeatedRequestGetsItsFirstReplyEvenAfterARestart) {
  const TestGame game = create();
  const Side side = side_to_act(game);
  Json body = move(game, side);
  body["request_id"] = "one";
  const Reply first = act(game, side, body);
  EXPECT_EQ(act(game, side, body).body, first.body);
  for (int count = 0; count < 20; ++count) ASSERT_EQ(step(game).status, 200);
  const Reply before = look(game, side);
  restart();
  EXPECT_EQ(act(game, side, body).body, first.body);
  EXPECT_EQ(look(game, side).body, before.body);
}

TEST_F(Hosting, OwnDiceAreAskedForAndOtherwiseRefused) {
  const TestGame game = create("human", "human", {{"own_dice", true}});
  Reply reply = step(game);
  for (int count = 0; count < 50 && reply.status == 200; ++count) reply = step(game);
  const Side side = side_to_act(game);
  Json body = move(game, side);
  while (reply.json().contains("needs")) {
    for (int die = reply["needs"]["count"]; die > 0; --die) body["dice"].push_back(3);
    reply = act(game, side, body);
  }
  EXPECT_FALSE(body["dice"].empty());
  EXPECT_EQ(reply.status, 200);
  EXPECT_THAT(act(create(), side, body).body, HasSubstr("the server rolls"));
}

TEST_F(Hosting, OnlyAFinishedGameGivesUpItsRecordWhichImportsAndBranches) {
  const TestGame game = create();
  const Json branch{{"seq", step(game)["seq"]}, {"players", Json::array({"human", "human"})}};
  EXPECT_EQ(get(game.url + "/record").status, 409);
  EXPECT_EQ(post(game.url + "/branch", branch).status, 409);
  const Json partial = get(game.url + "/export").json();
  EXPECT_EQ(post("/api/games", {{"record", partial}}).status, 400);
  ASSERT_EQ(act(game, 0, move(game, 0, "resign")).status, 200);

  const Json record = get(game.url + "/export").json();
  const TestGame imported(post("/api/games", {{"record", record}}).json());
  const TestGame branched(post(game.url + "/branch", branch).json());
  restart();
  EXPECT_EQ(get(imported.url + "/record").json(), record);
  EXPECT_EQ(get(imported.url + "/timeline")["steps"].size(), 3);
  EXPECT_TRUE(get(imported.url + "/view?seq=0")["view"]["result"].is_null());
  EXPECT_EQ(step(branched).status, 200);
}

TEST_F(Hosting, ASuggestionIsAnActionThatIsAllowed) {
  const TestGame game = create();
  const Side side = side_to_act(game);
  const Json action = post(game.url + "/suggest", {{"player", "random"}}, game.tokens[side])["action"];
  EXPECT_EQ(post(game.url + "/query", {{"cmd", "why"}, {"action", action}}, game.tokens[side])["allowed"], true);
  EXPECT_EQ(post(game.url + "/suggest", {{"player", "wizard"}}, game.tokens[side]).status, 400);
}

TEST_F(Hosting, ASecretActionSendsNothingToTheOthers) {
  const TestGame game = create("human", "human", {{"options", {{"hidden_orders", true}}}});
  const Side side = side_to_act(game);
  const auto own = watch(game, {{"token", game.tokens[side]}});
  const auto enemy = watch(game, {{"token", game.tokens[enemy_of(side)]}});
  const auto spectator = watch(game, Json::object());
  Json body = move(game, side);
  for (const Json& action : own->frames.at(0)["view"]["actions"]) {
    if (action != "done") body["action"] = action;
  }
  const Reply reply = act(game, side, body);
  EXPECT_EQ(own->frames.at(1), reply.json());
  EXPECT_EQ(enemy->frames.size(), 1);
  EXPECT_EQ(spectator->frames.size(), 1);
  EXPECT_TRUE(watch(game, {{"token", "wrong"}})->closed);
}

TEST_F(Hosting, ASlowSocketCatchesUpAndAnIdleGameLeavesMemory) {
  const TestGame game = create();
  const auto socket = watch(game, Json::object());
  settle(std::chrono::hours(1));
  EXPECT_EQ(application().games_in_memory(), 0);
  socket->backlog = 1 << 30;
  for (int count = 0; count < 5; ++count) step(game);
  socket->backlog = 0;
  settle();
  ASSERT_EQ(socket->frames.size(), 2);
  EXPECT_EQ(socket->frames[1]["events"], get(game.url + "/events?since=0")["events"]);
}

TEST_F(Hosting, ComputersThatWereDueGoOnAfterARestart) {
  const TestGame game = create("passive", "passive");
  restart();
  settle();
  EXPECT_EQ(get(game.url + "/record").status, 200);
}

TEST_F(Hosting, AFailingPlayerNeverWedgesAGame) {
  options.make_thinker = [calls = 0](auto&&...) mutable -> Thinker {
    return [fault = calls++ % 3](const ai::Interrupt&) {
      if (fault == 0) throw std::runtime_error("a test's fault");
      return fault == 1 ? std::vector<std::string>() : std::vector<std::string>{"nonsense"};
    };
  };
  restart();
  const TestGame game = create("random", "random");
  run_until([&] { return get(game.url + "/events?since=999")["seq"] >= 9; });
  EXPECT_GE(get(game.url + "/timeline")["steps"].size(), 10);
  EXPECT_THAT(log, testing::Contains(HasSubstr("a test's fault")));
}

TEST_F(Hosting, NewGamesAreLimitedByTheHour) {
  limits.games_per_hour = 1;
  restart();
  create();
  EXPECT_EQ(try_create("human", "human").status, 429);
  settle(std::chrono::hours(2));
  EXPECT_EQ(try_create("human", "human").status, 200);
}

TEST(Quota, LimitsEachHolderAndTheWhole) {
  Quota quota(2, 1);
  Quota::Share first = quota.take("a");
  EXPECT_FALSE(quota.take("a"));
  const Quota::Share second = quota.take("b");
  EXPECT_FALSE(quota.take("c"));
  first.reset();
  EXPECT_TRUE(quota.take("a"));
}

TEST_F(Hosting, ComputerWorkIsLimitedForEachClient) {
  limits.tasks_at_once = limits.tasks_per_client = 1;
  restart();
  const TestGame game = create();
  create("human", "random");
  create("human", "random");
  EXPECT_EQ(try_create("human", "random").status, 429);
  EXPECT_EQ(post(game.url + "/suggest", {{"player", "random"}}, game.tokens[1]).status, 429);
  EXPECT_EQ(post(game.url + "/seat", {{"player", "random"}}, game.tokens[1]).status, 429);
  const std::string body = R"({"scenario": "pastrengo", "players": ["human", "human"]})";
  EXPECT_EQ(send({"POST", "/api/games", {}, body, "another client"}).status, 200);
}

TEST_F(Hosting, DepthRequestIdsAndGamesInMemoryAreLimited) {
  limits.games_in_memory = 1;
  restart();
  const TestGame game = create();
  create();
  Json body = move(game, 1);
  body["request_id"] = std::string(129, 'x');
  EXPECT_THAT(act(game, 1, body).body, HasSubstr("1 to 128 bytes"));
  EXPECT_THAT(send({"POST", "/api/games", {}, std::string(34, '[')}).body, HasSubstr("more than 32 deep"));
  EXPECT_EQ(step(game).status, 200);
  EXPECT_EQ(application().games_in_memory(), 1);
}

TEST_F(Hosting, AFaultGoesToTheLogAndNoFurther) {
  options.make_thinker = [](auto&&...) -> Thinker { throw std::logic_error("a secret detail"); };
  restart();
  const TestGame game = create();
  const Reply reply = post(game.url + "/suggest", {{"player", "random"}}, game.tokens[1]);
  EXPECT_EQ(reply.status, 500);
  EXPECT_THAT(reply.body + reply.fault, testing::Not(HasSubstr("detail")));
  EXPECT_THAT(log, testing::ElementsAre(HasSubstr("a secret detail")));
}

TEST_F(Hosting, EveryRouteThatNeedsATokenRefusesACallerWithNone) {
  const std::string game = create().id();
  const std::string scenario = post("/api/scenarios", {{"text", ""}})["id"];
  for (const Route& route : application().routes()) {
    if (route.access == Access::Anyone) continue;
    std::string path(route.path);
    if (const auto id = path.find("{id}"); id != std::string::npos)
      path.replace(id, 4, route.access == Access::Author ? scenario : game);
    EXPECT_EQ(send({std::string(route.method), path, "", "{}"}).status, route.access == Access::Finished ? 409 : 403)
        << path;
  }
}

}  // namespace
}  // namespace vedette::host
