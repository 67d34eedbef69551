// As in secrecy_test.cpp, two copies of one game of teams differ only in a secret, and must look alike to every kind of
// seat from which it is kept, and to spectators.
#include "host/in_teams.hpp"
#include "host/observed_host.hpp"

namespace vedette::host {
namespace {

using testing::HasSubstr;

struct TeamSecrets {
  const char* scenario;
  Json (*seats)();
  const char* options;
  std::array<const char*, 2> actions;  // what seat 3 does in secret in each copy, if anything
  std::vector<std::string> probes;
};

class SecrecyOfTeams : public testing::TestWithParam<TeamSecrets> {
 protected:
  TeamGame begin(const std::vector<SeatNumber>& outsiders) {
    for (World* world : {&first, &second}) world->options.notify = [](const auto&...) {};
    first.restart();
    const TeamGame game(first
                            .post("/api/games", {{"scenario", GetParam().scenario},
                                                 {"seats", GetParam().seats()},
                                                 {"options", Json::parse(GetParam().options)},
                                                 {"clock", {{"minutes", 5}}}})
                            .json());
    first.stop();
    second.memory = first.memory;
    for (const SeatNumber seat : outsiders) outsiders_.emplace_back(game).tokens[0] = game.token(seat);
    for (World* world : {&first, &second}) {
      world->restart();
      for (const TestGame& outsider : outsiders_) world->listen(outsider, 0);
    }
    return game;
  }

  static void send(World& world, const TeamGame& game, SeatNumber seat, const char* route, Json body) {
    if (body.contains("action")) body["seq"] = world.get(game.url + "?brief=1", game.token(seat))["seq"];
    const Reply reply = world.post(game.url + route, body, game.token(seat));
    EXPECT_EQ(reply.status, 200) << reply.body;
  }

  // A later message would show a gap in the numbers.
  void expect_alike(const TeamGame& game) {
    for (World* world : {&first, &second}) {
      send(*world, game, 0, "/chat", {{"text", "Good evening"}, {"spectators", true}});
      for (const TestGame& outsider : outsiders_) world->post(game.url + "/seen", {{"chat", 1000}}, outsider.tokens[0]);
    }
    for (const TestGame& outsider : outsiders_) expect_same_answers(first, second, outsider, 0, GetParam().probes);
  }

  World first;
  World second;

 private:
  std::vector<TestGame> outsiders_;
};

TEST_P(SecrecyOfTeams, ASeatsActionsAreKeptFromEverySeatOfTheEnemy) {
  const TeamGame game = begin({0, 1});
  send(first, game, 3, "/actions", {{"action", GetParam().actions[0]}});
  expect_alike(game);
  if (const char* other = GetParam().actions[1]) send(second, game, 3, "/actions", {{"action", other}});
  for (World* world : {&first, &second}) send(*world, game, 3, "/actions", {{"action", "done"}});
  expect_alike(game);
  for (const SeatNumber insider : {2, 4}) {
    const auto known = [&](World& world) {
      return world.get(game.url, game.token(insider)).body + world.get(game.url + "/events", game.token(insider)).body;
    };
    EXPECT_NE(known(first), known(second));
  }
}

TEST_P(SecrecyOfTeams, TeamChatDrawingsAndTheUmpiresWordAreKeptFromThemToo) {
  const TeamGame game = begin({0, 1});
  send(first, game, 3, "/chat", {{"text", "Round the left"}, {"to", "team"}});
  send(first, game, 2, "/drawings", {{"kind", "ping"}, {"points", {{431, 77}}}});
  send(first, game, 3, "/drawings",
       Json::parse(R"({"kind": "arrow", "points": [[1, 2], [3, 4]], "spectators": true})"));
  send(first, game, 4, "/chat", {{"text", "A courier has come"}, {"to", "austria"}});
  expect_alike(game);
  first.restart();
  second.restart();
  expect_alike(game);
  for (const SeatNumber insider : {2, 3, 4}) {
    EXPECT_THAT(first.get(game.url + "/chat", game.token(insider)).body,
                testing::AllOf(HasSubstr("Round the left"), HasSubstr("[[431,77]]"), HasSubstr("A courier")));
  }
  EXPECT_EQ(first.post(game.url + "/chat", {{"text", "Psst"}, {"to", "austria"}}, game.token(0)).status, 400);
}

TEST_P(SecrecyOfTeams, NotesAndATopicAreKeptFromTeamMatesAndTheUmpire) {
  const TeamGame game = begin({0, 1, 2, 4});
  send(first, game, 3, "/notes", {{"text", "<b>Trust\nnobody</b>"}});
  send(first, game, 3, "/notify", Json::object());
  expect_alike(game);
  first.restart();
  EXPECT_EQ(first.get(game.url, game.token(3))["notes"], "<b>Trust\nnobody</b>");
}

INSTANTIATE_TEST_SUITE_P(Secrecy, SecrecyOfTeams,
                         testing::Values(TeamSecrets{"rivalta",
                                                     rivalta_seats,
                                                     "{}",
                                                     {"rest reisky-1", "hold reisky-2"},
                                                     {"hold line-40-1", "hold reisky-1"}},
                                         TeamSecrets{"pastrengo",
                                                     pastrengo_seats,
                                                     R"({"hidden_orders": true})",
                                                     {"order sigismund stand", nullptr},
                                                     {"done", "order sigismund attack"}}));

}  // namespace
}  // namespace vedette::host
