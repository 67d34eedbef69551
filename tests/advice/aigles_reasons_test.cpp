// Each reason in a position where it is true, and in one nearby where it is not.
#include "games/aigles/advice/advice.hpp"
#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

Json blue_reason(const std::string& body, const std::string& advised, const std::string& played = "") {
  const Battle battle(body);
  const Scenario& scenario = *battle.scenario;
  const auto read = [&](const std::string& text) {
    return text.empty() ? std::vector<Action>() : std::vector{Game::legal_action(scenario, battle.state, 0, text)};
  };
  const std::vector<Action> better = read(advised);
  const std::vector<Action> worse = read(played);
  const ai::Reasons found = Advice::find_reasons({scenario, battle.state, 0, {}, better, worse});
  return ai::reason_json(scenario.terms, ai::ranked(scenario.terms, found).front());
}

std::string blue_code(const std::string& body, const std::string& advised, const std::string& played = "") {
  return blue_reason(body, advised, played).at("code");
}

std::string mill(int x, int y, const std::string& holder) {
  return "[[objective]]\nid = \"mill\"\npoints = 10\nat = [" + std::to_string(x) + ", " + std::to_string(y) +
         "]\nholder = \"" + holder + "\"\n";
}

std::string blue_foot(int x, int y, const std::string& formation = "line") {
  return unit("b", "infantry 20 " + formation, x, y, 0);
}

TEST(AiglesReasons, ASquareIsExplainedOnlyByCavalryThatIsNear) {
  const Json reason = blue_reason(blue_foot(1000, 1300) + red("light-cavalry 12 line"), "form b square");
  EXPECT_EQ(reason["code"], "cavalry");
  EXPECT_EQ(reason["enemy"], "r");
  EXPECT_THAT(reason["number"].get<int>(), testing::AllOf(testing::Gt(220), testing::Lt(300)));
  EXPECT_EQ(blue_code(blue_foot(1000, 1300) + red("infantry 20 line"), "form b square"), "judgement");
  EXPECT_EQ(blue_code(blue_foot(1900, 1950) + unit("r", "light-cavalry 12 line", 100, 50, 180), "form b square"),
            "judgement");
}

TEST(AiglesReasons, AFlankIsNoFrontAndASquareHasNone) {
  const std::string beside = unit("b", "light-cavalry 12 line", 750, 1000, 90);
  EXPECT_EQ(blue_code(beside + red("infantry 20 line"), "charge b r"), "flank");
  EXPECT_EQ(blue_code(beside + red("infantry 20 square"), "charge b r"), "judgement");
  const std::string before = unit("b", "light-cavalry 12 line", 1000, 1200, 0);
  EXPECT_EQ(blue_code(before + red("infantry 20 line"), "charge b r"), "judgement");
  EXPECT_EQ(blue_code(before + red("infantry 20 march-column"), "charge b r"), "weak-enemy");
}

TEST(AiglesReasons, AnObjectiveIsOpenIfItIsEmptyAndNear) {
  const std::string enemy = red("infantry 20 line");
  EXPECT_EQ(blue_code(blue_foot(400, 1200) + enemy + mill(400, 1000, "red"), "advance b 400 1000"), "open-to-us");
  EXPECT_EQ(blue_code(blue_foot(400, 1900) + enemy + mill(400, 200, "red"), "advance b 400 200"), "judgement");
  EXPECT_EQ(blue_code(blue_foot(1000, 1200) + enemy + mill(1000, 1000, "red"), "advance b 1000 1060"), "judgement");
  EXPECT_EQ(blue_code(blue_foot(1000, 1600) + enemy + mill(1000, 1200, "blue"), "advance b 1000 1200"),
            "open-to-enemy");
}

TEST(AiglesReasons, AReviewExplainsOnlyWhatWasPlayedOtherwise) {
  const std::string body = blue_foot(1000, 1250) + red("infantry 20 line") + mill(1000, 1250, "blue");
  EXPECT_EQ(blue_code(body, "hold b; done", "advance b 1500 1100; done"), "guards");
  EXPECT_EQ(blue_code(body, "hold b; done", "done"), "judgement");
}

TEST(AiglesReasons, FireAndMarchingGoByTheRange) {
  const std::string enemy = red("infantry 20 line");
  EXPECT_EQ(blue_code(blue_foot(1000, 1090) + enemy, "hold b"), "in-range");
  EXPECT_EQ(blue_code(blue_foot(1000, 1700) + enemy, "hold b"), "judgement");
  EXPECT_EQ(blue_code(blue_foot(1000, 1800) + enemy, "form b march-column"), "clear-road");
  EXPECT_EQ(blue_code(blue_foot(1000, 1400) + enemy, "form b march-column"), "judgement");
  EXPECT_EQ(blue_code(blue_foot(1000, 1400, "march-column") + enemy, "form b line"), "in-column");
}

}  // namespace
}  // namespace vedette::aigles
