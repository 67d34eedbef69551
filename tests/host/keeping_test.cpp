// What the server keeps, for whom, how much of it, and how it goes.
#include <SQLiteCpp/Database.h>

#include <fstream>

#include "core/text.hpp"
#include "games/list.hpp"
#include "server/club.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;
using testing::Not;

class Keeping : public Club {
 protected:
  void SetUp() override {
    options.operator_key = "key";
    restart();
  }
  static std::string id_of(const Seated& table) { return table.url.substr(table.url.rfind('/') + 1); }
  Reply order(const char* command, const Seated& table, const char* side = "") {
    return post("/api/operator", {{"cmd", command}, {"id", id_of(table)}, {"side", side}}, "key");
  }
  std::int64_t number_in_database(const std::string& sql) {
    return SQLite::Database(database, SQLite::OPEN_READWRITE).execAndGet(sql).getInt64();
  }
  void zero_a_page(const std::string& where) {
    stop();
    const std::int64_t page = number_in_database("SELECT pageno FROM dbstat WHERE " + where);
    std::fstream(database).seekp((page - 1) * 4096) << std::string(4096, '\0');
    restart();
  }
};

TEST_F(Keeping, ACookieGivesABrowserBackWhatItKeptAndTheDiskCannotReadIt) {
  const Reply first = post("/api/browser", {{"set", {{"game", "my secret token"}, {"old", 1}}}});
  const std::string set = first.headers.at("Set-Cookie");
  EXPECT_THAT(set, testing::AllOf(HasSubstr("HttpOnly"), HasSubstr("Max-Age=34560000"), HasSubstr("SameSite=Strict")));
  const std::string cookie = set.substr(0, set.find(';'));
  const Headers headers{{"cookie", "other=1; " + cookie}};
  send({"POST", "/api/browser", headers, R"({"set": {"old": null, "new": [2]}})"});
  restart();
  EXPECT_EQ(send({"GET", "/api/browser", headers})["kept"], (Json{{"game", "my secret token"}, {"new", {2}}}));
  EXPECT_TRUE(get("/api/browser")["kept"].empty());
  EXPECT_THAT(read_file(database, 1 << 24),
              Not(testing::AnyOf(HasSubstr("my secret token"), HasSubstr(cookie.substr(cookie.find('=') + 1)))));
  options.limits.browser_bytes = 10;
  restart();
  EXPECT_EQ(post("/api/browser", {{"set", {{"game", "my secret token"}}}}).status, 413);
}

TEST_F(Keeping, AReissuedSeatIsVoidForItsOldHolder) {
  const Seated table = create("human", "human");
  const auto old = watch(table, {{"token", table.tokens[kAustria]}});
  const auto other = watch(table, {{"token", table.tokens[kItaly]}});
  EXPECT_EQ(post("/api/operator", {{"cmd", "games"}}, table.tokens[kItaly]).status, 403);
  const std::string token = order("reissue", table, "austria")["token"];
  EXPECT_TRUE(old->closed);
  EXPECT_EQ(old->frames.back()["code"], "wrong-token");
  EXPECT_FALSE(other->closed);
  restart();
  EXPECT_EQ(look(table, kAustria)["code"], "wrong-token");
  EXPECT_EQ(get(table.url, token)["side"], "austria");
  EXPECT_EQ(order("reissue", create("human", "passive"), "austria").status, 400);
}

TEST_F(Keeping, AGameGoesWhenEveryPersonInItHasDeletedIt) {
  const Seated table = create("human", "human", {{"names", Json::array({"Anna", "Béla"})}});
  const auto socket = watch(table, Json::object());
  for (const Side side : kSides) tell(table, side, "chat", {{"text", side == kItaly ? "Regretted" : "Kept"}});
  EXPECT_EQ(post(table.url + "/delete", Json::object()).status, 403);
  EXPECT_EQ(tell(table, kItaly, "delete")["code"], "resign-first");
  play(table, kItaly, "resign");
  EXPECT_EQ(tell(table, kItaly, "delete")["deleted"], false);
  EXPECT_THAT(look(table, kAustria).body, Not(HasSubstr("Anna")));
  EXPECT_THAT(get(table.url + "/chat", table.tokens[kAustria]).body,
              testing::AllOf(HasSubstr("Kept"), Not(HasSubstr("Regretted"))));
  EXPECT_EQ(tell(table, kAustria, "delete")["deleted"], true);
  EXPECT_EQ(socket->frames.back()["status"], 404);
  EXPECT_EQ(get(table.url).status, 404);

  const Seated one_screen = create();
  EXPECT_EQ(tell(one_screen, 0, "delete", {{"other_token", one_screen.tokens[1]}})["deleted"], true);
  EXPECT_EQ(tell(create("human", "random"), 0, "delete")["deleted"], true);
  stop();
  for (const char* rows : {"games", "headers", "entries", "seats", "requests", "messages"}) {
    EXPECT_EQ(number_in_database(std::string("SELECT count(*) FROM ") + rows), 0) << rows;
  }
  EXPECT_THAT(read_file(database, 1 << 24), Not(HasSubstr("Regretted")));
}

TEST_F(Keeping, MessagesAfterADeletedChatAreStillUnread) {
  const Seated table = create();
  tell(table, kItaly, "chat", {{"text", "First"}});
  tell(table, kAustria, "seen", {{"chat", 1}});
  EXPECT_EQ(order("delete-chat", table).status, 200);
  restart();
  tell(table, kItaly, "chat", {{"text", "Second"}});
  EXPECT_EQ(get(table.url + "/chat", table.tokens[kAustria])["chat"].size(), 1);
  EXPECT_EQ(summary(table, table.tokens[kAustria])["unread"], 1);
}

TEST_F(Keeping, OneVisitorCannotUseUpTheOthersRoom) {
  options.limits.bytes_per_client = 1'000;
  restart();
  const auto create_as = [&](const char* client) {
    return send({"POST", "/api/games", {}, R"({"scenario": "pastrengo", "players": ["human", "open"]})", client});
  };
  const Seated first(create_as("greedy").json());
  restart();
  EXPECT_EQ(create_as("greedy")["code"], "no-room");
  EXPECT_EQ(tell(first, 0, "chat", {{"text", "More"}})["code"], "no-room");
  EXPECT_EQ(create_as("modest").status, 200);
  tell(first, 0, "delete");
  EXPECT_EQ(create_as("greedy").status, 200);
}

TEST_F(Keeping, ASideThatFillsItsHalfOfTheRecordStopsOnlyItselfAndTheExportImports) {
  options.limits.record_bytes = 200'000;
  options.limits.new_game_bytes = 260'000;
  restart();
  const Seated table = create("human", "human", {{"scenario", "rivalta"}});
  const std::string one = look(table, 0)["view"]["actions"].at(1);
  std::string action = one;
  for (int count = 0; count < 500; ++count) action += ";" + one;
  Reply reply;
  for (int count = 0; count < 100 && reply.status == 200; ++count) reply = play(table, 0, action.c_str());
  EXPECT_EQ(reply["refusal"]["code"], "record-full");
  restart();
  EXPECT_EQ(play(table, 0, "done").status, 400);
  EXPECT_EQ(play(table, 1, "done").status, 200);
  EXPECT_EQ(play(table, 0, "resign").status, 200);
  const Reply record = get(table.url + "/export");
  EXPECT_LT(record.body.size(), options.limits.new_game_bytes);
  EXPECT_EQ(post("/api/games", {{"record", record.json()}})["table"]["imported"], true);
}

TEST_F(Keeping, ALongGameIsStoredInPartsAndOneThatWasCutShortIsCleared) {
  const auto match = start_match(built_in_games(), {"ford", test::kFord}, Json::object(), key_from_seed(1));
  for (const Side side : {kAustria, kItaly}) match->act(side, "done", std::nullopt);
  while (match->entry_count() < 2'500) {
    match->act(kItaly, match->entry_count() % 2 == 0 ? "activate broglia" : "undo", std::nullopt);
  }
  match->act(kItaly, "resign", std::nullopt);
  const Seated table(post("/api/games", {{"record", record_of(*match)}}).json());
  restart();
  EXPECT_EQ(get(table.url + "/record").json(), record_of(*match));
  stop();
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("UPDATE games SET hash = ''");
  restart();
  EXPECT_EQ(number_in_database("SELECT count(*) FROM entries"), 0);
}

TEST_F(Keeping, ADamagedPageLosesOnlyTheGamesThatLieOnIt) {
  constexpr int kGames = 60;
  Json listed = Json::array();
  for (int count = 0; count < kGames; ++count)
    listed.push_back({{"id", id_of(create("human", "human", {{"scenario", "first-battle"}}))}});
  for (const char* page : {"name = 'headers' AND pagetype = 'overflow'", "name = 'games' AND pagetype = 'leaf'"}) {
    zero_a_page(page);
    std::int64_t damaged = 0;
    for (const Json& game : post("/api/summaries", {{"games", listed}})["games"]) {
      const Reply reply = get("/api/games/" + game["id"].get<std::string>() + "?brief=1");
      if (reply.status != 200 && reply["code"] == "damaged") ++damaged;
      EXPECT_TRUE(reply.status != 200 || !game.contains("error"));
    }
    EXPECT_GE(damaged, 1);
    EXPECT_LT(damaged, kGames / 2);
    // A row beside that page may be unable to grow.
    int played = 0;
    for (int count = 0; count < 10; ++count) played += step(create()).status == 200 ? 1 : 0;
    EXPECT_GE(played, 5);
    EXPECT_GT(post("/api/operator", {{"cmd", "games"}}, "key")["games"].size(), kGames / 2);
  }
}

}  // namespace
}  // namespace vedette::server
