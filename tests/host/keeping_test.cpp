// What the host keeps, for whom, how much of it, and how it goes.

#include "host/by_link.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;
using testing::Not;

class Keeping : public ByLink {
 protected:
  void SetUp() override {
    options.operator_key = "key";
    restart();
  }
  Reply order(const char* command, const TestGame& game, const char* side = "") {
    return post("/api/operator", {{"cmd", command}, {"id", game.id()}, {"side", side}}, "key");
  }
};

TEST_F(Keeping, ABrowsersSecretGivesItBackWhatItKeptUpToALimit) {
  const std::string secret = post("/api/browser", {{"set", {{"game", "my secret token"}, {"old", 1}}}}).browser_secret;
  send({.method = "POST",
        .path = "/api/browser",
        .body = R"({"set": {"old": null, "new": [2]}})",
        .browser_secret = secret});
  limits.browser_bytes = 10;
  restart();
  EXPECT_EQ(send({.method = "GET", .path = "/api/browser", .browser_secret = secret})["kept"],
            (Json{{"game", "my secret token"}, {"new", {2}}}));
  EXPECT_TRUE(get("/api/browser")["kept"].empty());
  EXPECT_EQ(post("/api/browser", {{"set", {{"game", "my secret token"}}}}).status, 413);
}

TEST_F(Keeping, AReissuedSeatIsVoidForItsOldHolder) {
  const TestGame game = create("human", "human");
  const auto old = watch(game, {{"token", game.tokens[kAustria]}});
  const auto other = watch(game, {{"token", game.tokens[kItaly]}});
  EXPECT_EQ(post("/api/operator", {{"cmd", "games"}}, game.tokens[kItaly]).status, 403);
  const std::string token = order("reissue", game, "austria")["token"];
  EXPECT_TRUE(old->closed);
  EXPECT_EQ(old->frames.back()["code"], "wrong-token");
  EXPECT_FALSE(other->closed);
  restart();
  EXPECT_EQ(look(game, kAustria)["code"], "wrong-token");
  EXPECT_EQ(get(game.url, token)["side"], "austria");
  EXPECT_EQ(order("reissue", create("human", "passive"), "austria").status, 400);
}

TEST_F(Keeping, AGameGoesWhenEveryPersonInItHasDeletedIt) {
  const TestGame game = create("human", "human", {{"names", Json::array({"Anna", "Béla"})}});
  const auto socket = watch(game, Json::object());
  for (const Side side : kSides) tell(game, side, "chat", {{"text", side == kItaly ? "Regretted" : "Kept"}});
  EXPECT_EQ(post(game.url + "/delete", Json::object()).status, 403);
  EXPECT_EQ(tell(game, kItaly, "delete")["code"], "resign-first");
  play(game, kItaly, "resign");
  EXPECT_EQ(tell(game, kItaly, "delete")["deleted"], false);
  EXPECT_THAT(look(game, kAustria).body, Not(HasSubstr("Anna")));
  EXPECT_THAT(get(game.url + "/chat", game.tokens[kAustria]).body,
              testing::AllOf(HasSubstr("Kept"), Not(HasSubstr("Regretted"))));
  EXPECT_EQ(tell(game, kAustria, "delete")["deleted"], true);
  EXPECT_EQ(socket->frames.back()["status"], 404);
  EXPECT_EQ(get(game.url).status, 404);

  const TestGame one_screen = create();
  EXPECT_EQ(tell(one_screen, 0, "delete", {{"other_token", one_screen.tokens[1]}})["deleted"], true);
  EXPECT_EQ(tell(create("human", "random"), 0, "delete")["deleted"], true);
  EXPECT_TRUE(memory.list_games().empty());
}

TEST_F(Keeping, MessagesAfterADeletedChatAreStillUnread) {
  const TestGame game = create();
  tell(game, kItaly, "chat", {{"text", "First"}});
  tell(game, kAustria, "seen", {{"chat", 1}});
  EXPECT_EQ(order("delete-chat", game).status, 200);
  restart();
  tell(game, kItaly, "chat", {{"text", "Second"}});
  EXPECT_EQ(get(game.url + "/chat", game.tokens[kAustria])["chat"].size(), 1);
  EXPECT_EQ(summary(game, game.tokens[kAustria])["unread"], 1);
}

TEST_F(Keeping, OneVisitorCannotUseUpTheOthersRoom) {
  limits.bytes_per_client = 1'000;
  restart();
  const auto create_as = [&](const char* client) {
    return send({"POST", "/api/games", {}, R"({"scenario": "pastrengo", "players": ["human", "open"]})", client});
  };
  const TestGame first(create_as("greedy").json());
  restart();
  EXPECT_EQ(create_as("greedy")["code"], "no-room");
  EXPECT_EQ(tell(first, 0, "chat", {{"text", "More"}})["code"], "no-room");
  EXPECT_EQ(create_as("modest").status, 200);
  tell(first, 0, "delete");
  EXPECT_EQ(create_as("greedy").status, 200);
}

TEST_F(Keeping, ASideThatFillsItsHalfOfTheRecordStopsOnlyItselfAndTheExportImports) {
  limits.record_bytes = 200'000;
  limits.new_game_bytes = 260'000;
  restart();
  const TestGame game = create("human", "human", {{"scenario", "rivalta"}});
  const std::string one = look(game, 0)["view"]["actions"].at(1);
  std::string action = one;
  for (int count = 0; count < 500; ++count) action += ";" + one;
  Reply reply;
  for (int count = 0; count < 100 && reply.status == 200; ++count) reply = play(game, 0, action.c_str());
  EXPECT_EQ(reply["refusal"]["code"], "record-full");
  restart();
  EXPECT_EQ(play(game, 0, "done").status, 400);
  EXPECT_EQ(play(game, 1, "done").status, 200);
  EXPECT_EQ(play(game, 0, "resign").status, 200);
  const Reply record = get(game.url + "/export");
  EXPECT_LT(record.body.size(), limits.new_game_bytes);
  EXPECT_EQ(post("/api/games", {{"record", record.json()}})["table"]["imported"], true);
}

}  // namespace
}  // namespace vedette::host
