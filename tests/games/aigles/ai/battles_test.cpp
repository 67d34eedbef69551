// The Aigles lieutenant over whole battles.
#include <gmock/gmock.h>

#include "ai/play_out.hpp"
#include "games/aigles/ai/lieutenant.hpp"
#include "games/aigles/game.hpp"
#include "games/list.hpp"
#include "lab/batch.hpp"
#include "match/game_list.hpp"
#include "support/scenarios.hpp"

namespace vedette::aigles {
namespace {

std::shared_ptr<const Scenario> battle_named(const std::string& name, const Json& options = Json::object()) {
  return test::scenario_from<Game>(built_in_scenario(name).text, options);
}

Action plan_of(const Scenario& scenario, const State& seen, Side side, const Style& style = {}) {
  std::vector<Command> commands;
  Lieutenant().command(scenario, seen, side, style, commands);
  return {commands.front(), {commands.begin() + 1, commands.end()}};
}

// Every state in which somebody had to decide.
std::vector<State> states_of(const Scenario& scenario, const char* second, std::uint64_t seed) {
  const auto one = ai::make_player<Game>("lieutenant");
  const auto other = ai::make_player<Game>(second);
  std::vector<State> states;
  ai::play_out<Game>(scenario, {one.get(), other.get()}, seed, [&](Side, const Action& action, const State& state) {
    EXPECT_STREQ(Game::broken_invariant(scenario, state), nullptr);
    if (action.seals() && state.phase != Phase::Over) states.push_back(state);
  });
  return states;
}

class AiglesBattle : public testing::TestWithParam<std::string> {
 protected:
  // The percentage that the first player wins. Unpaired, he is the attacker.
  static double wins(const std::string& first, const std::string& second, bool paired, int games) {
    ScenarioDocument document(built_in_scenario(GetParam()), Json::object());
    const lab::Tally tally = lab::run_batch(*built_in_games().origin_of(document)->rules,
                                            {.players = {first, second}, .games = games, .paired = paired});
    return 100.0 * static_cast<double>(tally.wins[0]) / games;
  }
};

TEST_P(AiglesBattle, LieutenantBeatsRandom) {
  EXPECT_GE(wins("lieutenant", "random", true, test::quick_or_full(20, 200)), 90);
}

TEST_P(AiglesBattle, LieutenantAttackingBeatsPassive) {
  EXPECT_GE(wins("lieutenant", "passive", false, test::quick_or_full(40, 200)), 80);
}

// The battles are balanced for colonels, who defend better than lieutenants do.
TEST_P(AiglesBattle, IsOpenToEitherLieutenant) {
  EXPECT_NEAR(wins("lieutenant", "lieutenant", false, test::quick_or_full(100, 1000)), 50, test::quick_or_full(25, 20));
}

TEST_P(AiglesBattle, EveryStyleGivesOnlyLegalCommands) {
  const std::vector<Style> styles{{},
                                  {.posture = Posture::Attack, .aggression = 1, .caution = 0, .wing = 200},
                                  {.posture = Posture::Defend, .aggression = -1, .caution = 2},
                                  {.flank_bias = 400, .wing = -200, .deploy_at = 300, .main_effort = 1}};
  int differing = 0;
  for (int seed = 0; seed < test::quick_or_full(4, 60); ++seed) {
    const auto scenario = battle_named(GetParam(), {{"reaction", seed % 4 == 3 ? "all" : "charged"}});
    Rng rng(seed);
    for (const State& state : states_of(*scenario, seed % 2 == 0 ? "random" : "lieutenant", seed)) {
      const Side side = Game::to_act(state)[0] ? 0 : 1;
      const State seen = Game::sample(*scenario, state, side, rng);
      const Action usual = plan_of(*scenario, seen, side);
      for (const Style& style : styles) {
        const Action action = plan_of(*scenario, seen, side, style);
        differing += action == usual ? 0 : 1;
        const std::string text = Game::write(*scenario, action);
        ASSERT_EQ(Game::legal_action(*scenario, state, side, text), action) << text;
      }
    }
  }
  EXPECT_GT(differing, 50);
}

TEST_P(AiglesBattle, TheEnemysSecretsChangeNoChoice) {
  const auto scenario = battle_named(GetParam());
  Rng rng(1);
  for (const State& state : states_of(*scenario, "lieutenant", 1)) {
    const Side side = Game::to_act(state)[0] ? 0 : 1;
    State other = state;
    for (Unit& unit : other.units) {
      if (unit.side == side) continue;
      const Vec somewhere = at_paces(rng.below(1000), rng.below(1000));
      unit.order = {.kind = OrderKind::Retire, .has_place = true, .place = somewhere};
      unit.preset = {.kind = MarkerKind::Evade};
      unit.last = {.kind = MarkerKind::Advance, .to = somewhere};
      if (unit.this_period.may_react) unit.reaction = {.kind = MarkerKind::Evade};
      if (state.phase == Phase::Markers) unit.marker = {.kind = MarkerKind::Form, .formation = Formation::Square};
      if (has_destination(unit.marker.kind)) unit.marker.to = somewhere;
    }
    EXPECT_EQ(plan_of(*scenario, Game::sample(*scenario, state, side, rng), side),
              plan_of(*scenario, Game::sample(*scenario, other, side, rng), side));
  }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, AiglesBattle, testing::Values("rivalta", "maida"),
                         [](const auto& test) { return test.param; });

// The lesson depends on Red's charges, and must not be over before it has been explained.
TEST(AiglesDrill, TeachesSquareChargeAndReaction) {
  const auto scenario = battle_named("drill");
  for (int seed = 0; seed < 30; ++seed) {
    FastDice dice(seed);
    Rng rng(seed);
    State state = Game::start(*scenario, dice, nullptr);
    const auto plan = [&](Side side) { return plan_of(*scenario, Game::sample(*scenario, state, side, rng), side); };
    const auto blue = [&](const char* text) {
      Game::apply(*scenario, state, 0, Game::legal_action(*scenario, state, 0, text), dice, nullptr);
    };
    ASSERT_THAT(Game::write(*scenario, plan(0)), testing::HasSubstr("form first square"));
    ASSERT_THAT(Game::write(*scenario, plan(1)), testing::AllOf(testing::HasSubstr("charge dragoons first"),
                                                                testing::HasSubstr("charge red-hussars blue-hussars")));
    blue("form first square; charge second red-battalion; done");
    Game::apply(*scenario, state, 1, plan(1), dice, nullptr);
    ASSERT_EQ(state.phase, Phase::Reaction);
    blue("counter-charge blue-hussars; done");
    if (state.phase == Phase::Reaction) Game::apply(*scenario, state, 1, plan(1), dice, nullptr);
    EXPECT_EQ(state.turn, 2) << "seed " << seed;
  }
}

}  // namespace
}  // namespace vedette::aigles
