// Delegated commands, the reasons for a hint, and the computer's temper and plans.
#include "host/by_link.hpp"
#include "host/observed_host.hpp"

namespace vedette::host {
namespace {

const Json kBrogliaHolds = Json::parse(R"({"tasks": [{"command": "broglia", "task": "hold"}]})");

class Advising : public ByLink {
 protected:
  // Notes the temper with which each side thinks from now on.
  void watch_tempers() {
    options.make_thinker = [this](const Match& match, const Actor& actor, std::string_view, std::uint64_t seed,
                                  const ai::Brief& brief) {
      tempers[actor.side].insert(brief.temper);
      return match.thinker(actor, "passive", seed, brief);
    };
    restart();
  }

  std::array<std::set<std::uint64_t>, 2> tempers;
};

TEST_F(Advising, TasksOutlastARestartAndAFileAndReachASecondTab) {
  const TestGame game = create("human", "passive");
  const auto tab = watch(game, {{"token", game.tokens[kItaly]}, {"seat", true}});
  const Json given = tell(game, kItaly, "delegate", kBrogliaHolds)["delegated"];
  EXPECT_EQ(given["tasks"][0]["command"], "broglia");
  EXPECT_EQ(tab->frames.back()["seat"]["delegated"], given);
  restart();
  EXPECT_EQ(look(game, kItaly)["delegated"], given);
  const TestGame moved(post("/api/games", {{"record", tell(game, kItaly, "save").json()}}).json());
  EXPECT_EQ(look(moved, kItaly)["delegated"], given);
  EXPECT_EQ(tell(game, kItaly, "delegate", {{"take_back", {"broglia"}}})["delegated"]["tasks"], Json::array());
}

TEST_F(Advising, AKeptUnitGoesWithItsCommandsTask) {
  const TestGame game = game_of(test::kFord, false);
  tell(game, kItaly, "delegate", kBrogliaHolds);
  EXPECT_EQ(tell(game, kItaly, "delegate", {{"kept", {"savoia"}}})["delegated"]["kept"], Json({"savoia"}));
  EXPECT_EQ(tell(game, kItaly, "delegate", kBrogliaHolds)["delegated"]["kept"], Json({"savoia"}));
  tell(game, kItaly, "delegate", {{"take_back", {"broglia"}}});
  EXPECT_EQ(tell(game, kItaly, "delegate", kBrogliaHolds)["delegated"]["kept"], Json::array());
}

TEST_F(Advising, ABadChangeIsRefusedWhole) {
  const TestGame game = game_of(test::kFord, false);
  for (const char* bad : {R"({"kept": ["hussars"]})", R"({"kept": ["broglia"]})", R"({"take_back": ["hussars"]})",
                          R"({"released": [7]})", R"({"kept": "savoia"})"}) {
    Json body = kBrogliaHolds;
    body.update(Json::parse(bad));
    EXPECT_EQ(tell(game, kItaly, "delegate", body).status, 400) << bad;
  }
  EXPECT_EQ(tell(game, kAustria, "delegate", kBrogliaHolds)["error"], "this side has no command called `broglia`");
  EXPECT_EQ(post(game.url + "/delegate", kBrogliaHolds).status, 403);
  EXPECT_EQ(look(game, kItaly)["delegated"]["tasks"], Json::array());
}

TEST_F(Advising, DelegatingFollowsTheSettingOnAdviceAndCountsOnceInATurn) {
  const TestGame strict = create("human", "human", {{"advice", false}});
  EXPECT_EQ(tell(strict, kItaly, "delegate", kBrogliaHolds)["code"], "advice-not-allowed");
  EXPECT_EQ(tell(strict, kAustria, "suggest", {{"player", "adjutant"}, {"reasons", true}}).status, 403);
  const TestGame game = game_of(test::kFord, false);
  tell(game, kItaly, "delegate", kBrogliaHolds);
  const auto advised = [&] { return look(game, kAustria)["table"]["seats"]["italy"]["advised"]; };
  EXPECT_EQ(tell(game, kItaly, "carry-out")["plan"], Json::array());
  EXPECT_EQ(advised(), 0);
  play(game, kAustria, "done");
  for (int time = 0; time < 3; ++time) EXPECT_EQ(tell(game, kItaly, "carry-out").status, 200);
  EXPECT_EQ(advised(), 1);
}

TEST_F(Advising, AHintSaysWhyIfItIsAsked) {
  const TestGame game = game_of(test::edited(test::kFord, "turns = 2", "turns = 1"), false);
  play(game, kAustria, "done");
  play(game, kItaly, "done");
  play(game, kItaly, "activate broglia");
  EXPECT_FALSE(tell(game, kItaly, "suggest", {{"player", "colonel"}}).json().contains("reasons"));
  const Json reason = tell(game, kItaly, "suggest", {{"player", "colonel"}, {"reasons", true}})["reasons"].at(0);
  EXPECT_EQ(reason["code"], "open-to-us");
  EXPECT_EQ(reason["piece"], "savoia");
}

TEST_F(Advising, TheComputerKeepsItsTemperThroughARestartAndAFileAndAHintHasAnother) {
  watch_tempers();
  const auto play_a_turn = [&](const TestGame& game) {
    for (const int turn = look(game, kItaly)["view"]["turn"]; look(game, kItaly)["view"]["turn"] == turn; settle()) {
      settle();
      const Json advice = tell(game, kItaly, "suggest", {{"player", "lieutenant"}}).json();
      act(game, kItaly, {{"seq", advice["seq"]}, {"action", advice["action"]}});
    }
  };
  const Json first_battle{{"scenario", "first-battle"}};
  const TestGame game = create("human", "lieutenant", first_battle);
  play_a_turn(game);
  restart();
  play_a_turn(game);
  ASSERT_EQ(tempers[0].size(), 1U);
  EXPECT_NE(tempers[0], tempers[1]);
  play_a_turn(TestGame(post("/api/games", {{"record", tell(game, kItaly, "save").json()}}).json()));
  EXPECT_EQ(tempers[1].size(), 1U);
  play_a_turn(create("human", "lieutenant", first_battle));
  EXPECT_EQ(tempers[1].size(), 2U);
}

TEST_F(Advising, PlansAreShownOnlyAfterTheBattleAndOnlyTheComputers) {
  const TestGame game = create("human", "lieutenant");
  settle();
  EXPECT_EQ(get(game.url + "/plans?seq=0", game.tokens[kItaly]).status, 409);
  play(game, kItaly, "resign");
  const Json plans = get(game.url + "/plans?seq=0")["plans"];
  ASSERT_EQ(plans.size(), 1U);
  EXPECT_EQ(plans[0]["side"], "austria");
  EXPECT_FALSE(plans[0]["tasks"].empty());
  restart();
  EXPECT_EQ(get(game.url + "/plans?seq=0", game.tokens[kItaly])["plans"], plans);
  EXPECT_EQ(get(game.url + "/plans?seq=9999").status, 400);
  const TestGame lesson = create("human", "passive");
  play(lesson, kItaly, "resign");
  EXPECT_EQ(get(lesson.url + "/plans?seq=0")["plans"], Json::array());
}

TEST(AdviceSecrecy, NobodyElseCanTellWhatIsDelegated) {
  World first;
  World second;
  first.restart();
  const TestGame game(first.post("/api/games", {{"scenario", "pastrengo"}, {"players", {"human", "human"}}}).json());
  first.stop();
  second.memory = first.memory;
  for (World* world : {&first, &second}) {
    world->restart();
    world->listen(game, kAustria);
  }
  ASSERT_EQ(first.post(game.url + "/delegate", kBrogliaHolds, game.tokens[kItaly]).status, 200);
  expect_same_answers(first, second, game, kAustria, {"done"});
  first.stop();
  second.stop();
}

}  // namespace
}  // namespace vedette::host
