// How the Aigles players carry out tasks, and manoeuvre. They command blue, and red stands still.
#include <set>

#include "ai/play_out.hpp"
#include "games/aigles/ai/search/search.hpp"
#include "games/aigles/battle.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "games/aigles/quick/battles.hpp"
#include "quick/battle.hpp"
#include "support/scenarios.hpp"

namespace vedette::aigles {
namespace {

using enum battle::TaskKind;
using testing::HasSubstr;
using testing::Not;

constexpr Effort kBrief{2'000, 2, 1, 1};
constexpr const char* kInFirst = "brigade = 'first'\n";
constexpr const char* kFirstBrigade =
    "[[brigade]]\nid = 'first'\nside = 'blue'\n"
    "[[officer]]\nid = 'brigadier'\nside = 'blue'\nat = [1000, 1350]\ncommand = 3\nbrigades = ['first']\n";

std::unique_ptr<ai::Player<Game>> player_of_rank(const std::string& rank) {
  return rank == "lieutenant" ? ai::make_player<Game>(rank) : std::make_unique<Search>(kBrief);
}

std::string place_worth(int points, int x, int y, const std::string& holder) {
  return "[[objective]]\nat = [" + std::to_string(x) + ", " + std::to_string(y) +
         "]\npoints = " + std::to_string(points) + "\nholder = '" + holder + "'\n";
}

std::string words_of(const Battle& battle, const std::string& rank, const ai::Brief& brief = {}) {
  Rng rng(1);
  std::vector<Action> plan;
  player_of_rank(rank)->plan(
      {*battle.scenario, Game::sample(*battle.scenario, battle.state, 0, rng), 0, rng, {}, brief}, plan);
  return Game::write(*battle.scenario, plan.at(0));
}

void play_on(Battle& battle, int periods, const std::string& rank, const ai::Brief& brief = {}) {
  const int last = battle.state.turn + periods;
  while (battle.state.turn < last && battle.state.phase != Phase::Over) {
    const Side side = Game::to_act(battle.state)[0] ? 0 : 1;
    battle.act(side, side == 0 ? words_of(battle, rank, brief) : "done");
  }
}

int paces_from(const Battle& battle, const std::string& id, int x, int y) {
  return in_paces(between(at_paces(battle[id]["x"], battle[id]["y"]), at_paces(x, y)));
}

ai::Brief only(battle::TaskKind kind, int objective = battle::kNone) {
  return {.given = {{0, kind, objective}}, .only_given = true};
}

// Left to himself he would go north, for the great prize.
class AiglesTask : public testing::TestWithParam<std::string> {
 protected:
  Battle battle{kFirstBrigade + unit("b1", "infantry 16 column", 950, 1300, 0, kInFirst) +
                    unit("b2", "infantry 16 column", 1050, 1300, 0, kInFirst) +
                    unit("b3", "infantry 16 column", 1500, 1300, 0) + unit("r1", "infantry 8 line", 1000, 400, 180) +
                    place_worth(20, 1000, 400, "red") + place_worth(1, 400, 1300, "red") +
                    place_worth(1, 1500, 1600, "blue"),
                "edge = 'south'\n"};
};

TEST_P(AiglesTask, TakeGoesToTheObjectiveThatIsGiven) {
  play_on(battle, 8, GetParam(), only(Take, 1));
  EXPECT_EQ(battle.state.holders[1], 0);
  for (const char* id : {"b1", "b2"}) EXPECT_LT(paces_from(battle, id, 400, 1300), 320);
}

TEST_P(AiglesTask, HoldStandsAtTheObjectiveOrWhereItIs) {
  play_on(battle, 3, GetParam(), only(Hold));
  EXPECT_EQ(paces_from(battle, "b1", 950, 1300), 0);
  play_on(battle, 8, GetParam(), only(Hold, 2));
  for (const char* id : {"b1", "b2"}) EXPECT_LT(paces_from(battle, id, 1500, 1600), 260);
}

TEST_P(AiglesTask, ScreenStandsBetweenTheObjectiveAndTheEnemy) {
  battle.state.units[2].box.centre = at_paces(1900, 1900);
  play_on(battle, 8, GetParam(), only(Screen, 2));
  for (const char* id : {"b1", "b2"}) {
    EXPECT_LT(paces_from(battle, id, 1500, 1600), 420);
    EXPECT_LT(paces_from(battle, id, 1000, 400), 1200);
  }
}

TEST_P(AiglesTask, ReserveComesWithinReachButStaysOutOfTheFight) {
  play_on(battle, 10, GetParam(), only(Reserve, 0));
  for (const char* id : {"b1", "b2"})
    EXPECT_THAT(paces_from(battle, id, 1000, 400), testing::AllOf(testing::Gt(350), testing::Lt(750)));
}

TEST_P(AiglesTask, DrawOffMakesForTheRear) {
  play_on(battle, 6, GetParam(), only(DrawOff));
  for (const char* id : {"b1", "b2"}) EXPECT_GT(battle[id]["y"], 1700);
}

TEST_P(AiglesTask, OtherCommandsKeepTheirMarkers) {
  battle.act(0, "form b3 line");
  EXPECT_THAT(words_of(battle, GetParam(), only(Take, 0)),
              testing::AllOf(HasSubstr(" b1 "), Not(HasSubstr("b3")), Not(HasSubstr("bz"))));
  EXPECT_THAT(words_of(battle, GetParam(), {.given = {{0, Take, 0}}}), HasSubstr(" b3"));
}

INSTANTIATE_TEST_SUITE_P(Ranks, AiglesTask, testing::Values("lieutenant", "search"),
                         [](const auto& test) { return test.param; });

TEST(AiglesRoutes, LeadOutOfAHorseshoeLake) {
  const std::string lake =
      "[[table.area]]\nkind = 'water'\npoints = [[700, 1400], [700, 1000], [1300, 1000], [1300, 1400], [1250, 1400], "
      "[1250, 1050], [750, 1050], [750, 1400]]\n";
  for (const char* rank : {"lieutenant", "search"}) {
    Battle battle(kFirstBrigade + unit("b1", "infantry 16 column", 950, 1200, 0, kInFirst) +
                  unit("b2", "infantry 16 column", 1050, 1200, 0, kInFirst) + lake + place_worth(10, 1000, 800, "red"));
    play_on(battle, 14, rank, only(Take, 0));
    EXPECT_EQ(battle.state.holders[0], 0) << rank;
  }
}

TEST(AiglesRoutes, LeadPastLakesRiversAndWoods) {
  const std::array players{ai::make_player<Game>("lieutenant"), ai::make_player<Game>("passive")};
  const int games = test::quick_or_full(20, 200);
  int won = 0;
  for (int seed = 0; seed < games; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_obstacle_course(seed));
    const State end = ai::play_out<Game>(*scenario, {players[0].get(), players[1].get()}, seed, [](auto&&...) {});
    won += Game::result(*scenario, end) == Result::FirstWins ? 1 : 0;
  }
  EXPECT_GE(100 * won, 95 * games);
}

TEST(AiglesRoutes, GunsFollowTheRoadThroughAWood) {
  Battle battle(kFirstBrigade + unit("b1", "foot-artillery 8 limbered", 1000, 1400, 0, kInFirst) +
                area("woods", 0, 900, 2000, 1200) +
                "[[table.line]]\nkind = 'road'\npoints = [[1300, 2000], [1300, 0]]\n" +
                place_worth(10, 1000, 600, "red"));
  play_on(battle, 14, "lieutenant", only(Take, 0));
  EXPECT_LT(battle["b1"]["y"], 920);
}

TEST(AiglesRoutes, ABrigadeFilesOverABridgeThatItMustAlsoHold) {
  std::string troops = kFirstBrigade;
  for (int at = 0; at < 4; ++at)
    troops += unit("b" + std::to_string(at + 1), "infantry 16 column", 880 + 80 * at, 1300, 0, kInFirst);
  Battle battle(troops + unit("b5", "infantry 16 column", 1000, 1070, 0) +
                unit("r1", "infantry 8 line", 200, 200, 180) +
                "[[table.line]]\nkind = 'river'\npoints = [[0, 1000], [2000, 1000]]\n"
                "[[table.line]]\nkind = 'road'\npoints = [[1000, 2000], [1000, 0]]\n" +
                place_worth(10, 1000, 500, "red") + place_worth(5, 1000, 1000, "blue"));
  play_on(battle, 12, "lieutenant", {.given = {{0, Take, 0}, {2, Hold, 1}}});
  for (const char* id : {"b1", "b2", "b3", "b4"}) EXPECT_LT(battle[id]["y"], 980) << id;
}

TEST(AiglesApproach, ALongMarchIsForcedAndEndsBeforeTheEnemyIsNear) {
  Battle battle(kFirstBrigade + unit("b1", "infantry 16 column", 300, 1700, 30, kInFirst) +
                unit("r1", "infantry 16 line", 1300, 200, 210) + place_worth(10, 1300, 200, "red"));
  play_on(battle, 1, "lieutenant", only(Take, 0));
  EXPECT_THAT(words_of(battle, "lieutenant", only(Take, 0)), HasSubstr("forced-march b1"));
  while (battle["b1"]["formation"] == "march-column" && battle.state.turn < 20)
    play_on(battle, 1, "lieutenant", only(Take, 0));
  EXPECT_THAT(paces_from(battle, "b1", 1300, 200), testing::AllOf(testing::Gt(300), testing::Lt(650)));
  EXPECT_EQ(battle["b1"]["cohesion"], "formed");
}

TEST(AiglesSkirmishers, OpenOutUnlessCavalryIsNear) {
  const std::string troops = kFirstBrigade +
                             unit("b1", "infantry 16 column", 1000, 1100, 0, std::string(kInFirst) + "light = true\n") +
                             unit("r1", "infantry 16 column", 1000, 600, 180) + place_worth(10, 1000, 1300, "blue");
  EXPECT_THAT(words_of(Battle(troops), "lieutenant", only(Screen, 0)), HasSubstr("form b1 open-order"));
  EXPECT_THAT(
      words_of(Battle(troops + unit("r2", "light-cavalry 8 line", 1200, 700, 180)), "lieutenant", only(Screen, 0)),
      Not(HasSubstr("open-order")));
}

TEST(AiglesGuards, ABattalionStaysOnWhatCavalryCouldReach) {
  for (const int hussars_at : {1500, 150}) {
    Battle battle(kFirstBrigade + unit("b1", "infantry 16 column", 1000, 1700, 0, kInFirst) +
                  unit("b2", "infantry 16 column", 900, 1300, 0, kInFirst) +
                  unit("b3", "infantry 16 column", 1100, 1300, 0, kInFirst) +
                  unit("r1", "infantry 8 line", 1000, 600, 180) +
                  unit("r2", "light-cavalry 8 column", 1900, hussars_at, 270) + place_worth(30, 1000, 600, "red") +
                  place_worth(8, 1000, 1700, "blue"));
    battle.state.units[3].presence = Presence::Left;
    battle.state.turn = 18;
    play_on(battle, 3, "lieutenant");
    EXPECT_EQ(paces_from(battle, "b1", 1000, 1700) < 100, hussars_at == 1500);
  }
}

TEST(AiglesDefence, ALineDoesNotShuffleAboutBeforeTheEnemy) {
  const Battle battle(kFirstBrigade + unit("b1", "infantry 16 line", 1000, 1300, 0, kInFirst) +
                      unit("b2", "infantry 16 line", 1350, 1300, 0, kInFirst) +
                      unit("r1", "infantry 16 column", 1000, 700, 180) + place_worth(10, 1000, 1300, "blue"));
  EXPECT_THAT(words_of(battle, "lieutenant", only(Hold, 0)),
              testing::AllOf(Not(HasSubstr("form b")), Not(HasSubstr("advance b"))));
}

TEST(AiglesOfficers, SendNoOrderThatCannotArrive) {
  const std::string far = unit("b1", "infantry 16 column", 1000, 200, 90, std::string(kInFirst) + "order = 'defend'\n");
  Battle battle(kFirstBrigade + far + place_worth(10, 1800, 200, "red"));
  EXPECT_THAT(words_of(battle, "lieutenant", only(Take, 0)),
              testing::AllOf(HasSubstr("join brigadier b1"), Not(HasSubstr("order "))));
  play_on(battle, 8, "lieutenant", only(Take, 0));
  EXPECT_THAT(battle.told("transmission"), Not(testing::IsEmpty()));
}

TEST(AiglesRehearsal, KeepsGivenTasksAndIsTheSameWhateverTheSearchesSeed) {
  const Battle battle(kFirstBrigade + unit("b1", "infantry 16 column", 950, 1300, 0, kInFirst) +
                      unit("b2", "infantry 16 column", 1500, 1300, 0) + unit("r1", "infantry 16 line", 1000, 700, 180) +
                      place_worth(10, 1000, 700, "red") + place_worth(6, 1600, 900, "red"));
  const battle::Task given{0, Screen, 0};
  const auto plan = [&](std::uint64_t seed) {
    Rng rng(seed);
    return ai::plan_of_battle<Game>({*battle.scenario, battle.state, 0, rng, {}, {.given = {given}}});
  };
  EXPECT_THAT(plan(1), testing::ElementsAre(given, testing::_, testing::FieldsAre(2, Take, testing::_, testing::_)));
  EXPECT_EQ(plan(1), plan(2));
}

TEST(AiglesDeployment, IsLegalAndVariesWithTheTemper) {
  int varied = 0;
  const int battles = test::quick_or_full(8, 200);
  for (int seed = 0; seed < battles; ++seed) {
    const auto scenario = test::scenario_from<Game>(
        quick::scenario_text(quick_battles(), quick::choose(quick_battles().lists, {.seed = seed})));
    FastDice dice(seed);
    Rng rng(seed);
    const State state = Game::start(*scenario, dice, nullptr);
    std::set<std::string> deployments;
    for (std::uint64_t temper = 1; temper <= 6; ++temper) {
      const Side side = temper % 2;
      std::vector<Action> plan;
      Search(kBrief).plan({*scenario, Game::sample(*scenario, state, side, rng), side, rng, {}, {temper}}, plan);
      const std::string text = Game::write(*scenario, plan.at(0));
      EXPECT_NO_THROW(Game::legal_action(*scenario, state, side, text)) << seed << ": " << text;
      deployments.insert(text);
    }
    varied += deployments.size() > 2 ? 1 : 0;
  }
  EXPECT_GE(2 * varied, battles);
}

}  // namespace
}  // namespace vedette::aigles
