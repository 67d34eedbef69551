// Playing by link: the start, seats, chat, standing instructions and lists of games.

#include "host/by_link.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(ByLink, AGameWaitsForItsLastSeatWhoseContributionClosesTheMix) {
  const Json created = try_create("human", "open", {{"wait", true}, {"names", {" Anna\n", nullptr}}}).json();
  TestGame game(created);
  const auto socket = watch(game, {{"table", true}});
  EXPECT_EQ(tell(game, 0, "ready", {{"contribution", "lucky"}}).status, 400);
  EXPECT_EQ(tell(game, 0, "ready", {{"contribution", mine}})["table"]["started"], false);
  tell(game, 0, "ready", {{"contribution", yours}});
  EXPECT_EQ(play(game, 0, "resign").status, 409);
  EXPECT_TRUE(get(game.url + "/events")["events"].empty());

  const Json join{
      {"invitation", created["invitations"].front()}, {"contribution", yours}, {"name", "Béla"}, {"request_id", mine}};
  const Reply joined = post(game.url + "/join", join);
  game.tokens[1] = joined["token"];
  ASSERT_EQ(socket->frames.size(), 5);
  EXPECT_EQ(socket->frames[3]["events"], get(game.url + "/events")["events"]);
  EXPECT_EQ(socket->frames[4]["table"], joined["table"]);
  EXPECT_EQ(joined["table"]["seats"].back()["name"], "Anna");
  restart();
  EXPECT_EQ(post(game.url + "/join", join).body, joined.body);
  EXPECT_EQ(post(game.url + "/join", {{"invitation", join["invitation"]}, {"request_id", yours}}).status, 403);

  std::string sent = created.dump() + joined.body + Json(socket->frames).dump() + step(game).body;
  for (const char* route : {"", "/export", "/events", "/timeline", "/view?seq=0", "/record", "/chat"}) {
    sent += get(game.url + route, game.tokens[0]).body + summary(game, game.tokens[0]).dump();
  }
  play(game, 0, "resign");
  const Json record = get(game.url + "/record").json();
  EXPECT_EQ(record["commitment"], created["table"]["dice"]["commitment"]);
  EXPECT_EQ(record["contributions"], Json::array({mine, yours}));
  for (const char* secret : {"seed", "key"}) EXPECT_THAT(sent, Not(HasSubstr(record[secret].get<std::string>())));
  EXPECT_EQ(post("/api/games", {{"record", record}})["table"]["dice"], joined["table"]["dice"]);
}

TEST_F(ByLink, AGameThatDoesNotWaitIgnoresContributions) {
  const Json created = try_create("open", "human").json();
  const TestGame game(created);
  EXPECT_EQ(play(game, 1, "done").status, 200);
  const Reply joined =
      post(game.url + "/join", {{"invitation", created["invitations"].front()}, {"contribution", mine}});
  EXPECT_EQ(joined["table"]["dice"], created["table"]["dice"]);
  play(game, 1, "resign");
  EXPECT_EQ(get(game.url + "/record")["contributions"], Json::array({nullptr, nullptr}));
}

TEST_F(ByLink, OpeningRollsAreMadeWithTheWholeMix) {
  const TestGame game = game_of(test::edited(test::kFord, "radius = 3", "radius = 3\narrival_roll = 3"), true);
  tell(game, kItaly, "ready", {{"contribution", mine}});
  EXPECT_TRUE(look(game, kAustria)["view"]["actions"].empty());
  restart();
  EXPECT_EQ(tell(game, kAustria, "ready", {{"contribution", yours}})["table"]["started"], true);
  restart();
  play(game, kItaly, "resign");
  const Json record = get(game.url + "/record").json();
  EXPECT_EQ(record["opening"]["source"], "key");
  EXPECT_EQ(replay_record(built_in_games(), record)->dice_key().seed.value().contributions[kAustria],
            digest_from_hex(yours));
  EXPECT_TRUE(look(game, kItaly)["name"].is_null());
}

TEST_F(ByLink, AComputerWaitsForTheContributionAndGrantsATakeBack) {
  const TestGame game = create("human", "passive", {{"wait", true}});
  settle();
  EXPECT_EQ(look(game, 0)["seq"], 0);
  tell(game, 0, "ready");
  settle();
  const Json before = look(game, 0)["view"];
  ASSERT_EQ(step(game).status, 200);
  EXPECT_EQ(play(game, 0, "ask-take-back")["view"], before);
  restart();
  EXPECT_EQ(look(game, 0)["view"], before);
  EXPECT_EQ(try_create("passive", "passive", {{"wait", true}}).status, 400);
}

TEST_F(ByLink, ASeatGoesToTheComputerAndComesBack) {
  const TestGame game = create();
  const auto socket = watch(game, {{"token", game.tokens[0]}, {"table", true}});
  const auto plain = watch(game, Json::object());
  EXPECT_EQ(tell(game, 0, "seat", {{"side", look(game, 1)["side"]}, {"player", "passive"}}).status, 403);
  EXPECT_EQ(tell(game, 1, "seat", {{"player", "open"}}).status, 400);
  EXPECT_EQ(tell(game, 1, "seat", {{"name", std::string(41, 'x')}}).status, 400);
  const Reply handed = tell(game, 1, "seat", {{"player", "passive"}});
  settle();
  EXPECT_EQ(socket->frames.at(2), handed.json());
  for (const Json& frame : plain->frames) EXPECT_FALSE(frame.contains("table"));
  restart();
  settle();
  EXPECT_EQ(side_to_act(game), 0);
  EXPECT_EQ(play(game, 1, "ask-take-back").status, 409);
  tell(game, 1, "seat", {{"player", "human"}});
  EXPECT_EQ(play(game, 1, "ask-take-back").status, 200);
}

TEST_F(ByLink, ASeatThatNobodyTookCanGoToTheComputer) {
  const Json created = try_create("human", "open", {{"wait", true}}).json();
  const TestGame game(created);
  tell(game, 0, "ready");
  EXPECT_EQ(tell(game, 0, "seat", {{"side", created["sides"][1]}, {"player", "passive"}})["table"]["started"], true);
  EXPECT_EQ(post(game.url + "/join", {{"invitation", created["invitations"].front()}}).status, 403);
  EXPECT_EQ(get(game.url, created["invitations"].front()).status, 403);
  settle();
  EXPECT_EQ(step(game).status, 200);
}

TEST_F(ByLink, BothPlayersFindOneRematchWithSidesSwapped) {
  const TestGame game = create("human", "human", {{"names", Json::array({"Anna", "Béla"})}});
  EXPECT_EQ(tell(game, 0, "rematch").status, 409);
  play(game, 0, "resign");
  const auto socket = watch(game, {{"table", true}});
  const Reply offer = tell(game, 0, "rematch");
  EXPECT_EQ(socket->frames.back()["table"]["rematch"]["id"], offer["id"]);
  restart();
  EXPECT_EQ(tell(game, 1, "rematch", {{"swap", false}})["id"], offer["id"]);
  TestGame next = game;
  next.url = "/api/games/" + offer["id"].get<std::string>();
  std::swap(next.tokens[0], next.tokens[1]);
  EXPECT_EQ(look(next, 1)["side"], offer["side"]);
  EXPECT_EQ(offer["side"], look(game, 1)["side"]);
  EXPECT_EQ(offer["table"]["seats"][offer["side"].get<std::string>()]["name"], "Anna");
  EXPECT_NE(offer["table"]["dice"], look(game, 0)["table"]["dice"]);
  for (const Side side : kSides) EXPECT_EQ(tell(next, side, "ready")["table"]["started"], side == 1);
  EXPECT_EQ(step(next).status, 200);
}

TEST_F(ByLink, ChatIsKeptAndSpectatorsReadOnlyWhatIsMeantForThem) {
  const TestGame game = create();
  const auto player = watch(game, {{"token", game.tokens[1]}, {"chat", 0}});
  const auto spectator = watch(game, {{"chat", 0}});
  const Json words{{"text", "<b>'); DROP TABLE games; --\u001b\nà"}, {"request_id", "one"}};
  const Json first = tell(game, 0, "chat", words)["message"];
  EXPECT_EQ(first["text"], "<b>'); DROP TABLE games; --\nà");
  EXPECT_EQ(tell(game, 0, "chat", words)["message"], first);
  EXPECT_EQ(player->frames.size(), 2);
  EXPECT_EQ(spectator->frames.size(), 1);
  const Json second = tell(game, 1, "chat", {{"text", "Welcome"}, {"spectators", true}})["message"];
  EXPECT_EQ(spectator->frames.at(1)["chat"], Json::array({second}));
  EXPECT_EQ(post(game.url + "/chat", words).status, 403);
  restart();
  EXPECT_EQ(get(game.url + "/chat", game.tokens[1])["chat"], Json::array({first, second}));
  EXPECT_EQ(get(game.url + "/chat")["chat"], Json::array({second}));
  EXPECT_EQ(watch(game, {{"token", game.tokens[0]}, {"chat", 1}})->frames.at(1)["chat"], Json::array({second}));
  EXPECT_EQ(look(game, 0)["seq"], 0);
}

TEST_F(ByLink, ChatIsLimitedAndPaged) {
  limits.message_characters = limits.messages_per_page = 2;
  limits.messages_per_minute = 2;
  limits.messages_per_game = 4;
  restart();
  const TestGame game = create();
  const auto say = [&](Side side, const char* text) { return tell(game, side, "chat", {{"text", text}}).status; };
  EXPECT_THAT((std::array{say(0, " \n"), say(0, "abc"), say(0, "éé"), say(0, "b"), say(0, "c"), say(1, "d")}),
              testing::ElementsAre(400, 400, 200, 200, 429, 200));
  clock.advance(std::chrono::minutes(1));
  EXPECT_EQ(say(0, "e"), 200);
  EXPECT_EQ(say(1, "f"), 429);
  EXPECT_EQ(get(game.url + "/chat", game.tokens[0])["more"], true);
  const auto socket = watch(game, {{"token", game.tokens[0]}, {"chat", 0}});
  settle();
  EXPECT_EQ(socket->frames.at(2)["chat"].at(1)["text"], "e");
}

TEST_F(ByLink, StandingInstructionsAnswerForCavalryAndAreSecret) {
  const TestGame game = facing_hussars();
  const auto enemy = watch(game, {{"token", game.tokens[kItaly]}, {"table", true}});
  const std::string before = look(game, kItaly).body + summary(game, game.tokens[kItaly]).dump();
  EXPECT_EQ(tell(game, kAustria, "instructions", {{"cavalry", "flee"}}).status, 400);
  EXPECT_EQ(tell(game, kItaly, "instructions", {{"units", {{"hussars", "hold"}}}}).status, 400);
  const Json wish{{"cavalry", "hold"}, {"units", {{"hussars", "withdraw"}}}};
  tell(game, kAustria, "instructions", wish);
  EXPECT_EQ(enemy->frames.size(), 2);
  restart();
  EXPECT_EQ(look(game, kItaly).body + summary(game, game.tokens[kItaly]).dump(), before);
  EXPECT_EQ(look(game, kAustria)["instructions"], wish);

  Json fire = move(game, kItaly, "fire savoia hussars");
  fire["request_id"] = "fire";
  const Reply fired = act(game, kItaly, fire);
  EXPECT_NE(fired["view"]["units"]["hussars"]["hex"], "0202");
  EXPECT_EQ(fired["view"]["to_act"], Json::array({"italy"}));
  play(game, kAustria, "ask-take-back");
  EXPECT_EQ(play(game, kItaly, "accept-take-back")["view"]["step"], "withdraw");
  EXPECT_EQ(act(game, kItaly, fire).body, fired.body);
  tell(game, kAustria, "instructions", {{"cavalry", "hold"}});
  play(game, kItaly, "resign");
  EXPECT_EQ(get(game.url + "/record")["entries"].at(7)["action"], "hold");
}

TEST_F(ByLink, ASummaryLoadsNoGameAndShowsNoSecretAction) {
  const TestGame game = create("human", "human", {{"options", {{"hidden_orders", true}}}});
  play(game, 1, "done");
  tell(game, 0, "chat", {{"text", "Hello"}});
  clock.advance(std::chrono::hours(1));
  const Json waiting = summary(game, game.tokens[1]);
  ASSERT_THAT(move(game, 0)["action"].get<std::string>(), HasSubstr("order "));
  step(game);
  restart();
  EXPECT_EQ(summary(game, game.tokens[1]), waiting);
  EXPECT_EQ(waiting["your_turn"], false);
  EXPECT_EQ(waiting["unread"], 1);
  EXPECT_EQ(summary(game, game.tokens[0])["your_turn"], true);
  EXPECT_EQ(summary(game, game.tokens[0])["seq"], 2);
  EXPECT_EQ(summary(game, "wrong")["status"], 403);
  EXPECT_EQ(post("/api/summaries", {{"games", Json::array({{{"id", "none"}}})}})["games"][0]["status"], 404);
  EXPECT_EQ(post("/api/summaries", {{"games", std::vector<Json>(201, {{"id", "none"}})}}).status, 413);
  EXPECT_EQ(application().games_in_memory(), 0);

  tell(game, 1, "seen", {{"seq", 99}, {"chat", 99}});
  tell(game, 1, "seen", {{"seq", 0}});
  restart();
  EXPECT_EQ(look(game, 1)["seen"], (Json{{"seq", 1}, {"chat", 1}, {"revision", 0}}));
  EXPECT_EQ(summary(game, game.tokens[1])["unread"], 0);
  memory.change_game({game.id()}, {.progress = {.status = "x"}});
  EXPECT_EQ(summary(game, "")["status"], 500);
}

// No route makes such a game yet, so its further seats are put straight into the store.
TEST_F(ByLink, TypedTextLosesWhatSteersATerminalOrTheDirectionOfWriting) {
  const Json words = Json::parse(R"({"text": "a\u0007\u007f\u009f\u2028\u202e\u2066\u2069\u00a0\u202f\t😀"})");
  EXPECT_EQ(tell(create(), 0, "chat", words)["message"]["text"], "a\u00a0\u202f 😀");
}

}  // namespace
}  // namespace vedette::host
