#include "club/club.hpp"

#include "club/ladder.hpp"
#include "host/in_teams.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;

class AtTheClub : public InTeams {
 protected:
  AtTheClub() {
    options.operator_key = "operator";
    options.make_extension = club::maker({.is_on = true});
  }

  std::string member(const char* name) { return post("/api/club/members", {{"name", name}})["key"]; }
  Json list(const char* name, const std::string& key = "") { return get("/api/club", key)["lists"][name]; }
  Reply show(const TestGame& game, Side side, const std::string& key, bool shown = true) {
    return post("/api/club/games/" + game.id(), {{"token", game.tokens[side]}, {"shown", shown}}, key);
  }
  Reply administer(const char* command, const Json& id) {
    return post("/api/operator", {{"cmd", command}, {"id", id}}, "operator");
  }

  // The first has the first side.
  TestGame challenge_taken_up(const std::string& first, const std::string& second) {
    const Reply created = try_create("human", "open");
    TestGame game(created.json());
    post("/api/club/challenges/" + game.id(),
         {{"token", game.tokens[0]}, {"invitation", created["invitations"]["austria"]}, {"note", "Tonight?"}}, first);
    EXPECT_EQ(list("challenges")[0]["invitation"], nullptr);
    const Json offer = list("challenges", second)[0];
    EXPECT_EQ(offer["note"], "Tonight?");
    game.tokens[1] = post(game.url + "/join", {{"invitation", offer["invitation"]}})["token"];
    EXPECT_EQ(show(game, 1, second)["shown"], true);
    return game;
  }
};

TEST_F(AtTheClub, ItIsOffUntilTheOperatorTurnsItOn) {
  EXPECT_EQ(get("/api/scenarios")["club"], true);
  options.make_extension = club::maker({});
  restart();
  EXPECT_EQ(get("/api/scenarios")["club"], false);
  EXPECT_EQ(outcome(get("/api/club")), "no-club");
  EXPECT_EQ(outcome(post("/api/club/members", {{"name", "Anna"}})), "no-club");
}

TEST_F(AtTheClub, ACodeKeepsStrangersOutAndCannotBeGuessedAt) {
  options.make_extension = club::maker({.is_on = true, .code = "Old Guard"});
  restart();
  const auto join = [&](const char* name, const char* code) {
    return post("/api/club/members", {{"name", name}, {"code", code}});
  };
  EXPECT_EQ(get("/api/club")["lists"], nullptr);
  const std::string key = join("Émile", " old guard")["key"];
  EXPECT_EQ(outcome(join("éMILE ", "Old Guard")), "name-taken");
  EXPECT_THAT(join(" ", "Old Guard").body, HasSubstr("needs a name"));
  for (int tries = 0; tries < 30; ++tries) EXPECT_EQ(outcome(join("Bruno", "guess")), "wrong-code");
  EXPECT_EQ(outcome(join("Bruno", "Old Guard")), "too-many-joins");
  restart();
  EXPECT_EQ(outcome(post("/api/club/members", {{"name", "Emil"}}, key)), "ok");
  EXPECT_EQ(get("/api/club", key)["member"]["name"], "Emil");
  EXPECT_EQ(outcome(get("/api/club", "another")), "not-a-member");
  EXPECT_THAT(Json(memory.items("member")).dump(), testing::Not(HasSubstr(key)));
}

TEST_F(AtTheClub, AGameIsPrivateUnlessEveryPersonInItAgrees) {
  const std::string anna = member("Anna");
  const TestGame game = create();
  EXPECT_EQ(outcome(show(game, 1, "")), "not-a-member");
  EXPECT_EQ(outcome(post("/api/club/games/" + game.id(), {{"token", "guess"}}, anna)), "wrong-token");
  EXPECT_EQ(show(game, 0, anna)["shown"], false);
  EXPECT_THAT(get("/api/club", anna).body, testing::Not(HasSubstr(game.id())));
  EXPECT_EQ(show(game, 1, "")["shown"], true);
  EXPECT_EQ(list("games")[0]["players"][0]["name"], "Anna");
  show(game, 1, "", false);
  act(game, 0, move(game, 0, "resign"));
  EXPECT_THAT(get("/api/club", anna).body, testing::Not(HasSubstr(game.id())));
  show(game, 1, "");
  EXPECT_EQ(list("results")[0]["result"], "austria");
  EXPECT_EQ(list("ladder"), Json::array());
}

TEST_F(AtTheClub, AChallengeAndItsRematchMakeAPairOnTheLadder) {
  const std::string anna = member("Anna");
  const std::string bruno = member("Bruno");
  const TestGame game = challenge_taken_up(anna, bruno);
  EXPECT_EQ(list("challenges"), Json::array());
  EXPECT_EQ(outcome(show(game, 1, bruno, false)), "challenge-stands");
  act(game, 1, move(game, 1, "resign"));
  EXPECT_EQ(list("ladder")[0]["unpaired"], 1);
  EXPECT_EQ(list("ladder")[0]["rating"], 1500);
  TestGame second = game;
  second.url = "/api/games/" + post(game.url + "/rematch", {{"wait", false}}, game.tokens[0])["id"].get<std::string>();
  clock.advance(std::chrono::hours(1));
  act(second, 1, move(second, 1, "resign"));
  restart();
  const Json ladder = list("ladder");
  EXPECT_EQ(list("results")[0]["id"], second.id());
  EXPECT_EQ(ladder[0]["name"], "Anna");
  EXPECT_EQ(ladder[0]["won"], 1);
  EXPECT_EQ(ladder[0]["rating"], 1516);
  EXPECT_EQ(ladder[1]["rating"], 1484);
}

TEST(Ladder, OnlyOneBattleWithSidesChangedIsAPair) {
  const auto ladder = club::ladder_of({{"x", "a", "b", 1}, {"x", "a", "b", 1}, {"y", "b", "a", 0}, {"x", "b", "a", 1}});
  for (const club::Standing& standing : ladder) {
    EXPECT_EQ(std::tuple(standing.won, standing.drawn, standing.lost, standing.unpaired, standing.rating),
              std::tuple(0, 1, 0, 2, 1500));
  }
  EXPECT_EQ(ladder.size(), 2);
}

TEST_F(AtTheClub, OnlyItsAuthorPublishesAScenarioAndOnlyOneThatPlays) {
  const std::string anna = member("Anna");
  const Json kept = post("/api/scenarios", {{"text", built_in_scenario("goito").text}}).json();
  const Json empty = post("/api/scenarios", {{"text", ""}}).json();
  const auto publish = [&](const Json& scenario, const Json& token) {
    return post("/api/club/scenarios/" + scenario["id"].get<std::string>(), {{"token", token}}, anna).status;
  };
  EXPECT_EQ(publish(kept, empty["token"]), 403);
  EXPECT_EQ(publish(empty, empty["token"]), 400);
  EXPECT_EQ(publish(kept, kept["token"]), 200);
  EXPECT_EQ(list("scenarios")[0]["by"], "Anna");
  administer("delete-scenario", kept["id"]);
  EXPECT_EQ(list("scenarios"), Json::array());
}

TEST_F(AtTheClub, TheOperatorRemovesAMemberAGameOrAResult) {
  const std::string anna = member("Anna");
  const std::string bruno = member("Bruno");
  const TestGame finished = challenge_taken_up(anna, bruno);
  act(finished, 1, move(finished, 1, "resign"));
  const TestGame going = challenge_taken_up(anna, bruno);
  EXPECT_EQ(administer("delete-listing", going.id()).status, 200);
  EXPECT_EQ(list("games"), Json::array());
  EXPECT_EQ(get(going.url).status, 200);
  EXPECT_EQ(administer("delete-member", get("/api/club", bruno)["member"]["id"]).status, 200);
  EXPECT_EQ(outcome(get("/api/club", bruno)), "not-a-member");
  EXPECT_EQ(list("results").size(), 1);
  EXPECT_THAT(get("/api/club").body, testing::Not(HasSubstr("Bruno")));
  administer("delete-game", finished.id());
  EXPECT_EQ(list("results"), Json::array());
  EXPECT_EQ(administer("delete-member", "nobody").status, 404);
}

}  // namespace
}  // namespace vedette::host
