// What is in the database's file, and what happens when it is locked, full, damaged or restored.
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "host/store_tests.hpp"
#include "server/backup.hpp"
#include "server/harness.hpp"
#include "server/schema.hpp"

namespace vedette::host {

INSTANTIATE_TEST_SUITE_P(Sqlite, AnyStore, testing::Values(+[](const Clock& clock) -> std::shared_ptr<Store> {
                           const auto folder = std::make_shared<server::TemporaryFolder>();
                           return {new server::SqliteStore(folder->path + "/vedette.db", clock),
                                   [folder](Store* store) { delete store; }};
                         }));

}  // namespace vedette::host

namespace vedette::server {
namespace {

using testing::HasSubstr;
using testing::Not;

class Disk : public Server {
 protected:
  Disk() { options.operator_key = "key"; }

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

TEST_F(Disk, AnInvitationIsGoodOnceAndNoSecretIsStored) {
  const Json created = try_create("human", "open").json();
  const TestGame game(created);
  const std::string invitation = created["invitations"].front();
  EXPECT_EQ(get(game.url, invitation).status, 403);
  const std::string token = post(game.url + "/join", {{"invitation", invitation}})["token"];
  restart();
  EXPECT_EQ(post(game.url + "/join", {{"invitation", invitation}}).status, 403);
  EXPECT_EQ(get(game.url, token)["side"], created["sides"][1]);
  const std::string disk = read_file(database, 1 << 24);
  EXPECT_THAT(disk, HasSubstr(created["id"].get<std::string>()));
  for (const std::string& secret : {token, invitation, game.tokens[0]}) EXPECT_THAT(disk, Not(HasSubstr(secret)));
}

TEST_F(Disk, ALockedDatabaseOrAFullDiskChangesNothing) {
  const TestGame game = create();
  const auto socket = watch(game, Json::object());
  const Reply before = look(game, 0);
  SQLite::Database other(database, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_THAT(step(game).body, HasSubstr("locked"));
  other.exec("ROLLBACK");

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  const Reply refused = step(game);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, HasSubstr("disk is full"));
  EXPECT_EQ(look(game, 0).body, before.body);
  EXPECT_EQ(socket->frames.size(), 1);
  EXPECT_EQ(step(game).status, 200);
}

TEST_F(Disk, ADamagedGameStopsNoOther) {
  const TestGame damaged = create();
  for (int count = 0; count < 3; ++count) step(damaged);
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("DELETE FROM entries WHERE number = 1");
  const TestGame sound = create();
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

TEST_F(Disk, EachRestoreGivesFreshDiceThatVerify) {
  const TestGame game = create();
  const TemporaryFolder safe;
  back_up(games, folder.path, safe.path);
  std::set<Json> series;
  for (int life = 0; life < 3; ++life) {
    for (int count = 0; count < 12; ++count) ASSERT_EQ(step(game).status, 200);
    EXPECT_EQ(look(game, 0)["restores"].size(), life == 0 ? 0 : 1);
    restart();
    play(game, 0, "resign");
    const Json record = get(game.url + "/record").json();
    EXPECT_EQ(record["format"], life == 0 ? 1 : 2);
    EXPECT_EQ(record_of(*replay_record(built_in_games(), record)), record);
    Json dice;
    for (const Json& entry : record["entries"]) dice.push_back(entry.value("dice", Json()));
    if (life > 0) dice.erase(0);
    series.insert(dice);
    stop();
    clock.advance(std::chrono::seconds(1));
    std::filesystem::copy_file(safe.path + "/vedette.db", database, std::filesystem::copy_options::overwrite_existing);
    restart();
  }
  EXPECT_EQ(series.size(), 3);
}

TEST_F(Disk, ALongGameIsStoredInPartsAndOneThatWasCutShortIsCleared) {
  const auto match = start_match(built_in_games(), {"ford", test::kFord}, Json::object(), key_from_seed(1));
  for (const Side side : {kAustria, kItaly}) match->act(side, "done", std::nullopt);
  while (match->entry_count() < 2'500) {
    match->act(kItaly, match->entry_count() % 2 == 0 ? "activate broglia" : "undo", std::nullopt);
  }
  match->act(kItaly, "resign", std::nullopt);
  const TestGame game(post("/api/games", {{"record", record_of(*match)}}).json());
  restart();
  EXPECT_EQ(get(game.url + "/record").json(), record_of(*match));
  stop();
  SQLite::Database(database, SQLite::OPEN_READWRITE).exec("UPDATE games SET hash = ''");
  restart();
  EXPECT_EQ(number_in_database("SELECT count(*) FROM entries"), 0);
}

TEST_F(Disk, ADamagedPageLosesOnlyTheGamesThatLieOnIt) {
  constexpr int kGames = 60;
  Json listed = Json::array();
  for (int count = 0; count < kGames; ++count)
    listed.push_back({{"id", create("human", "human", {{"scenario", "first-battle"}}).id()}});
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

TEST_F(Disk, ADeletedGameLeavesNothingInTheFile) {
  const TestGame game = create();
  tell(game, kItaly, "chat", {{"text", "Regretted"}});
  Json resign = move(game, kItaly, "resign");
  resign["request_id"] = "last";
  act(game, kItaly, resign);
  for (const Side side : kSides) EXPECT_EQ(tell(game, side, "delete")["deleted"], side == 1);
  stop();
  for (const char* rows : {"games", "headers", "entries", "seats", "requests", "messages"}) {
    EXPECT_EQ(number_in_database(std::string("SELECT count(*) FROM ") + rows), 0) << rows;
  }
  EXPECT_THAT(read_file(database, 1 << 24), Not(HasSubstr("Regretted")));
}

TEST_F(Disk, ALockedDatabaseLeavesTheSeatsAndChatAsTheyWere) {
  const Json created = try_create("human", "open", {{"wait", true}}).json();
  const TestGame game(created);
  const Json join{{"invitation", created["invitations"].front()}};
  const std::string before = look(game, 0).body;
  SQLite::Database other(database, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  EXPECT_EQ(post(game.url + "/join", join).status, 503);
  EXPECT_EQ(tell(game, 0, "instructions", {{"cavalry", "hold"}}).status, 503);
  EXPECT_EQ(tell(game, 0, "chat", {{"text", "Hello"}}).status, 503);
  EXPECT_EQ(look(game, 0).body, before);
  other.exec("ROLLBACK");
  EXPECT_EQ(post(game.url + "/join", join).status, 200);
  EXPECT_EQ(tell(game, 0, "chat", {{"text", "Hello"}})["message"]["number"], 1);
}

}  // namespace

}  // namespace vedette::server
