// What one player may not do to another: peek by the dice, rewind his moves, take advice unseen, or start without him.
#include <set>

#include "games/list.hpp"
#include "server/backup.hpp"
#include "server/club.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;

class Fairness : public Club {
 protected:
  // Austria's first action offered is a change of orders, which rolls two dice.
  Reply roll(const Seated& table, const Json& dice, const char* action = nullptr) {
    Json body = move(table, kAustria, action);
    body["dice"] = dice;
    return act(table, kAustria, body);
  }
  Json seat_in(const Seated& table, Side side) {
    return look(table, side)["table"]["seats"][look(table, side)["side"].get<std::string>()];
  }
};

TEST_F(Fairness, AnActionThatIsAskedForItsDiceBindsAcrossARestart) {
  const Seated table = create("human", "human", {{"own_dice", true}});
  const auto own = watch(table, {{"token", table.tokens[kAustria]}, {"seat", true}});
  const auto enemy = watch(table, {{"token", table.tokens[kItaly]}, {"seat", true}, {"table", true}});
  const Reply asked = roll(table, Json::array());
  EXPECT_EQ(asked["bound"]["needs"], asked["needs"]);
  EXPECT_EQ(own->frames.back()["seat"]["bound"], asked["bound"]);
  EXPECT_EQ(enemy->frames.size(), 3);
  restart();
  EXPECT_EQ(look(table, kAustria)["bound"], asked["bound"]);
  EXPECT_EQ(play(table, kAustria, "done")["code"], "bound");
  EXPECT_EQ(tell(table, kAustria, "seat", {{"player", "passive"}})["code"], "bound");
  EXPECT_EQ(roll(table, {7, 1})["bound"], asked["bound"]);
  EXPECT_EQ(roll(table, {5, 6, 1})["bound"]["dice"], Json({5, 6}));
  EXPECT_EQ(roll(table, {1, 1}).status, 409);
  EXPECT_EQ(roll(table, {5, 6}).status, 200);
  EXPECT_TRUE(look(table, kAustria)["bound"].is_null());
}

TEST_F(Fairness, AnIllegalActionBindsNobodyAndATakeBackFreesTheBound) {
  const Seated table = create("human", "human", {{"own_dice", true}});
  EXPECT_FALSE(roll(table, {1}, "activate nobody").json().contains("bound"));
  EXPECT_FALSE(roll(table, {1}, "undo").json().contains("bound"));
  ASSERT_EQ(play(table, kAustria, "done").status, 200);
  ASSERT_TRUE(step(table).json().contains("bound"));
  play(table, kAustria, "ask-take-back");
  EXPECT_EQ(play(table, kItaly, "accept-take-back").status, 200);
  EXPECT_TRUE(look(table, kItaly)["bound"].is_null());
}

TEST_F(Fairness, OnlyThePersonGivesUpHisMovesWhileTheComputerMindsHisSeat) {
  const Seated table = create();
  step(table);
  tell(table, kItaly, "seat", {{"player", "passive"}});
  EXPECT_EQ(post(table.url + "/query", {{"cmd", "take-back"}}, table.tokens[kAustria])["since"], 0);
  EXPECT_EQ(play(table, kAustria, "ask-take-back")["view"]["take_back"]["side"], "austria");
  restart();
  settle();
  EXPECT_EQ(summary(table, table.tokens[kItaly])["your_turn"], true);
  EXPECT_EQ(seat_in(table, kItaly)["person"], true);
  EXPECT_EQ(seat_in(table, kItaly)["minded"], true);
  EXPECT_EQ(play(table, kItaly, "accept-take-back")["events"][0]["type"], "undo");
}

TEST_F(Fairness, AdviceIsRefusedOrSeenButOwedMovesAreNeither) {
  const auto ask = [&](const Seated& table, const char* player) {
    return tell(table, kAustria, "suggest", {{"player", player}});
  };
  const Seated strict = create("human", "human", {{"advice", false}});
  EXPECT_EQ(ask(strict, "lieutenant")["code"], "advice-not-allowed");
  EXPECT_EQ(ask(strict, "adjutant").status, 200);
  tell(strict, kItaly, "seat", {{"player", "passive"}});
  EXPECT_EQ(ask(strict, "lieutenant").status, 403);
  EXPECT_EQ(ask(create("passive", "human", {{"advice", false}}), "lieutenant").status, 200);

  const Seated easy = create();
  const auto enemy = watch(easy, {{"token", easy.tokens[kItaly]}, {"table", true}});
  ask(easy, "adjutant");
  ask(easy, "wizard");
  EXPECT_EQ(enemy->frames.size(), 2);
  EXPECT_EQ(ask(easy, "lieutenant").status, 200);
  EXPECT_EQ(enemy->frames.at(2)["table"]["seats"]["austria"]["advised"], 1);
  restart();
  EXPECT_EQ(seat_in(easy, kAustria)["advised"], 1);
}

TEST_F(Fairness, EachRestoreGivesFreshDiceThatVerify) {
  const Seated table = create();
  const TemporaryFolder safe;
  back_up(folder.path, safe.path);
  std::set<Json> series;
  for (int life = 0; life < 3; ++life) {
    for (int count = 0; count < 12; ++count) ASSERT_EQ(step(table).status, 200);
    EXPECT_EQ(look(table, 0)["restores"].size(), life == 0 ? 0 : 1);
    restart();
    play(table, 0, "resign");
    const Json record = get(table.url + "/record").json();
    EXPECT_EQ(record["format"], life == 0 ? 1 : 2);
    EXPECT_EQ(record_of(*replay_record(built_in_games(), record)), record);
    Json dice;
    for (const Json& entry : record["entries"]) dice.push_back(entry.value("dice", Json()));
    if (life > 0) dice.erase(0);
    series.insert(dice);
    stop();
    std::filesystem::copy_file(safe.path + "/vedette.db", database, std::filesystem::copy_options::overwrite_existing);
    restart();
  }
  EXPECT_EQ(series.size(), 3);
}

TEST_F(Fairness, ARematchWaitsForThePersonWhoMayDeclineIt) {
  const Seated table = create("human", "human", {{"advice", false}});
  tell(table, kItaly, "seat", {{"player", "passive"}});
  play(table, kAustria, "resign");
  const auto socket = watch(table, {{"table", true}});
  Seated next = table;
  const auto offer = [&] {
    next.url = "/api/games/" + tell(table, kAustria, "rematch", {{"swap", false}})["id"].get<std::string>();
  };
  offer();
  const Json waiting = tell(next, kAustria, "ready")["table"];
  EXPECT_EQ(waiting["started"], false);
  EXPECT_EQ(waiting["seats"]["italy"]["player"], "human");
  EXPECT_EQ(waiting["advice"], false);

  const Json declined = tell(table, kItaly, "rematch", {{"decline", true}})["table"]["rematch"];
  EXPECT_EQ(declined["state"], "declined");
  EXPECT_EQ(declined["by"], "italy");
  EXPECT_EQ(get(next.url).status, 404);
  restart();
  EXPECT_EQ(look(table, kAustria)["table"]["rematch"], declined);

  offer();
  EXPECT_EQ(summary(table, "")["table"]["rematch"]["state"], "offered");
  for (const Side side : kSides) tell(next, side, "ready");
  EXPECT_EQ(look(table, kAustria)["table"]["rematch"]["state"], "accepted");
  EXPECT_THAT(tell(table, kItaly, "rematch", {{"decline", true}}).body, HasSubstr("has started"));
}

TEST_F(Fairness, InstructionsFromTwoDevicesBothHoldAndBothShow) {
  const Seated table = facing_hussars();
  const auto device = watch(table, {{"token", table.tokens[kAustria]}, {"seat", true}});
  tell(table, kAustria, "instructions", {{"merge", true}, {"units", {{"hussars", "withdraw"}}}});
  tell(table, kAustria, "instructions", {{"merge", true}, {"cavalry", "hold"}});
  EXPECT_EQ(device->frames.back()["seat"]["instructions"],
            (Json{{"cavalry", "hold"}, {"units", {{"hussars", "withdraw"}}}}));
  tell(table, kAustria, "instructions", {{"merge", true}, {"units", {{"hussars", nullptr}}}});
  EXPECT_TRUE(device->frames.back()["seat"]["instructions"]["units"].empty());
  tell(table, kAustria, "seen", {{"seq", 2}});
  EXPECT_EQ(device->frames.back()["seat"]["seen"]["seq"], 2);
}

TEST_F(Fairness, TheTokenHasAHeaderThatLeavesAuthorizationToAProxy) {
  const Seated table = create();
  const Headers headers{{"authorization", "Basic YTpi"}, {"vedette-token", table.tokens[kItaly]}};
  EXPECT_EQ(send({"GET", table.url, headers})["side"], "italy");
}

}  // namespace
}  // namespace vedette::server
