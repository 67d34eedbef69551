// The Aigles colonel's search, at small budgets.
#include "games/aigles/ai/search/search.hpp"
#include "ai/play_out.hpp"
#include "games/aigles/ai/search/best_reply.hpp"

#include "games/aigles/battle.hpp"
#include "games/aigles/generate/reckless_play.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "support/scenarios.hpp"

namespace vedette::aigles {
namespace {

using testing::HasSubstr;

constexpr Effort kHasty{1'500, 3, 1, 1};

std::string choice(Search& search, const Scenario& scenario, const State& state, Side side, std::uint64_t seed,
                   const ai::Interrupt& interrupt = {}) {
  Rng rng(seed);
  std::vector<Action> plan;
  search.plan({scenario, Game::sample(scenario, state, side, rng), side, rng, interrupt}, plan);
  EXPECT_EQ(plan.size(), 1);
  return Game::write(scenario, plan.at(0));
}

// Calls `check(scenario, state, side)` at each decision of a game between lieutenants on a generated battle.
template <class Check>
void at_each_decision(std::uint64_t seed, Check check) {
  const auto scenario = test::scenario_from<Game>(generate_scenario(seed));
  const auto player = ai::require_player<Game>("lieutenant");
  ai::play_out<Game>(*scenario, {player.get(), player.get()}, seed, [&](Side, const Action&, const State& state) {
    if (state.phase != Phase::Over) check(*scenario, state, Game::to_act(state)[0] ? 0 : 1);
  });
}

TEST(AiglesReply, FindsEachUnitsBestMarkerThroughNoise) {
  const std::vector<Marker> menu{{MarkerKind::Hold}, {MarkerKind::Rest}, {MarkerKind::Evade}};
  const MarkerSet script{{mark(0, menu[0]), mark(1, menu[0]), mark(2, menu[0])}};
  const MarkerSet best{{mark(0, menu[2]), mark(1, menu[0]), mark(2, menu[1])}};
  Rng rng(1);
  ai::Budget budget{400};
  std::array<float, 3> worths{};
  const auto sample = [&](const MarkerSet& set, std::uint64_t seed) {
    --budget.left;
    for (std::size_t slot = 0; slot < 3; ++slot) {
      const int noise = 100 * Rng(seed).below(100) + rng.between(-100, 100);
      worths[slot] = static_cast<float>(noise + (set.markers[slot] == best.markers[slot] ? 50 : 0)) / 100;
    }
    return std::span<const float>(worths);
  };
  BestReply reply(script, {menu, menu, menu}, {{{0, 1}}, {{1, 1}, {2, 0.5F}}, {{2, 1}}});
  reply.study(sample, budget, budget.left, rng);
  EXPECT_TRUE(reply.best() == best);
}

TEST(AiglesSearch, PlaysWholeGamesByLegalActions) {
  int reactions = 0;
  for (std::uint64_t seed = 5000; seed < 5012; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_scenario(seed));
    Search search(seed % 4 == 0 ? Effort{3'000, 3, 2, 2} : kHasty);
    FastDice dice(seed);
    State state = Game::start(*scenario, dice, nullptr);
    while (state.phase != Phase::Over) {
      const Side side = Game::to_act(state)[0] ? 0 : 1;
      reactions += state.phase == Phase::Reaction ? 1 : 0;
      const std::string text = choice(search, *scenario, state, side, seed + state.turn);
      Action action;
      ASSERT_NO_THROW(action = Game::legal_action(*scenario, state, side, text)) << seed << ": " << text;
      ASSERT_TRUE(action.seals());
      Game::apply(*scenario, state, side, action, dice, nullptr);
    }
  }
  EXPECT_GT(reactions, 5);
}

TEST(AiglesSearch, TheSameSeedGivesTheSameChoice) {
  Search used(kHasty);
  at_each_decision(5001, [&](const Scenario& scenario, const State& state, Side side) {
    Search fresh(kHasty);
    EXPECT_EQ(choice(used, scenario, state, side, 7), choice(fresh, scenario, state, side, 7));
  });
}

TEST(AiglesSearch, TheEnemysSecretsChangeNoChoice) {
  Search search(kHasty);
  Rng rng(1);
  int changed = 0;
  for (const std::uint64_t seed : {5002, 5003}) {
    at_each_decision(seed, [&](const Scenario& scenario, const State& state, Side side) {
      State other = state;
      for (const Command& command : reckless_commands(scenario, state, enemy_of(side), rng)) {
        place(scenario, other, enemy_of(side), command);
        ++changed;
      }
      other.sealed[enemy_of(side)] = true;
      for (Unit& unit : other.units) {
        if (unit.side != side) unit.order = {.kind = OrderKind::Retire};
      }
      EXPECT_EQ(choice(search, scenario, other, side, 7), choice(search, scenario, state, side, 7));
    });
  }
  EXPECT_GT(changed, 20);
}

TEST(AiglesSearch, AnInterruptedSearchStillAnswers) {
  // It would never get through this much work.
  Search search({std::int64_t{1} << 50, 4, 2, 1});
  const std::atomic<bool> cancelled = true;
  at_each_decision(5004, [&](const Scenario& scenario, const State& state, Side side) {
    const ai::Interrupt soon{.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2)};
    for (const ai::Interrupt& interrupt : {ai::Interrupt{&cancelled}, soon}) {
      EXPECT_TRUE(
          Game::legal_action(scenario, state, side, choice(search, scenario, state, side, 7, interrupt)).seals());
    }
  });
}

TEST(AiglesSearch, AColumnAnswersADistantChargeWithASquare) {
  Battle battle(unit("b1", "infantry 16 column", 1000, 1000, 90) +
                unit("r1", "heavy-cavalry 12 line", 1235, 1000, 270, "order = \"attack\"\n"));
  battle.seal("", "charge r1 b1");
  Search search(kColonel);
  EXPECT_THAT(choice(search, *battle.scenario, battle.state, 0, 1), HasSubstr("form b1 square"));
}

}  // namespace
}  // namespace vedette::aigles
