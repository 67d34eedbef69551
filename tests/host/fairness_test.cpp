// What one player may not do to another: peek by the dice, rewind his moves, take advice unseen, or start without him.

#include "host/by_link.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;

class Fairness : public ByLink {
 protected:
  // Austria's first action offered is a change of orders, which rolls two dice.
  Reply roll(const TestGame& game, const Json& dice, const char* action = nullptr) {
    Json body = move(game, kAustria, action);
    body["dice"] = dice;
    return act(game, kAustria, body);
  }
  Json seat_in(const TestGame& game, Side side) {
    return look(game, side)["table"]["seats"][look(game, side)["side"].get<std::string>()];
  }
};

TEST_F(Fairness, AnActionThatIsAskedForItsDiceBindsAcrossARestart) {
  const TestGame game = create("human", "human", {{"own_dice", true}});
  const auto own = watch(game, {{"token", game.tokens[kAustria]}, {"seat", true}});
  const auto enemy = watch(game, {{"token", game.tokens[kItaly]}, {"seat", true}, {"table", true}});
  const Reply asked = roll(game, Json::array());
  EXPECT_EQ(asked["bound"]["needs"], asked["needs"]);
  EXPECT_EQ(own->frames.back()["seat"]["bound"], asked["bound"]);
  EXPECT_EQ(enemy->frames.size(), 3);
  restart();
  EXPECT_EQ(look(game, kAustria)["bound"], asked["bound"]);
  EXPECT_EQ(play(game, kAustria, "done")["code"], "bound");
  EXPECT_EQ(tell(game, kAustria, "seat", {{"player", "passive"}})["code"], "bound");
  EXPECT_EQ(roll(game, {7, 1})["bound"], asked["bound"]);
  EXPECT_EQ(roll(game, {5, 6, 1})["bound"]["dice"], Json({5, 6}));
  EXPECT_EQ(roll(game, {1, 1}).status, 409);
  EXPECT_EQ(roll(game, {5, 6}).status, 200);
  EXPECT_TRUE(look(game, kAustria)["bound"].is_null());
}

TEST_F(Fairness, AnIllegalActionBindsNobodyAndATakeBackFreesTheBound) {
  const TestGame game = create("human", "human", {{"own_dice", true}});
  EXPECT_FALSE(roll(game, {1}, "activate nobody").json().contains("bound"));
  EXPECT_FALSE(roll(game, {1}, "undo").json().contains("bound"));
  ASSERT_EQ(play(game, kAustria, "done").status, 200);
  ASSERT_TRUE(step(game).json().contains("bound"));
  play(game, kAustria, "ask-take-back");
  EXPECT_EQ(play(game, kItaly, "accept-take-back").status, 200);
  EXPECT_TRUE(look(game, kItaly)["bound"].is_null());
}

TEST_F(Fairness, OnlyThePersonGivesUpHisMovesWhileTheComputerMindsHisSeat) {
  const TestGame game = create();
  step(game);
  tell(game, kItaly, "seat", {{"player", "passive"}});
  EXPECT_EQ(post(game.url + "/query", {{"cmd", "take-back"}}, game.tokens[kAustria])["since"], 0);
  EXPECT_EQ(play(game, kAustria, "ask-take-back")["view"]["take_back"]["side"], "austria");
  restart();
  settle();
  EXPECT_EQ(summary(game, game.tokens[kItaly])["your_turn"], true);
  EXPECT_EQ(seat_in(game, kItaly)["person"], true);
  EXPECT_EQ(seat_in(game, kItaly)["minded"], true);
  EXPECT_EQ(play(game, kItaly, "accept-take-back")["events"][0]["type"], "undo");
}

TEST_F(Fairness, AdviceIsRefusedOrSeenButOwedMovesAreNeither) {
  const auto ask = [&](const TestGame& game, const char* player) {
    return tell(game, kAustria, "suggest", {{"player", player}});
  };
  const TestGame strict = create("human", "human", {{"advice", false}});
  EXPECT_EQ(ask(strict, "lieutenant")["code"], "advice-not-allowed");
  EXPECT_EQ(ask(strict, "adjutant").status, 200);
  tell(strict, kItaly, "seat", {{"player", "passive"}});
  EXPECT_EQ(ask(strict, "lieutenant").status, 403);
  EXPECT_EQ(ask(create("passive", "human", {{"advice", false}}), "lieutenant").status, 200);

  const TestGame easy = create();
  const auto enemy = watch(easy, {{"token", easy.tokens[kItaly]}, {"table", true}});
  ask(easy, "adjutant");
  ask(easy, "wizard");
  EXPECT_EQ(enemy->frames.size(), 2);
  EXPECT_EQ(ask(easy, "lieutenant").status, 200);
  EXPECT_EQ(enemy->frames.at(2)["table"]["seats"]["austria"]["advised"], 1);
  restart();
  EXPECT_EQ(seat_in(easy, kAustria)["advised"], 1);
}

TEST_F(Fairness, ARematchWaitsForThePersonWhoMayDeclineIt) {
  const TestGame game = create("human", "human", {{"advice", false}});
  tell(game, kItaly, "seat", {{"player", "passive"}});
  play(game, kAustria, "resign");
  const auto socket = watch(game, {{"table", true}});
  TestGame next = game;
  const auto offer = [&] {
    next.url = "/api/games/" + tell(game, kAustria, "rematch", {{"swap", false}})["id"].get<std::string>();
  };
  offer();
  const Json waiting = tell(next, kAustria, "ready")["table"];
  EXPECT_EQ(waiting["started"], false);
  EXPECT_EQ(waiting["seats"]["italy"]["player"], "human");
  EXPECT_EQ(waiting["advice"], false);

  const Json declined = tell(game, kItaly, "rematch", {{"decline", true}})["table"]["rematch"];
  EXPECT_EQ(declined["state"], "declined");
  EXPECT_EQ(declined["by"], "italy");
  EXPECT_EQ(get(next.url).status, 404);
  restart();
  EXPECT_EQ(look(game, kAustria)["table"]["rematch"], declined);

  offer();
  EXPECT_EQ(summary(game, "")["table"]["rematch"]["state"], "offered");
  for (const Side side : kSides) tell(next, side, "ready");
  EXPECT_EQ(look(game, kAustria)["table"]["rematch"]["state"], "accepted");
  EXPECT_THAT(tell(game, kItaly, "rematch", {{"decline", true}}).body, HasSubstr("has started"));
}

TEST_F(Fairness, InstructionsFromTwoDevicesBothHoldAndBothShow) {
  const TestGame game = facing_hussars();
  const auto device = watch(game, {{"token", game.tokens[kAustria]}, {"seat", true}});
  tell(game, kAustria, "instructions", {{"merge", true}, {"units", {{"hussars", "withdraw"}}}});
  tell(game, kAustria, "instructions", {{"merge", true}, {"cavalry", "hold"}});
  EXPECT_EQ(device->frames.back()["seat"]["instructions"],
            (Json{{"cavalry", "hold"}, {"units", {{"hussars", "withdraw"}}}}));
  tell(game, kAustria, "instructions", {{"merge", true}, {"units", {{"hussars", nullptr}}}});
  EXPECT_TRUE(device->frames.back()["seat"]["instructions"]["units"].empty());
  tell(game, kAustria, "seen", {{"seq", 2}});
  EXPECT_EQ(device->frames.back()["seat"]["seen"]["seq"], 2);
}

}  // namespace
}  // namespace vedette::host
