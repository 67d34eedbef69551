// The general, on outlines of a field whose objectives lie in a row. He commands the first side.
#include "ai/general.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "battle/rules.hpp"

namespace vedette::ai {
namespace {

using battle::Task;
using enum battle::TaskKind;

// Positions are in turns of marching.
class Field {
 public:
  explicit Field(int turns) { outline.turns_left = turns; }

  Field& objective(float x, float y, battle::Objective objective) {
    places_.push_back({x, y});
    terms.objectives.push_back(objective);
    outline.objectives.push_back({.holder = objective.first_holder});
    if (objective.first_holder)
      outline.score[*objective.first_holder] += battle::points_at_end(objective, *objective.first_holder);
    return *this;
  }

  CommandOutline& command(Side side, float x, float y, float strength, float mounted = 0) {
    CommandOutline command{static_cast<int>(terms.commands.size()), side, strength, 0.5F, 2 * strength, 4, mounted};
    for (const auto& [px, py] : places_) command.turns_to.push_back(std::hypot(px - x, py - y) * (1 - mounted / 2));
    terms.commands.push_back({.side = side});
    return outline.commands.emplace_back(command);
  }

  std::vector<Task> tasks(const Brief& brief = {}) {
    measure();
    return make_plan(terms, battle::first_progress(terms), outline, 0, brief).tasks;
  }

  std::vector<std::vector<Task>> plans(const Brief& brief) {
    measure();
    return plans_to_try(terms, battle::first_progress(terms), outline, 0, brief);
  }

  battle::Terms terms;
  Outline outline;

 private:
  void measure() {
    for (std::size_t at = 0; at < places_.size(); ++at) {
      outline.objectives[at].turns_to.clear();
      for (const auto& [x, y] : places_)
        outline.objectives[at].turns_to.push_back(std::hypot(places_[at][0] - x, places_[at][1] - y));
    }
  }

  std::vector<std::array<float, 2>> places_;
};

int sent_to(const std::vector<Task>& tasks, int objective) {
  return static_cast<int>(std::ranges::count(tasks, objective, &Task::objective));
}

TEST(General, MassesAgainstThePrizeRatherThanTheNearerTrifle) {
  Field field(12);
  field.objective(0, 6, {.points = 30, .first_holder = 1}).objective(4, 3, {.points = 3, .first_holder = 1});
  for (const float x : {1, 2, 3}) field.command(0, x, 0, 4);
  field.command(1, 0, 6, 4);
  field.command(1, 4, 3, 4);
  const std::vector<Task> tasks = field.tasks();
  EXPECT_GE(sent_to(tasks, 0), 2);
  EXPECT_THAT(tasks, testing::Contains(Task{1, Take, 0, true}));
}

TEST(General, OffersHisOwnPlanAndThenOthersThatKeepTheGivenTasks) {
  Field field(12);
  field.objective(0, 6, {.points = 30, .first_holder = 1}).objective(4, 3, {.points = 3, .first_holder = 1});
  for (const float x : {1, 2, 3}) field.command(0, x, 0, 4);
  field.command(1, 0, 6, 4);
  const Brief brief{.given = {{0, Screen, 1}}};
  const auto plans = field.plans(brief);
  EXPECT_EQ(plans.at(0), field.tasks(brief));
  EXPECT_THAT(plans, testing::Each(testing::Contains(brief.given[0])));
  EXPECT_THAT(plans, testing::Contains(testing::ResultOf([](const auto& tasks) { return sent_to(tasks, 1); }, 3)));
  for (const auto& plan : plans) EXPECT_EQ(std::ranges::count(plans, plan), 1);
}

TEST(General, DoesNotLeaveAFightForATrifle) {
  for (const bool is_engaged : {false, true}) {
    Field field(6);
    field.objective(0, 0, {.points = 15, .first_holder = 1}).objective(2, 0, {.points = 7, .first_holder = 1});
    field.objective(0, 30, {.points = 12, .first_holder = 0});
    field.command(0, 0.6F, 1, 4).is_engaged = is_engaged;
    field.outline.objectives[0].garrison[1] = 12;
    EXPECT_EQ(field.tasks()[0].objective == 1, !is_engaged);
  }
}

TEST(General, CallsAStrongDefenceHisMainEffortRatherThanARaid) {
  Field field(6);
  field.objective(0, 0, {.points = 15, .first_holder = 0}).objective(3, 0, {.points = 3, .first_holder = 1});
  field.command(0, 0, 0, 12);
  field.command(0, 2, 0, 1, 1);
  EXPECT_THAT(field.tasks({.given = {{0, Hold, 0}, {1, Take, 1}}}),
              testing::ElementsAre(Task{0, Hold, 0, true}, Task{1, Take, 1}));
}

TEST(General, GuardsHisRearOnlyAgainstCavalryThatCanReachIt) {
  for (const float raider_at : {5, 60}) {
    Field field(6);
    field.objective(0, 0, {.points = 15, .first_holder = 0}).objective(0, 4, {.points = 20, .first_holder = 1});
    field.command(0, 0, 0.5F, 2);
    field.command(0, 0, 2, 14);
    field.outline.objectives[1].garrison[1] = 5;
    field.command(1, raider_at, 0, 1.2F, 1);
    EXPECT_EQ(field.tasks()[0].objective, raider_at < 10 ? 0 : 1);
  }
}

TEST(General, KeepsAReserveUntilTheDayIsFarGone) {
  for (const int turns : {14, 4}) {
    Field field(turns);
    field.objective(0, 0, {.points = 10, .first_holder = 0});
    for (const float x : {-1, 1, 0, 0}) field.command(0, x, 0, 4);
    for (const float x : {-1, 0, 1}) field.command(1, x, turns > 4 ? 5 : 1, 5);
    EXPECT_EQ(std::ranges::count(field.tasks(), Reserve, &Task::kind), turns > 4 ? 1 : 0);
  }
}

TEST(General, DrawsOffABeatenArmy) {
  Field field(10);
  field.objective(0, 0, {.points = 20, .first_holder = 1});
  field.command(0, 0, 1, 3).stamina = 0.1F;
  field.command(1, 0, 0, 12);
  EXPECT_EQ(field.tasks()[0].kind, DrawOff);
}

TEST(General, MakesForAnExitAndBarsTheEnemys) {
  for (const Side owner : kSides) {
    Field field(8);
    field.objective(0, 0, {.points = 3, .scores = battle::Scoring::Exit, .only_for = owner});
    field.command(0, 0, 2, 4);
    field.command(1, 0, 6, 4);
    EXPECT_EQ(field.tasks()[0], (Task{0, owner == 0 ? Take : Hold, 0, true}));
  }
}

TEST(General, HisTemperChoosesBetweenEqualWings) {
  Field field(10);
  field.objective(-4, 4, {.points = 10, .first_holder = 1}).objective(4, 4, {.points = 10, .first_holder = 1});
  field.command(0, 0, 0, 8);
  for (const float x : {-4, 4}) field.command(1, x, 4, 3);
  std::set<int> chosen;
  for (std::uint64_t temper = 1; temper < 9; ++temper) {
    EXPECT_EQ(field.tasks({temper}), field.tasks({temper}));
    chosen.insert(field.tasks({temper})[0].objective);
  }
  EXPECT_THAT(chosen, testing::ElementsAre(0, 1));
}

TEST(General, GivenTasksGoBeforeTheOpeningPlanWhichLastsUntilItIsDone) {
  Field field(10);
  field.objective(0, 3, {.points = 1, .first_holder = 1}).objective(0, -3, {.points = 30});
  field.command(0, 0, 0, 4);
  field.terms.plan = {{.task = {0, Take, 0}}};
  EXPECT_EQ(field.tasks()[0].objective, 0);
  EXPECT_EQ(field.tasks({.given = {{0, Screen, 1}}})[0], (Task{0, Screen, 1}));
  field.outline.objectives[0].holder = 0;
  EXPECT_EQ(field.tasks()[0].objective, 1);
  field.terms.plan[0].until = 1;
  EXPECT_EQ(field.tasks()[0].objective, 0);
  field.outline.turn = 2;
  EXPECT_EQ(field.tasks()[0].objective, 1);
}

TEST(General, GivesEveryCommandOfAHugeArmyATask) {
  Field field(200);
  for (int at = 0; at < 32; ++at) field.objective(static_cast<float>(at), 5, {.points = 1 + at, .first_holder = 1});
  for (int at = 0; at < 400; ++at) field.command(at % 2, static_cast<float>(at) / 12, at % 2 == 0 ? 0 : 6, 1);
  const std::vector<Task> tasks = field.tasks();
  ASSERT_EQ(tasks.size(), 200);
  for (int at = 0; at < 200; ++at) EXPECT_EQ(tasks[at].command, 2 * at);
}

TEST(General, WithNoObjectivesHeAttacksUnlessHeIsAhead) {
  Field field(10);
  field.command(0, 0, 0, 4);
  field.command(1, 0, 3, 4);
  EXPECT_EQ(field.tasks()[0], (Task{0, Take}));
  field.outline.score[0] = 2;
  EXPECT_EQ(field.tasks()[0], (Task{0, Hold}));
}

}  // namespace
}  // namespace vedette::ai
