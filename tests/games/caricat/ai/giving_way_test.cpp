// How the built-in battles end, and what the players make of special objectives.
#include <gtest/gtest.h>

#include "ai/play_out.hpp"
#include "games/caricat/ai/search.hpp"
#include "games/list.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

State ending_of(const Scenario& scenario, ai::Player<Game>& first, ai::Player<Game>& second, std::uint64_t seed) {
  return ai::play_out<Game>(scenario, {&first, &second}, seed, [](auto&&...) {});
}

TEST(CaricatBattles, EndWithoutMassacreAndOftenAsTheyReallyDid) {
  constexpr int kGames = 200;
  const auto lieutenant = ai::require_player<Game>("lieutenant");
  for (const char* name : {"pastrengo", "montebello", "goito", "first-battle"}) {
    const auto scenario = test::scenario_from<Game>(built_in_scenario(name).text);
    const std::optional<battle::Outcome>& history = scenario->terms.outcome;
    std::array<int, 2> lost{};
    int turns = 0;
    int as_in_history = 0;
    for (int seed = 0; seed < kGames; ++seed) {
      const State end = ending_of(*scenario, *lieutenant, *lieutenant, seed);
      for (const Side side : kSides) lost[side] += end.units_lost[side];
      turns += end.turn;
      const bool same_winner = history && Game::result(*scenario, end) == win_for(history->winner.value_or(0));
      if (same_winner && battle::grade_of(scenario->terms, Game::score(*scenario, end)) == history->grade)
        ++as_in_history;
    }
    for (const Side side : kSides) EXPECT_LE(4 * lost[side], kGames * std::ssize(scenario->sides[side].units)) << name;
    EXPECT_GE(3 * turns, 2 * kGames * scenario->turns) << name;
    EXPECT_TRUE(!history || as_in_history >= kGames / 4) << name << ": " << as_in_history;
  }
}

// Blue has two battalions and a squadron in the middle of a long field, and White a squadron in its eastern corner.
std::string field_with(const std::string& objectives) {
  return R"(format = 1
rules = "caricat"
turns = 8
map.terrain = """
....................
....................
....................
"""
side = [{ id = "blue", base = "0102" }, { id = "white", base = "2002" }]
leader = [{ id = "l", side = "blue", hex = "0602", initiative = 12, radius = 6, order = "advance" }]
unit = [
  { id = "a", side = "blue", kind = "infantry", leader = "l", hex = "0602", strength = [4, 3], morale = [5, 4], fire = [2, 1] },
  { id = "b", side = "blue", kind = "infantry", leader = "l", hex = "0702", strength = [4, 3], morale = [5, 4], fire = [2, 1] },
  { id = "c", side = "blue", kind = "cavalry", hex = "1002", strength = [4, 3], morale = [5, 4], activation = 10 },
  { id = "h", side = "white", kind = "cavalry", hex = "2003", strength = [4, 3], morale = [5, 4] },
]
objective = [)" +
         objectives + "]\n";
}

int earned_by(ai::Player<Game>& blue, const std::string& objectives) {
  const auto scenario = test::scenario_from<Game>(field_with(objectives));
  return ending_of(*scenario, blue, *ai::require_player<Game>("passive"), 1).progress.earned[0];
}

TEST(CaricatPlayers, GetTheirUnitsOutByAnExit) {
  const std::string exit = R"({ hex = "0302", points = 5, holder = "blue", scores = "exit", side = "blue" })";
  Search colonel(kColonel);
  EXPECT_EQ(earned_by(*ai::require_player<Game>("lieutenant"), exit), 15);
  EXPECT_GE(earned_by(colonel, exit), 10);
}

TEST(CaricatLieutenant, TakesWhatScoresEachTurnBeforeANearerPlaceThatIsWorthLess) {
  const std::string objectives = R"({ hex = "1101", points = 0 }, { hex = "0901", points = 3 },
                                    { hex = "1402", points = 2, scores = "turn" })";
  EXPECT_EQ(earned_by(*ai::require_player<Game>("lieutenant"), objectives), 16);
}

}  // namespace
}  // namespace vedette::caricat
