#include "battle/small_game.hpp"
#include "battle/task_json.hpp"

namespace vedette::battle {
namespace {

constexpr const char* kPlans = R"(plan = [
    { command = "b", task = "Reserve", from = 3 },
    { command = ["a", "b"], task = "take", objective = "mill", main_effort = true, until = 4 },
    { command = "x", task = "hold" }])";

Json plan_seen(const SmallGame& game, Viewer viewer) {
  Json description{{"terms", describe_terms(game.terms)}};
  hide_secrets(game.terms, game.progress, viewer, description);
  return description["terms"]["plan"];
}

TEST(OpeningPlan, ACommandsNextTaskEndsTheOneBefore) {
  const SmallGame game(kPlans);
  ASSERT_EQ(game.problems.report(), "");
  EXPECT_EQ(plan_seen(game, 0), Json::parse(R"([
    {"side": "blue", "command": "a", "task": "take", "objective": "mill", "main_effort": true, "from": 1, "until": 4},
    {"side": "blue", "command": "b", "task": "take", "objective": "mill", "main_effort": true, "from": 1, "until": 2},
    {"side": "blue", "command": "b", "task": "reserve", "objective": null, "main_effort": false, "from": 3, "until": 0}
  ])"));
}

TEST(OpeningPlan, IsKnownToItsOwnSideAloneAndChangesNoHash) {
  const SmallGame game(kPlans);
  EXPECT_EQ(game.seen_by(1), SmallGame(R"(plan = [{ command = "x", task = "hold" }])").seen_by(1));
  EXPECT_EQ(game.seen_by(std::nullopt), SmallGame("").seen_by(std::nullopt));
  EXPECT_EQ(plan_seen(game, 1).size(), 1U);
  Encoding encoding;
  encode(game.progress, encoding);
  EXPECT_EQ(encoding.bytes(), "");
}

TEST(OpeningPlan, EachMistakeIsNamed) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"(task = "hold")", "`command` is missing"},
      {R"(command = [], task = "hold")", "`command` must be the id of a command"},
      {R"(command = "a")", "`task` is missing"},
      {R"(command = "a", task = "tkae")", "`task` must be take, hold"},
      {R"(command = "q", task = "hold")", "no command has the id `q`"},
      {R"(command = "a1", task = "hold")", "`a1` is part of the command `a`"},
      {R"(command = ["a", "x"], task = "hold")", "`x` belongs to the other side"},
      {R"(command = ["a", "a"], task = "hold")", "`a` already has a task from turn 1"},
      {R"(command = "a", task = "screen")", "`objective` is missing"},
      {R"(command = "a", task = "take", objective = "mil")", "did you mean `mill`"},
      {R"(command = "a", task = "draw-off", objective = "mill")", "leave out `objective`"},
      {R"(command = "a", task = "hold", from = 3, until = 2)", "`until` must not be less than `from`"},
      {R"(command = "a", task = "hold", from = 8)", "the task never begins"}};
  for (const auto& [keys, words] : mistakes) {
    const SmallGame game("plan = [{ " + keys + " }]");
    EXPECT_THAT(game.problems.report(), testing::HasSubstr(words));
    EXPECT_EQ(game.problems.count(), 1U) << game.problems.report();
  }
}

std::string refusal_of(const SmallGame& game, const char* tasks) {
  try {
    read_tasks(game.terms, game.progress, 0, Json::parse(tasks));
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
  return "";
}

TEST(GivenTasks, AreReadByTheirIds) {
  const SmallGame game("");
  const Json given =
      Json::parse(R"([{"command": "b", "task": "screen", "objective": "bridge", "main_effort": false}])");
  const std::vector<Task> tasks = read_tasks(game.terms, game.progress, 0, given);
  EXPECT_EQ(tasks, (std::vector<Task>{{1, TaskKind::Screen, 1}}));
  EXPECT_EQ(tasks_json(game.terms, tasks), given);
}

TEST(GivenTasks, TheEnemysCommandsAreRefusedAlikeWhetherSecretOrNot) {
  const SmallGame game(R"(event = [{ id = "relief", when.turn = 5, arrive = "y", known_to = "white" }])");
  EXPECT_EQ(refusal_of(game, R"([{"command": "y", "task": "hold"}])"),
            refusal_of(SmallGame(""), R"([{"command": "y", "task": "hold"}])"));
  EXPECT_THAT(refusal_of(game, R"([{"command": "x", "task": "hold"}])"), testing::HasSubstr("has no command called"));
  EXPECT_THAT(refusal_of(game, R"([{"command": "a", "task": "take"}])"), testing::HasSubstr("needs an \"objective\""));
  EXPECT_THAT(refusal_of(game, R"([{"command": "a", "task": "rest"}])"), testing::HasSubstr("is no task"));
  EXPECT_THAT(refusal_of(game, R"([{"command": "a", "task": "hold", "objective": "z"}])"),
              testing::HasSubstr("no objective called"));
  EXPECT_THAT(refusal_of(game, R"([{"command": "a", "task": "hold"}, {"command": "a", "task": "hold"}])"),
              testing::HasSubstr("has two tasks"));
}

}  // namespace
}  // namespace vedette::battle
