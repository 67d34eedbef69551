#include "games/caricat/rules/odds.hpp"

#include <gtest/gtest.h>

#include <map>

#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

void expect_odds_match_play(const Scenario& scenario, const State& state, const Action& attack) {
  constexpr int kTrials = 1500;
  std::map<std::pair<int, int>, double> surplus;
  double total = 0;
  for (const auto& [outcome, chance] : forecast(scenario, state, attack).outcomes) {
    surplus[{outcome.attacker_hits, outcome.defender_hits}] += chance;
    total += chance;
  }
  EXPECT_NEAR(total, 1, 1e-12);
  FastDice dice(1);
  State after;
  for (int trial = 0; trial < kTrials; ++trial) {
    after = state;
    Game::apply(scenario, after, after.acting, attack, dice, nullptr);
    if (after.step == Step::Withdraw) Game::apply(scenario, after, after.acting, {Verb::Hold}, dice, nullptr);
    const auto found = surplus.find({after.units[attack.piece].hits, after.units[attack.target].hits});
    ASSERT_NE(found, surplus.end()) << "play gave what the odds call impossible";
    found->second -= 1.0 / kTrials;
  }
  for (const auto& [hits, error] : surplus) EXPECT_NEAR(error, 0, 0.055) << Game::write(scenario, attack);
}

TEST(Odds, SumToOneAndAgreeWithPlay) {
  std::map<Verb, int> checked;
  Actions offered;
  for (int seed = 0; seed < 70; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_skirmish(seed));
    Rng rng(seed);
    FastDice dice(seed);
    for (State state = Game::start(*scenario, dice, nullptr); state.step != Step::Over;) {
      Game::list_actions(*scenario, state, state.acting, offered);
      const Action action = offered[rng.below(static_cast<int>(offered.size()))];
      if (action.is_attack() && checked[action.verb]++ < 40) expect_odds_match_play(*scenario, state, action);
      Game::apply(*scenario, state, state.acting, action, dice, nullptr);
    }
  }
  for (const Verb verb : {Verb::Fire, Verb::Melee, Verb::Charge}) EXPECT_GT(checked[verb], 10);
}

}  // namespace
}  // namespace vedette::caricat
