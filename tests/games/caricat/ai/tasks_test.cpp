// Tasks, from a player, from the scenario and from the general; and deployment.
#include <gmock/gmock.h>

#include <set>

#include "ai/play_out.hpp"
#include "games/caricat/ai/search.hpp"
#include "games/list.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

using battle::Task;
using battle::TaskKind;

constexpr Effort kHasty{2, 3, 0.01F};
constexpr int kBrigade = 0;
constexpr int kSquadron = 2;
constexpr int kHome = 0;
constexpr int kFarm = 1;
constexpr int kMill = 2;

// Blue's brigade and squadron are in the middle, with Home behind them and the Farm off their flank. White holds the
// Mill.
std::string field(const std::string& more = "") {
  std::string terrain;
  for (int row = 0; row < 13; ++row) terrain += std::string(26, '.') + "\n";
  return R"(format = 1
rules = "caricat"
turns = 9
map.terrain = """
)" + terrain +
         R"("""
side = [{ id = "blue", base = "0107" }, { id = "white", base = "2607" }]
leader = [
  { id = "l", side = "blue", hex = "1207", initiative = 12, radius = 2, order = "advance" },
  { id = "w", side = "white", hex = "1807", initiative = 11, radius = 3, order = "stand" },
]
unit = [
  { id = "a", side = "blue", kind = "infantry", leader = "l", hex = "1207", strength = [4, 3], morale = [5, 4], fire = [2, 1] },
  { id = "b", side = "blue", kind = "infantry", leader = "l", hex = "1208", strength = [4, 3], morale = [5, 4], fire = [2, 1] },
  { id = "c", side = "blue", kind = "infantry", leader = "l", hex = "1206", strength = [4, 3], morale = [5, 4], fire = [2, 1] },
  { id = "s", side = "blue", kind = "cavalry", hex = "1107", strength = [4, 3], morale = [5, 4], activation = 10 },
  { id = "x", side = "white", kind = "infantry", leader = "w", hex = "1807", strength = [3, 2], morale = [4, 3], fire = [1, 1] },
]
objective = [
  { id = "home", hex = "0607", points = 5, holder = "blue" },
  { id = "farm", hex = "1102", points = 1 },
  { id = "mill", hex = "1807", points = 15, holder = "white" },
]
)" + more;
}

class WithTasks final : public ai::Player<Game> {
 public:
  WithTasks(std::string_view level, std::vector<Task> tasks)
      : player_(level == "lieutenant" ? ai::require_player<Game>(level) : std::make_unique<Search>(kHasty)),
        tasks_(std::move(tasks)) {}

  void plan(const ai::Situation<Game>& now, Actions& plan) override {
    ai::Situation<Game> told = now;
    told.brief.given = tasks_;
    player_->plan(told, plan);
  }

 private:
  std::unique_ptr<ai::Player<Game>> player_;
  std::vector<Task> tasks_;
};

class CaricatTasks : public testing::TestWithParam<const char*> {
 protected:
  void play(const std::vector<Task>& tasks, const std::string& text = field()) {
    scenario = test::scenario_from<Game>(text);
    WithTasks blue(GetParam(), tasks);
    const auto white = ai::require_player<Game>("passive");
    attacks = 0;
    end = ai::play_out<Game>(*scenario, {&blue, white.get()}, 1, [&](Side side, const Action& action, const State&) {
      attacks += side == 0 && action.is_attack() ? 1 : 0;
    });
  }
  int distance(UnitId unit, int objective) const {
    return scenario->map->distance(scenario->objectives[objective].hex, end.units[unit].hex);
  }

  std::shared_ptr<const Scenario> scenario;
  State end;
  int attacks = 0;
};

TEST_P(CaricatTasks, TakeWhatTheyAreToldToEvenIfItIsOutOfTheWay) {
  play({{kBrigade, TaskKind::Take, kMill}, {kSquadron, TaskKind::Take, kFarm}});
  EXPECT_EQ(end.holders[kMill], 0);
  EXPECT_EQ(distance(3, kFarm), 0);
  play({{kBrigade, TaskKind::Take, kFarm}, {kSquadron, TaskKind::Hold}});
  EXPECT_EQ(end.holders[kFarm], 0);
  EXPECT_EQ(end.holders[kMill], 1);
}

TEST_P(CaricatTasks, HoldAPlaceBehindThemThoughThereIsAPrizeAhead) {
  play({{kBrigade, TaskKind::Hold, kHome}, {kSquadron, TaskKind::Hold, kHome}});
  for (const UnitId unit : scenario->sides[0].units) EXPECT_LE(distance(unit, kHome), 3) << unit;
  EXPECT_EQ(attacks, 0);
}

TEST_P(CaricatTasks, ScreenFromBetweenThePlaceAndTheEnemy) {
  play({{kBrigade, TaskKind::Hold}, {kSquadron, TaskKind::Screen, kHome}});
  EXPECT_LE(distance(3, kHome) + distance(3, kMill), 13);
  EXPECT_GE(distance(3, kHome), 2);
  EXPECT_GE(distance(3, kMill), 3);
  EXPECT_EQ(attacks, 0);
}

TEST_P(CaricatTasks, DrawOffOutOfReachAndThenHaltWithTheirLeader) {
  play({{kBrigade, TaskKind::DrawOff}, {kSquadron, TaskKind::DrawOff}});
  for (const UnitId unit : scenario->sides[0].units) EXPECT_GE(distance(unit, kMill), 8) << unit;
  for (const UnitId unit : scenario->leaders[0].units)
    EXPECT_LE(scenario->map->range(end.leaders[0].hex, end.units[unit].hex), 2);
  EXPECT_EQ(end.leaders[0].order, Order::Stand);
}

TEST_P(CaricatTasks, FollowTheScenariosOpeningPlanForAsLongAsItLasts) {
  const auto waiting = [](int until) {
    return field(R"(plan = [{ command = ["l", "s"], task = "hold", until = )" + std::to_string(until) + " }]\n");
  };
  play({}, waiting(9));
  EXPECT_EQ(attacks, 0);
  play({}, waiting(2));
  EXPECT_EQ(end.holders[kMill], 0);
}

INSTANTIATE_TEST_SUITE_P(Levels, CaricatTasks, testing::Values("lieutenant", "colonel"));

TEST(CaricatGeneral, SendsHisMainEffortAtThePrize) {
  const auto scenario = test::scenario_from<Game>(field());
  FastDice dice(1);
  Rng rng(1);
  const State state = Game::start(*scenario, dice, nullptr);
  const std::vector<Task> tasks = ai::plan_of_battle<Game>({*scenario, state, 0, rng});
  ASSERT_EQ(tasks.size(), 2U);
  EXPECT_EQ(tasks[0], (Task{kBrigade, TaskKind::Take, kMill, true}));
  EXPECT_EQ(tasks[1].command, kSquadron);
}

TEST(CaricatGuards, StandInWhatEnemyCavalryCouldSoonReach) {
  const auto guards = [](const std::string& hussars_at) {
    std::string text = field();
    text.insert(text.find("  { id = \"x\""), R"({ id = "h", side = "white", kind = "cavalry", hex = ")" + hussars_at +
                                                 R"(", strength = [4, 3], morale = [5, 4] },)");
    const auto scenario = test::scenario_from<Game>(text);
    FastDice dice(1);
    const State state = Game::start(*scenario, dice, nullptr);
    Marches marches;
    marches.measure(*scenario);
    return choose_guards(Position(*scenario, state), marches, 0);
  };
  EXPECT_THAT(guards("0613"), testing::ElementsAre(testing::FieldsAre(3, kHome, testing::Gt(0))));
  EXPECT_THAT(guards("2613"), testing::IsEmpty());
}

TEST(CaricatColonel, DeploysLegallyInCommandAndNotAlikeInEveryGame) {
  const auto scenario = test::scenario_from<Game>(
      find_scenario(built_in_games(), "caricat_meeting_medium_piedmont_austria_1000001").text);
  std::set<std::vector<Hex>> deployments;
  for (std::uint64_t temper = 0; temper < 3; ++temper) {
    FastDice dice(1);
    Rng rng(1);
    State state = Game::start(*scenario, dice, nullptr);
    Actions plan;
    Search(kColonel).plan({*scenario, Game::sample(*scenario, state, 0, rng), 0, rng, {}, {temper}}, plan);
    for (const Action& action : plan)
      Game::apply(*scenario, state, 0, Game::legal_action(*scenario, state, 0, Game::write(*scenario, action)), dice,
                  nullptr);
    EXPECT_FALSE(state.deploying[0]);
    std::vector<Hex> hexes;
    for (const LeaderId leader : scenario->sides[0].leaders) {
      for (const UnitId unit : scenario->leaders[leader].units) {
        if (!state.units[unit].on_map()) continue;
        hexes.push_back(state.units[unit].hex);
        EXPECT_LE(scenario->map->range(state.leaders[leader].hex, hexes.back()), scenario->leaders[leader].radius);
      }
    }
    deployments.insert(hexes);
  }
  EXPECT_GT(deployments.size(), 1U);
}

}  // namespace
}  // namespace vedette::caricat
