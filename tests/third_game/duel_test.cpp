#include "third_game/duel.hpp"

#include <gmock/gmock.h>

#include "lab/report.hpp"
#include "lab/study_results.hpp"
#include "support/contract.hpp"

namespace vedette::duel {
namespace {

lab::Study study_of(const lab::Batch& batch) {
  ScenarioDocument document({"duel.toml", scenario_of(10)}, Json::object());
  return {{lab::Variant(three_games(), document)}, batch};
}

Json report_of(const lab::Study& study) {
  lab::StudyResults results(study);
  lab::play_rounds(study, results, 2);
  return lab::report_of(study, results.results());
}

TEST(ThirdGame, KeepsTheContract) {
  const auto generate = [](std::uint64_t seed) { return scenario_of(1 + seed); };
  test::expect_contract<Game>(generate, 50, 4, nullptr, 1, {.games = &three_games()});
}

TEST(ThirdGame, IsCheckedLikeTheOthers) {
  EXPECT_EQ(three_games().check({"duel.toml", scenario_of(3)}).report(), "");
  EXPECT_THAT(three_games().check({"duel.toml", scenario_of(51)}).report(), testing::StartsWith("duel.toml:3:"));
  EXPECT_TRUE(built_in_games().check({"duel.toml", scenario_of(3)}).has_errors());
}

TEST(ThirdGame, IsStudiedInTheLab) {
  const Json report = report_of(study_of({.players = {"lieutenant", "lieutenant"}, .games = 400, .seed = 1}));
  EXPECT_EQ(report["rules"], "duel");
  EXPECT_EQ(report["decisions"], 400 * 10 * 2);
  EXPECT_EQ(report["length"]["max"], 10);
  ASSERT_EQ(report["units"].size(), 2);
  for (const Json& unit : report["units"]) {
    EXPECT_EQ(unit["attacks"], 10);
    // D2: half of the strikes wound.
    EXPECT_NEAR(unit["suffered"].get<double>(), 5, 0.3);
  }
}

TEST(ThirdGame, HasRecordsOfTheLabsGames) {
  const lab::Study study = study_of({.players = {"lieutenant", "random"}, .games = 1, .seed = 7});
  const std::unique_ptr<Match> match = replay_record(three_games(), study.variants[0].record(study.pairing(0), {}));
  EXPECT_TRUE(match->over());
  EXPECT_EQ(match->status()["score"], report_of(study)["notable"][0]["score"]);
}

}  // namespace
}  // namespace vedette::duel
