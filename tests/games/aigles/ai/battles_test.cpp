// The Aigles lieutenant over whole battles.
#include <gmock/gmock.h>

#include "ai/play_out.hpp"
#include "core/json.hpp"
#include "games/aigles/ai/lieutenant.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/generate/scenarios.hpp"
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
  Lieutenant().command(scenario, seen, side, directive_at_a_glance(scenario, seen, side), style, commands);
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
  // Under Maida's own numbers, to stand still and fire is what wins the day.
  const Json usual = Json::parse(R"({"fire": {"musket": [[75, 6], [150, 2]], "column_ranks": 2},
      "traits": {"two-rank-line": {"fire": 2, "melee": 0, "morale": 0}}})");
  ScenarioDocument document(built_in_scenario(GetParam()), Json::object());
  document.lay_over("tables", node_of(usual));
  const auto scenario = read_scenario<Game>(document);
  const std::array players{ai::make_player<Game>("lieutenant"), ai::make_player<Game>("passive")};
  const int games = test::quick_or_full(40, 200);
  int won = 0;
  for (int seed = 0; seed < games; ++seed) {
    const State end = ai::play_out<Game>(*scenario, {players[0].get(), players[1].get()}, seed, [](auto&&...) {});
    won += Game::result(*scenario, end) == Result::FirstWins ? 1 : 0;
  }
  EXPECT_GE(100 * won, 80 * games);
}

TEST_P(AiglesBattle, EveryStyleGivesOnlyLegalCommands) {
  const std::vector<Style> styles{{},
                                  {.aggression = 1, .caution = 0, .wing = 200},
                                  {.aggression = -1, .caution = 2},
                                  {.flank_bias = 400, .wing = -200, .deploy_at = 300}};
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

struct Outcomes {
  std::array<int, 2> wins{};
  std::array<int, 2> losses{};
  int first_objective_falls = 0;
};

Outcomes outcomes_between_lieutenants(const std::string& name, int games) {
  const auto scenario = battle_named(name);
  const auto player = ai::make_player<Game>("lieutenant");
  Outcomes outcomes;
  for (int seed = 0; seed < games; ++seed) {
    const State end = ai::play_out<Game>(*scenario, {player.get(), player.get()}, seed, [](auto&&...) {});
    for (const Side side : kSides) {
      outcomes.wins[side] += Game::result(*scenario, end) == win_for(side) ? 1 : 0;
      outcomes.losses[side] += TableSituation(*scenario, end).losses(side).part;
    }
    outcomes.first_objective_falls += end.holders[0] != scenario->objectives[0].holder ? 1 : 0;
  }
  return outcomes;
}

TEST(AiglesHistory, RivaltaOftenFallsButNotAlways) {
  const Outcomes outcomes = outcomes_between_lieutenants("rivalta", 200);
  EXPECT_GE(outcomes.first_objective_falls, 50);
  EXPECT_GE(outcomes.wins[1], 70);
}

TEST(AiglesHistory, AtMaidaEitherSideMayWinButFranceLosesFarMoreMen) {
  const Outcomes outcomes = outcomes_between_lieutenants("maida", 200);
  EXPECT_GE(outcomes.wins[1], 30);
  EXPECT_GE(outcomes.wins[0], 10);
  EXPECT_GE(10 * outcomes.losses[0], 18 * outcomes.losses[1]);
}

void expect_legal_play(const Scenario& scenario, const char* second, std::uint64_t seed, int last_turn) {
  const std::array players{ai::make_player<Game>("lieutenant"), ai::make_player<Game>(second)};
  FastDice dice(seed);
  Rng rng(seed);
  State state = Game::start(scenario, dice, nullptr);
  while (state.phase != Phase::Over && state.turn <= last_turn) {
    const Side side = Game::to_act(state)[0] ? 0 : 1;
    std::vector<Action> plan;
    players[side]->plan({scenario, Game::sample(scenario, state, side, rng), side, rng, {}}, plan);
    const std::string text = Game::write(scenario, plan.at(0));
    ASSERT_NO_THROW(Game::legal_action(scenario, state, side, text)) << "seed " << seed << ": " << text;
    Game::apply(scenario, state, side, plan[0], dice, nullptr);
    ASSERT_STREQ(Game::broken_invariant(scenario, state), nullptr) << "seed " << seed;
  }
}

TEST(AiglesPlayers, StayLegalWithEventsZonesAndGivingWay) {
  for (int seed = 0; seed < test::quick_or_full(100, 2000); ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_eventful_scenario(seed));
    expect_legal_play(*scenario, "lieutenant", seed, scenario->turns);
    if (seed % 50 == 1) expect_legal_play(*scenario, "colonel", seed, 3);
  }
}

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
