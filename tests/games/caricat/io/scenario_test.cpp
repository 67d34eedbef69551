#include <gmock/gmock.h>

#include "games/caricat/ford.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/list.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette::caricat {
namespace {

using test::edited;
using test::kFord;
using testing::HasSubstr;

std::string report_on(const std::string& text) { return built_in_games().check({"f.toml", text}).report(); }

TEST(Scenario, BuiltInOnesHaveNoProblems) {
  for (const std::string_view name : built_in_names())
    EXPECT_EQ(built_in_games().check(built_in_scenario(name)).report(), "");
}

TEST(Scenario, EachFaultIsReportedOnceAtItsPlace) {
  const std::vector<std::array<std::string, 3>> faults{
      {". v . t .", ". v . t", "7:1: row 2 of `terrain` has 4 hexes, but the map is 5 wide: even it up"},
      {". v . t .", ". v x t .", "7:5: hex 0302 has the terrain `x`: use one of . v w m t e ~"},
      {R"("0202", )", "", "10:19: this road goes from 0102 to 0302, which are not next"},
      {R"("0402"]])", R"("0402", "0503"]])", "10:43: this road crosses water at 0503"},
      {R"(hex = "0501")", R"(hex = "0503")", "38:7: `hussars` is placed in water at 0503"},
      {R"(hex = "0501")", R"(hex = "0601")", "38:7: hex 0601 is off the map, which runs from 0101 to 0503"},
      {R"(leader = "broglia")", R"(leader = "brolia")",
       "29:10: no leader has the id `brolia` (did you mean `broglia`?)"},
      {R"(id = "hussars")", R"(id = "savoia")", "35:6: the id `savoia` is already used"},
      {"fire = [2, 1]", "fire = [9, 1]", "33:9: `fire` must be a whole number from 0 to 8"},
      {"turns = 2", "turns = 201", "3:9: `turns` must be a whole number from 1 to 200"},
      {"format = 1", "format = 2", "1:10: format 2 needs a newer Vedette"},
      {R"("advance")", R"("advanse")", "23:9: `order` must be attack, advance, stand or reserve, not `advanse`"},
      {"morale = [6, 5]", "morale = [6, 5]\nfire = [1, 1]", "41:8: cavalry never fires"},
      {"turns = 2", "turns = 2\nhouse.road_cost = 0", "4:19: `road_cost` must be a whole number from 1 to 50"},
  };
  for (const auto& [from, to, message] : faults) {
    const std::string report = report_on(edited(kFord, from, to));
    EXPECT_THAT(report, testing::StartsWith("f.toml:" + message));
    EXPECT_EQ(std::ranges::count(report, '\n'), 1) << report;
  }
}

TEST(Scenario, OneRunReportsEveryFault) {
  const std::string report =
      report_on(edited(edited(kFord, "morale = [5", "moral = [5"), "points = 10", "points = -1"));
  EXPECT_THAT(report, HasSubstr("32:1: unknown key `moral` (did you mean `morale`?)"));
  EXPECT_THAT(report, HasSubstr("43:10: `points` must be"));
}

TEST(Scenario, WordsMayBeInAnyCaseAndAHexMayLoseItsZero) {
  EXPECT_EQ(report_on(edited(edited(kFord, "advance", "Advance"), R"(hex = "0402")", "hex = 402")), "");
}

TEST(Scenario, SomethingMerelyOddIsAWarning) {
  const Problems problems = built_in_games().check({"f.toml", edited(kFord, R"(hex = "0402")", R"(hex = "0503")")});
  EXPECT_FALSE(problems.has_errors());
  EXPECT_THAT(problems.report(), HasSubstr("warning: this objective is impassable"));
}

TEST(Scenario, IsRefusedPastEachLimit) {
  EXPECT_THAT(report_on(generate_scenario({.leaders = 5, .infantry = 260, .wild = true}, 1)),
              HasSubstr("limit of 500"));
  EXPECT_THAT(report_on(generate_scenario({.leaders = 51}, 1)), HasSubstr("limit of 100"));
  EXPECT_THAT(report_on(generate_scenario({.columns = 100}, 1)), HasSubstr("limit of 99 by 99"));
  EXPECT_THAT(report_on(kFord + std::string(kMaxDocumentBytes, '\n')), HasSubstr("limit of 1 MB"));
}

TEST(Scenario, WithAnyOneLineLeftOutIsReadOrRefusedButNeverCrashes) {
  int refused = 0;
  for (std::size_t start = 0; start < kFord.size(); start = kFord.find('\n', start) + 1) {
    refused +=
        built_in_games().check({"f", std::string(kFord).erase(start, kFord.find('\n', start) - start)}).has_errors()
            ? 1
            : 0;
  }
  EXPECT_GT(refused, 30);
}

}  // namespace
}  // namespace vedette::caricat
