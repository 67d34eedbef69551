// Playing by link: the start, seats, chat, standing instructions and lists of games.
#include <SQLiteCpp/Database.h>

#include "games/list.hpp"
#include "server/club.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Club, AGameWaitsForItsLastSeatWhoseContributionClosesTheMix) {
  const Json created = try_create("human", "open", {{"wait", true}, {"names", {" Anna\n", nullptr}}}).json();
  Seated table(created);
  const auto socket = watch(table, {{"table", true}});
  EXPECT_EQ(tell(table, 0, "ready", {{"contribution", "lucky"}}).status, 400);
  EXPECT_EQ(tell(table, 0, "ready", {{"contribution", mine}})["table"]["started"], false);
  tell(table, 0, "ready", {{"contribution", yours}});
  EXPECT_EQ(play(table, 0, "resign").status, 409);
  EXPECT_TRUE(get(table.url + "/events")["events"].empty());

  const Json join{
      {"invitation", created["invitations"].front()}, {"contribution", yours}, {"name", "Béla"}, {"request_id", mine}};
  const Reply joined = post(table.url + "/join", join);
  table.tokens[1] = joined["token"];
  ASSERT_EQ(socket->frames.size(), 5);
  EXPECT_EQ(socket->frames[3]["events"], get(table.url + "/events")["events"]);
  EXPECT_EQ(socket->frames[4]["table"], joined["table"]);
  EXPECT_EQ(joined["table"]["seats"].back()["name"], "Anna");
  restart();
  EXPECT_EQ(post(table.url + "/join", join).body, joined.body);
  EXPECT_EQ(post(table.url + "/join", {{"invitation", join["invitation"]}, {"request_id", yours}}).status, 403);

  std::string sent = created.dump() + joined.body + Json(socket->frames).dump() + step(table).body;
  for (const char* route : {"", "/export", "/events", "/timeline", "/view?seq=0", "/record", "/chat"}) {
    sent += get(table.url + route, table.tokens[0]).body + summary(table, table.tokens[0]).dump();
  }
  play(table, 0, "resign");
  const Json record = get(table.url + "/record").json();
  EXPECT_EQ(record["commitment"], created["table"]["dice"]["commitment"]);
  EXPECT_EQ(record["contributions"], Json::array({mine, yours}));
  for (const char* secret : {"seed", "key"}) EXPECT_THAT(sent, Not(HasSubstr(record[secret].get<std::string>())));
  EXPECT_EQ(post("/api/games", {{"record", record}})["table"]["dice"], joined["table"]["dice"]);
}

TEST_F(Club, AGameThatDoesNotWaitIgnoresContributions) {
  const Json created = try_create("open", "human").json();
  const Seated table(created);
  EXPECT_EQ(play(table, 1, "done").status, 200);
  const Reply joined =
      post(table.url + "/join", {{"invitation", created["invitations"].front()}, {"contribution", mine}});
  EXPECT_EQ(joined["table"]["dice"], created["table"]["dice"]);
  play(table, 1, "resign");
  EXPECT_EQ(get(table.url + "/record")["contributions"], Json::array({nullptr, nullptr}));
}

TEST_F(Club, OpeningRollsAreMadeWithTheWholeMix) {
  const Seated table = game_of(test::edited(test::kFord, "radius = 3", "radius = 3\narrival_roll = 3"), true);
  tell(table, kItaly, "ready", {{"contribution", mine}});
  EXPECT_TRUE(look(table, kAustria)["view"]["actions"].empty());
  restart();
  EXPECT_EQ(tell(table, kAustria, "ready", {{"contribution", yours}})["table"]["started"], true);
  restart();
  play(table, kItaly, "resign");
  const Json record = get(table.url + "/record").json();
  EXPECT_EQ(record["opening"]["source"], "key");
  EXPECT_EQ(replay_record(built_in_games(), record)->dice_key().seed.value().contributions[kAustria],
            digest_from_hex(yours));
  EXPECT_TRUE(look(table, kItaly)["name"].is_null());
}

TEST_F(Club, AComputerWaitsForTheContributionAndGrantsATakeBack) {
  const Seated table = create("human", "passive", {{"wait", true}});
  settle();
  EXPECT_EQ(look(table, 0)["seq"], 0);
  tell(table, 0, "ready");
  settle();
  const Json before = look(table, 0)["view"];
  ASSERT_EQ(step(table).status, 200);
  EXPECT_EQ(play(table, 0, "ask-take-back")["view"], before);
  restart();
  EXPECT_EQ(look(table, 0)["view"], before);
  EXPECT_EQ(try_create("passive", "passive", {{"wait", true}}).status, 400);
}

TEST_F(Club, ASeatGoesToTheComputerAndComesBack) {
  const Seated table = create();
  const auto socket = watch(table, {{"token", table.tokens[0]}, {"table", true}});
  const auto plain = watch(table, Json::object());
  EXPECT_EQ(tell(table, 0, "seat", {{"side", look(table, 1)["side"]}, {"player", "passive"}}).status, 403);
  EXPECT_EQ(tell(table, 1, "seat", {{"player", "open"}}).status, 400);
  EXPECT_EQ(tell(table, 1, "seat", {{"name", std::string(41, 'x')}}).status, 400);
  const Reply handed = tell(table, 1, "seat", {{"player", "passive"}});
  settle();
  EXPECT_EQ(socket->frames.at(2), handed.json());
  for (const Json& frame : plain->frames) EXPECT_FALSE(frame.contains("table"));
  restart();
  settle();
  EXPECT_EQ(side_to_act(table), 0);
  EXPECT_EQ(play(table, 1, "ask-take-back").status, 409);
  tell(table, 1, "seat", {{"player", "human"}});
  EXPECT_EQ(play(table, 1, "ask-take-back").status, 200);
}

TEST_F(Club, ASeatThatNobodyTookCanGoToTheComputer) {
  const Json created = try_create("human", "open", {{"wait", true}}).json();
  const Seated table(created);
  tell(table, 0, "ready");
  EXPECT_EQ(tell(table, 0, "seat", {{"side", created["sides"][1]}, {"player", "passive"}})["table"]["started"], true);
  EXPECT_EQ(post(table.url + "/join", {{"invitation", created["invitations"].front()}}).status, 403);
  EXPECT_EQ(get(table.url, created["invitations"].front()).status, 403);
  settle();
  EXPECT_EQ(step(table).status, 200);
}

TEST_F(Club, BothPlayersFindOneRematchWithSidesSwapped) {
  const Seated table = create("human", "human", {{"names", Json::array({"Anna", "Béla"})}});
  EXPECT_EQ(tell(table, 0, "rematch").status, 409);
  play(table, 0, "resign");
  const auto socket = watch(table, {{"table", true}});
  const Reply offer = tell(table, 0, "rematch");
  EXPECT_EQ(socket->frames.back()["table"]["rematch"]["id"], offer["id"]);
  restart();
  EXPECT_EQ(tell(table, 1, "rematch", {{"swap", false}})["id"], offer["id"]);
  Seated next = table;
  next.url = "/api/games/" + offer["id"].get<std::string>();
  std::swap(next.tokens[0], next.tokens[1]);
  EXPECT_EQ(look(next, 1)["side"], offer["side"]);
  EXPECT_EQ(offer["side"], look(table, 1)["side"]);
  EXPECT_EQ(offer["table"]["seats"][offer["side"].get<std::string>()]["name"], "Anna");
  EXPECT_NE(offer["table"]["dice"], look(table, 0)["table"]["dice"]);
  for (const Side side : kSides) EXPECT_EQ(tell(next, side, "ready")["table"]["started"], side == 1);
  EXPECT_EQ(step(next).status, 200);
}

TEST_F(Club, ChatIsKeptAndSpectatorsReadOnlyWhatIsMeantForThem) {
  const Seated table = create();
  const auto player = watch(table, {{"token", table.tokens[1]}, {"chat", 0}});
  const auto spectator = watch(table, {{"chat", 0}});
  const Json words{{"text", "<b>'); DROP TABLE games; --\u001b\nà"}, {"request_id", "one"}};
  const Json first = tell(table, 0, "chat", words)["message"];
  EXPECT_EQ(first["text"], "<b>'); DROP TABLE games; --\nà");
  EXPECT_EQ(tell(table, 0, "chat", words)["message"], first);
  EXPECT_EQ(player->frames.size(), 2);
  EXPECT_EQ(spectator->frames.size(), 1);
  const Json second = tell(table, 1, "chat", {{"text", "Welcome"}, {"spectators", true}})["message"];
  EXPECT_EQ(spectator->frames.at(1)["chat"], Json::array({second}));
  EXPECT_EQ(post(table.url + "/chat", words).status, 403);
  restart();
  EXPECT_EQ(get(table.url + "/chat", table.tokens[1])["chat"], Json::array({first, second}));
  EXPECT_EQ(get(table.url + "/chat")["chat"], Json::array({second}));
  EXPECT_EQ(watch(table, {{"token", table.tokens[0]}, {"chat", 1}})->frames.at(1)["chat"], Json::array({second}));
  EXPECT_EQ(look(table, 0)["seq"], 0);
}

TEST_F(Club, ChatIsLimitedAndPaged) {
  options.limits.message_characters = options.limits.messages_per_page = 2;
  options.limits.messages_per_minute = 2;
  options.limits.messages_per_game = 4;
  restart();
  const Seated table = create();
  const auto say = [&](Side side, const char* text) { return tell(table, side, "chat", {{"text", text}}).status; };
  EXPECT_THAT((std::array{say(0, " \n"), say(0, "abc"), say(0, "éé"), say(0, "b"), say(0, "c"), say(1, "d")}),
              testing::ElementsAre(400, 400, 200, 200, 429, 200));
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("UPDATE messages SET time = time - 60");
  EXPECT_EQ(say(0, "e"), 200);
  EXPECT_EQ(say(1, "f"), 429);
  EXPECT_EQ(get(table.url + "/chat", table.tokens[0])["more"], true);
  const auto socket = watch(table, {{"token", table.tokens[0]}, {"chat", 0}});
  settle();
  EXPECT_EQ(socket->frames.at(2)["chat"].at(1)["text"], "e");
}

TEST_F(Club, StandingInstructionsAnswerForCavalryAndAreSecret) {
  const Seated table = facing_hussars();
  const auto enemy = watch(table, {{"token", table.tokens[kItaly]}, {"table", true}});
  const std::string before = look(table, kItaly).body + summary(table, table.tokens[kItaly]).dump();
  EXPECT_EQ(tell(table, kAustria, "instructions", {{"cavalry", "flee"}}).status, 400);
  EXPECT_EQ(tell(table, kItaly, "instructions", {{"units", {{"hussars", "hold"}}}}).status, 400);
  const Json wish{{"cavalry", "hold"}, {"units", {{"hussars", "withdraw"}}}};
  tell(table, kAustria, "instructions", wish);
  EXPECT_EQ(enemy->frames.size(), 2);
  restart();
  EXPECT_EQ(look(table, kItaly).body + summary(table, table.tokens[kItaly]).dump(), before);
  EXPECT_EQ(look(table, kAustria)["instructions"], wish);

  Json fire = move(table, kItaly, "fire savoia hussars");
  fire["request_id"] = "fire";
  const Reply fired = act(table, kItaly, fire);
  EXPECT_NE(fired["view"]["units"]["hussars"]["hex"], "0202");
  EXPECT_EQ(fired["view"]["to_act"], Json::array({"italy"}));
  play(table, kAustria, "ask-take-back");
  EXPECT_EQ(play(table, kItaly, "accept-take-back")["view"]["step"], "withdraw");
  EXPECT_EQ(act(table, kItaly, fire).body, fired.body);
  tell(table, kAustria, "instructions", {{"cavalry", "hold"}});
  play(table, kItaly, "resign");
  EXPECT_EQ(get(table.url + "/record")["entries"].at(7)["action"], "hold");
}

TEST_F(Club, ASummaryLoadsNoGameAndShowsNoSecretAction) {
  const Seated table = create("human", "human", {{"options", {{"hidden_orders", true}}}});
  play(table, 1, "done");
  tell(table, 0, "chat", {{"text", "Hello"}});
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("UPDATE games SET changed = 7");
  const Json waiting = summary(table, table.tokens[1]);
  ASSERT_THAT(move(table, 0)["action"].get<std::string>(), HasSubstr("order "));
  step(table);
  restart();
  EXPECT_EQ(summary(table, table.tokens[1]), waiting);
  EXPECT_EQ(waiting["your_turn"], false);
  EXPECT_EQ(waiting["unread"], 1);
  EXPECT_EQ(summary(table, table.tokens[0])["your_turn"], true);
  EXPECT_EQ(summary(table, table.tokens[0])["seq"], 2);
  EXPECT_EQ(summary(table, "wrong")["status"], 403);
  EXPECT_EQ(post("/api/summaries", {{"games", Json::array({{{"id", "none"}}})}})["games"][0]["status"], 404);
  EXPECT_EQ(post("/api/summaries", {{"games", std::vector<Json>(201, {{"id", "none"}})}}).status, 413);
  EXPECT_EQ(api->games_in_memory(), 0);

  tell(table, 1, "seen", {{"seq", 99}, {"chat", 99}});
  tell(table, 1, "seen", {{"seq", 0}});
  restart();
  EXPECT_EQ(look(table, 1)["seen"], (Json{{"seq", 1}, {"chat", 1}, {"revision", 0}}));
  EXPECT_EQ(summary(table, table.tokens[1])["unread"], 0);
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("UPDATE games SET status = 'x'");
  EXPECT_EQ(summary(table, "")["status"], 500);
}

TEST_F(Club, ALockedDatabaseLeavesTheSeatsAndChatAsTheyWere) {
  const Json created = try_create("human", "open", {{"wait", true}}).json();
  const Seated table(created);
  const Json join{{"invitation", created["invitations"].front()}};
  const std::string before = look(table, 0).body;
  SQLite::Database other(database, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_EQ(post(table.url + "/join", join).status, 503);
  EXPECT_EQ(tell(table, 0, "instructions", {{"cavalry", "hold"}}).status, 503);
  EXPECT_EQ(tell(table, 0, "chat", {{"text", "Hello"}}).status, 503);
  EXPECT_EQ(look(table, 0).body, before);
  other.exec("ROLLBACK");
  EXPECT_EQ(post(table.url + "/join", join).status, 200);
  EXPECT_EQ(tell(table, 0, "chat", {{"text", "Hello"}})["message"]["number"], 1);
}

}  // namespace
}  // namespace vedette::server
