#include "host/in_teams.hpp"

namespace vedette::host {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Clocks : public InTeams {
 protected:
  static Json minutes(int count, const char* timeout = "computer") {
    return {{"clock", {{"minutes", count}, {"timeout", timeout}}}};
  }
  int seconds_left(const TestGame& game, SeatNumber seat) {
    return get(game.url + "?brief=1")["clocks"][seat]["left"].get<int>() / 1000;
  }
  Json table(const TestGame& game) { return get(game.url + "?brief=1")["table"]; }
};

TEST_F(Clocks, BadOnesAreRefused) {
  const auto error = [&](const char* wanted) {
    return try_create("human", "human", {{"clock", Json::parse(wanted)}})["error"].get<std::string>();
  };
  EXPECT_THAT(error("5"), HasSubstr("\"clock\""));
  EXPECT_THAT(error("{}"), HasSubstr(R"("clock": give either "minutes" or "days")"));
  EXPECT_THAT(error(R"({"minutes": 1, "days": 1})"), HasSubstr("either"));
  EXPECT_THAT(error(R"({"minutes": 0})"), HasSubstr("from 0.05 to 1440"));
  EXPECT_THAT(error(R"({"days": 1e30})"), HasSubstr("from 0.1 to 60"));
  EXPECT_THAT(error(R"({"hours": 2})"), HasSubstr("no field `hours`"));
  EXPECT_THAT(error(R"({"days": 2, "timeout": "wait"})"), HasSubstr(R"("computer" or "forfeit")"));
}

TEST_F(Clocks, TheComputerPlaysOneDecisionForASeatWhoseTimeRunsOut) {
  const TeamGame game = teams("rivalta", rivalta_seats(), minutes(2));
  const auto socket = watch(game, {{"clocks", true}});
  for (const SeatNumber seat : {0, 2, 3}) play(game, seat, "done");
  ASSERT_EQ(outcome(play(game, kFrenchBrigadier, "hold line-40-1")), "ok");
  settle(119s);
  EXPECT_EQ(waiting(game), Json({1}));
  settle(1s);
  EXPECT_EQ(seen_by(game, 1)["view"]["turn"], 2);
  const std::vector<std::string> entries = memory.load_game(game.id()).entries;
  EXPECT_EQ(Json::parse(entries.back())["seat"], kFrenchBrigadier);
  EXPECT_THAT(entries.back(), testing::AllOf(HasSubstr("line-40-2"), testing::Not(HasSubstr("line-40-1"))));
  EXPECT_EQ(table(game)["team_seats"][1]["timeouts"], 1);
  EXPECT_EQ(table(game)["team_seats"][0]["timeouts"], 0);
  EXPECT_EQ(socket->frames.back()["clocks"][1],
            Json::parse(R"({"seat": 1, "side": "france", "left": 120000, "running": true, "out": false})"));
  EXPECT_EQ(outcome(play(game, kFrenchBrigadier, "hold line-40-1")), "ok");
}

TEST_F(Clocks, TheMarkersThatALonePlayerHadLaidStayToo) {
  const TeamGame game = teams("rivalta", Json::array({rivalta_seats()[0], rivalta_seats()[2]}), minutes(2));
  play(game, 1, "done");
  ASSERT_EQ(outcome(play(game, 0, "hold line-40-1")), "ok");
  settle(120s);
  EXPECT_THAT(memory.load_game(game.id()).entries.at(2),
              testing::AllOf(HasSubstr("advance line-40-2"), testing::Not(HasSubstr("advance line-40-1"))));
}

TEST_F(Clocks, UndoingASealGivesNoMoreTime) {
  const TeamGame game = teams("rivalta", rivalta_seats(), minutes(2));
  settle(50s);
  play(game, 1, "done");
  settle(20s);
  play(game, 1, "undo");
  EXPECT_EQ(seconds_left(game, 1), 70);
  EXPECT_EQ(seconds_left(game, 0), 50);
}

TEST_F(Clocks, EachGoOfCaricatHasItsOwnTime) {
  const TestGame game = create("human", "human", minutes(2));
  settle(30s);
  EXPECT_EQ(seconds_left(game, 0), 120);
  EXPECT_EQ(seconds_left(game, 1), 90);
  act(game, 1, move(game, 1, "done"));
  settle(100s);
  act(game, 0, move(game, 0, "done"));
  const Side side = side_to_act(game);
  settle(10s);
  step(game);
  EXPECT_EQ(look(game, side)["view"]["step"], "move");
  EXPECT_EQ(seconds_left(game, side), 110);
}

TEST_F(Clocks, TheyStandStillWhileTheHostIsDownAndRunForAGameThatIsNotInMemory) {
  const TestGame game = create("human", "human", {{"clock", {{"days", 2}, {"timeout", "forfeit"}}}});
  settle(24h);
  // A copy made now is what a crash would leave.
  const MemoryStore crashed = memory;
  stop();
  memory = crashed;
  clock.advance(100h);
  start();
  settle(24h - 1s);
  EXPECT_EQ(application().games_in_memory(), 0);
  EXPECT_EQ(Json::parse(memory.outline(game.id()).progress.status)["result"], nullptr);
  settle(1s);
  EXPECT_EQ(Json::parse(memory.outline(game.id()).progress.status)["result"], "italy");
  EXPECT_EQ(table(game)["seats"]["austria"]["forfeited"], true);
}

TEST_F(Clocks, TheUmpirePausesThem) {
  const TeamGame game = teams("rivalta", rivalta_seats(), minutes(1));
  settle(20s);
  EXPECT_EQ(ask(game, kUmpiresSeat, "pause", {{"paused", true}})["table"]["clock"]["paused"], true);
  restart();
  settle(1h);
  ask(game, kUmpiresSeat, "pause", {{"paused", false}});
  settle(10s);
  EXPECT_EQ(seconds_left(game, 0), 30);
}

TEST_F(Clocks, NoneRunsUntilBothSidesHaveAPlayer) {
  const Reply created = try_create("open", "human", minutes(1, "forfeit"));
  const TestGame game(created.json());
  settle(1h);
  post(game.url + "/join", {{"invitation", created["invitations"]["italy"]}});
  settle(10s);
  EXPECT_EQ(seconds_left(game, 1), 50);
}

TEST_F(Clocks, AForfeitedSeatGoesToTheComputerAndTheLastOfASideLosesTheBattle) {
  const TeamGame game = teams("rivalta", rivalta_seats(), minutes(1, "forfeit"));
  for (const SeatNumber seat : {1, 2, 3}) play(game, seat, "done");
  settle(1min);
  EXPECT_EQ(outcome(ask(game, kFrenchCommander, "seat", {{"player", "human"}})), "forfeited");
  EXPECT_EQ(outcome(play(game, kFrenchCommander, "resign")), "commander-only");
  for (const SeatNumber seat : {2, 3}) play(game, seat, "done");
  settle(1min);
  EXPECT_EQ(seen_by(game, 2)["view"]["resigned"], "france");

  const TestGame idle = create("human", "human", {{"scenario", "rivalta"}, {"clock", minutes(1, "forfeit")["clock"]}});
  settle(1min);
  EXPECT_EQ(look(idle, 0)["view"]["result"], "draw");
}

}  // namespace
}  // namespace vedette::host
