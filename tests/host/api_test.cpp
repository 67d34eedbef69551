#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include <csignal>

#include "core/error.hpp"
#include "core/text.hpp"
#include "host/harness.hpp"
#include "server/schema.hpp"

namespace vedette::server {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Server, OnlyTheSeatToActMayActAndOnlyOnWhatItHasSeen) {
  const Seated table = create();
  const Side side = side_to_act(table);
  const Json body = move(table, side);
  EXPECT_EQ(post(table.url + "/actions", body).status, 403);
  EXPECT_EQ(post(table.url + "/actions", body, create().tokens[side]).status, 403);
  EXPECT_EQ(act(table, enemy_of(side), body).status, 400);
  EXPECT_TRUE(act(table, side, move(table, side, "undo")).json().contains("refusal"));
  EXPECT_EQ(act(table, side, body).status, 200);
  EXPECT_EQ(act(table, side, body).status, 409);
  EXPECT_TRUE(get(table.url)["view"]["actions"].empty());
}

TEST_F(Server, BadRequestsAreRefusedWithTheirCause) {
  EXPECT_THAT(try_create("human", "wizard").body, HasSubstr("no player `wizard`"));
  EXPECT_EQ(try_create("human", "human", {{"scenario", "scenarios/pastrengo.toml"}}).status, 400);
  EXPECT_EQ(send({"POST", "/api/games", {}, std::string(9999, '[')}).status, 400);
  EXPECT_EQ(get("/api/games/0123").status, 404);
  EXPECT_EQ(get(create().url + "/events?since=soon").status, 400);
  EXPECT_EQ(get(create().url + "/live").status, 400);
}

TEST_F(Server, AnInvitationIsGoodOnceAndNoSecretIsStored) {
  const Json created = try_create("human", "open").json();
  const Seated table(created);
  const std::string invitation = created["invitations"].front();
  EXPECT_EQ(get(table.url, invitation).status, 403);
  const std::string token = post(table.url + "/join", {{"invitation", invitation}})["token"];
  restart();
  EXPECT_EQ(post(table.url + "/join", {{"invitation", invitation}}).status, 403);
  EXPECT_EQ(get(table.url, token)["side"], created["sides"][1]);
  const std::string disk = read_file(database, 1 << 24);
  EXPECT_THAT(disk, HasSubstr(created["id"].get<std::string>()));
  for (const std::string& secret : {token, invitation, table.tokens[0]}) EXPECT_THAT(disk, Not(HasSubstr(secret)));
}

TEST_F(Server, ARepeatedRequestGetsItsFirstReplyEvenAfterARestart) {
  const Seated table = create();
  const Side side = side_to_act(table);
  Json body = move(table, side);
  body["request_id"] = "one";
  const Reply first = act(table, side, body);
  EXPECT_EQ(act(table, side, body).body, first.body);
  for (int count = 0; count < 20; ++count) ASSERT_EQ(step(table).status, 200);
  const Reply before = look(table, side);
  restart();
  EXPECT_EQ(act(table, side, body).body, first.body);
  EXPECT_EQ(look(table, side).body, before.body);
}

TEST_F(Server, OwnDiceAreAskedForAndOtherwiseRefused) {
  const Seated table = create("human", "human", {{"own_dice", true}});
  Reply reply = step(table);
  for (int count = 0; count < 50 && reply.status == 200; ++count) reply = step(table);
  const Side side = side_to_act(table);
  Json body = move(table, side);
  while (reply.json().contains("needs")) {
    for (int die = reply["needs"]["count"]; die > 0; --die) body["dice"].push_back(3);
    reply = act(table, side, body);
  }
  EXPECT_FALSE(body["dice"].empty());
  EXPECT_EQ(reply.status, 200);
  EXPECT_THAT(act(create(), side, body).body, HasSubstr("the server rolls"));
}

TEST_F(Server, OnlyAFinishedGameGivesUpItsRecordWhichImportsAndBranches) {
  const Seated table = create();
  const Json branch{{"seq", step(table)["seq"]}, {"players", Json::array({"human", "human"})}};
  EXPECT_EQ(get(table.url + "/record").status, 409);
  EXPECT_EQ(post(table.url + "/branch", branch).status, 409);
  const Json partial = get(table.url + "/export").json();
  EXPECT_EQ(post("/api/games", {{"record", partial}}).status, 400);
  ASSERT_EQ(act(table, 0, move(table, 0, "resign")).status, 200);

  const Json record = get(table.url + "/export").json();
  const Seated imported(post("/api/games", {{"record", record}}).json());
  const Seated branched(post(table.url + "/branch", branch).json());
  restart();
  EXPECT_EQ(get(imported.url + "/record").json(), record);
  EXPECT_EQ(get(imported.url + "/timeline")["steps"].size(), 3);
  EXPECT_TRUE(get(imported.url + "/view?seq=0")["view"]["result"].is_null());
  EXPECT_EQ(step(branched).status, 200);
}

TEST_F(Server, ASuggestionIsAnActionThatIsAllowed) {
  const Seated table = create();
  const Side side = side_to_act(table);
  const Json action = post(table.url + "/suggest", {{"player", "random"}}, table.tokens[side])["action"];
  EXPECT_EQ(post(table.url + "/query", {{"cmd", "why"}, {"action", action}}, table.tokens[side])["allowed"], true);
  EXPECT_EQ(post(table.url + "/suggest", {{"player", "wizard"}}, table.tokens[side]).status, 400);
}

TEST_F(Server, ASecretActionSendsNothingToTheOthers) {
  const Seated table = create("human", "human", {{"options", {{"hidden_orders", true}}}});
  const Side side = side_to_act(table);
  const auto own = watch(table, {{"token", table.tokens[side]}});
  const auto enemy = watch(table, {{"token", table.tokens[enemy_of(side)]}});
  const auto spectator = watch(table, Json::object());
  Json body = move(table, side);
  for (const Json& action : own->frames.at(0)["view"]["actions"]) {
    if (action != "done") body["action"] = action;
  }
  const Reply reply = act(table, side, body);
  EXPECT_EQ(own->frames.at(1), reply.json());
  EXPECT_EQ(enemy->frames.size(), 1);
  EXPECT_EQ(spectator->frames.size(), 1);
  EXPECT_TRUE(watch(table, {{"token", "wrong"}})->closed);
}

TEST_F(Server, ASlowSocketCatchesUpAndAnIdleGameLeavesMemory) {
  const Seated table = create();
  const auto socket = watch(table, Json::object());
  settle(std::chrono::hours(1));
  EXPECT_EQ(api->games_in_memory(), 0);
  socket->backlog = 1 << 30;
  for (int count = 0; count < 5; ++count) step(table);
  socket->backlog = 0;
  settle();
  ASSERT_EQ(socket->frames.size(), 2);
  EXPECT_EQ(socket->frames[1]["events"], get(table.url + "/events?since=0")["events"]);
}

TEST_F(Server, ALockedDatabaseOrAFullDiskChangesNothing) {
  const Seated table = create();
  const auto socket = watch(table, Json::object());
  const Reply before = look(table, 0);
  SQLite::Database other(database, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_THAT(step(table).body, HasSubstr("locked"));
  other.exec("ROLLBACK");

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const Reply refused = step(table);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, HasSubstr("disk is full"));
  EXPECT_EQ(look(table, 0).body, before.body);
  EXPECT_EQ(socket->frames.size(), 1);
  EXPECT_EQ(step(table).status, 200);
}

TEST_F(Server, ADamagedGameStopsNoOther) {
  const Seated damaged = create();
  for (int count = 0; count < 3; ++count) step(damaged);
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("DELETE FROM entries WHERE number = 1");
  const Seated sound = create();
  restart();
  EXPECT_THAT(get(damaged.url).body, HasSubstr("damaged"));
  EXPECT_EQ(step(sound).status, 200);
}

TEST(Schema, MigratesWhollyOrNotAtAllAndRefusesALaterVersion) {
  SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
  const std::array<const char*, 3> scripts{"CREATE TABLE a (x)", "CREATE TABLE b (x)", "nonsense"};
  migrate(database, std::span(scripts).first(1));
  EXPECT_THROW(migrate(database, scripts), SQLite::Exception);
  EXPECT_FALSE(database.tableExists("b"));
  migrate(database, std::span(scripts).first(2));
  EXPECT_TRUE(database.tableExists("b"));
  EXPECT_THROW(migrate(database, std::span(scripts).first(1)), BadInput);
}

TEST_F(Server, ComputersThatWereDueGoOnAfterARestart) {
  const Seated table = create("passive", "passive");
  restart();
  settle();
  EXPECT_EQ(get(table.url + "/record").status, 200);
}

TEST_F(Server, AFailingPlayerNeverWedgesAGame) {
  options.make_thinker = [calls = 0](const Match&, Side, std::string_view, std::uint64_t) mutable -> Thinker {
    return [fault = calls++ % 3](const ai::Interrupt&) {
      if (fault == 0) throw std::runtime_error("a test's fault");
      return fault == 1 ? Plan{} : Plan{"nonsense"};
    };
  };
  restart();
  const Seated table = create("random", "random");
  run_until([&] { return get(table.url + "/events?since=999")["seq"] >= 9; });
  EXPECT_GE(get(table.url + "/timeline")["steps"].size(), 10);
}

TEST_F(Server, NewGamesAreLimitedByTheHour) {
  options.limits.games_per_hour = 1;
  restart();
  create();
  EXPECT_EQ(try_create("human", "human").status, 429);
  settle(std::chrono::hours(2));
  EXPECT_EQ(try_create("human", "human").status, 200);
}

TEST_F(Server, ForeignNamesAndPagesAreRefused) {
  const auto status_for = [&](const char* host, const char* origin = nullptr) {
    Request request{"GET", "/api/scenarios", {{"host", host}}};
    if (origin != nullptr) request.headers["origin"] = origin;
    return send(request).status;
  };
  EXPECT_EQ(status_for("localhost:1848", "http://localhost:1848"), 200);
  EXPECT_EQ(status_for("[::1]:1848", "http://[::1]:1848"), 200);
  EXPECT_EQ(status_for("localhost:1848", "http://localhost:3000"), 403);
  EXPECT_EQ(status_for("localhost:1848", "null"), 403);
  EXPECT_EQ(status_for("other.example:1848", "http://other.example:1848"), 403);
  EXPECT_EQ(status_for("den.local:1848"), 403);
  options.guard = Guard({"Club.example"}, true);
  restart();
  EXPECT_EQ(status_for("den.local:1848", "http://den.local:1848"), 200);
  EXPECT_EQ(status_for("club.example", "https://club.example"), 200);
  EXPECT_EQ(status_for("127.0.0.1:1848", "https://club.example"), 200);
  EXPECT_EQ(status_for("club.example", "https://club.example.other.example"), 403);
}

TEST_F(Server, TheClientIsServedPackedAndCached) {
  options.files = client_files();
  restart();
  const Reply page = get("/");
  EXPECT_THAT(page.body, HasSubstr("<script"));
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), HasSubstr("default-src 'none'"));
  EXPECT_EQ(send({"GET", "/", {{"if-none-match", page.headers.at("ETag")}}}).status, 304);
  EXPECT_TRUE(send({"GET", "/", {{"accept-encoding", "br, gzip"}}}).body.starts_with("\x1f\x8b"));
  EXPECT_EQ(send({"GET", "/", {{"accept-encoding", "gzip;q=0"}}}).body, page.body);
  EXPECT_EQ(get("/../CMakeLists.txt").status, 404);
}

}  // namespace
}  // namespace vedette::server
