#include <gtest/gtest.h>

#include <map>

#include "games/caricat/ai/search.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/list.hpp"
#include "lab/batch.hpp"
#include "lab/speed.hpp"
#include "match/keyed_dice.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

// Each search on a small part of its budget.
constexpr Effort kHastyColonel{1, 2, 0.01F};
constexpr Effort kHastyMarshal{3, 2, 0.01F, 600, 1e-4F, {2, 0.9F}, 1};

lab::Tally batch_of(const char* battle, const lab::Batch& batch) {
  ScenarioDocument document(built_in_scenario(battle), Json::object());
  return lab::run_batch(*built_in_games().origin_of(document)->rules, batch);
}

TEST(CaricatLieutenant, BeatsRandomAndPassive) {
  for (const char* battle : {"pastrengo", "montebello"}) {
    EXPECT_GE(batch_of(battle, {{"lieutenant", "random"}, 200, true}).wins[0], 190) << battle;
    EXPECT_GE(batch_of(battle, {{"lieutenant", "passive"}, 200}).wins[0], 180) << battle;
  }
}

TEST(CaricatLieutenant, UsesEveryKindOfAction) {
  const auto scenario = test::scenario_from<Game>(built_in_scenario("montebello").text);
  const auto player = ai::require_player<Game>("lieutenant");
  std::map<Verb, int> used;
  for (int seed = 0; seed < 20; ++seed) {
    ai::play_out<Game>(*scenario, {player.get(), player.get()}, seed,
                       [&](Side, const Action& action, const State&) { ++used[action.verb]; });
  }
  used.erase(Verb::Leave);
  EXPECT_EQ(used.size(), static_cast<int>(Verb::Done) + 1);
}

// It is the baseline that stronger players are measured against.
TEST(CaricatLieutenant, MakesTheSameChoicesOnAFrozenScenario) {
  const auto scenario =
      test::scenario_from<Game>(read_file("tests/games/caricat/ai/frozen-battle.toml", kMaxDocumentBytes));
  EXPECT_EQ(lab::signature_of<Game>(*scenario, "lieutenant", 10), "cc33483e200c67fd");
}

void expect_legal_play(const std::string& text, ai::Player<Game>& player, std::uint64_t seed) {
  const auto scenario = test::scenario_from<Game>(text);
  FastDice opening(stream_seed(seed, 0));
  State before = Game::start(*scenario, opening, nullptr);
  ai::play_out<Game>(*scenario, {&player, &player}, seed, [&](Side side, const Action& action, const State& after) {
    Game::legal_action(*scenario, before, side, Game::write(*scenario, action));
    before = after;
  });
}

TEST(CaricatPlayers, PlayOnlyLegalActionsOnAnyScenario) {
  const auto lieutenant = ai::require_player<Game>("lieutenant");
  const auto adjutant = ai::require_player<Game>("adjutant");
  Search colonel(kHastyColonel);
  Search marshal(kHastyMarshal);
  for (int seed = 0; seed < test::quick_or_full(400, 20'000); ++seed) {
    const std::string text = seed % 50 == 0  ? generate_battle(seed)
                             : seed % 2 == 0 ? generate_skirmish(seed)
                                             : generate_eventful_skirmish(seed);
    ASSERT_NO_THROW(expect_legal_play(text, *lieutenant, seed)) << "seed " << seed;
    ASSERT_NO_THROW(expect_legal_play(text, *adjutant, seed)) << "seed " << seed;
    ASSERT_NO_THROW(expect_legal_play(text, colonel, seed)) << "seed " << seed;
    ASSERT_NO_THROW(expect_legal_play(text, marshal, seed)) << "seed " << seed;
  }
}

TEST(CaricatAdjutant, HasNoViewOnAnythingButOwedMoves) {
  const auto scenario = test::scenario_from<Game>(built_in_scenario("montebello").text);
  const auto lieutenant = ai::require_player<Game>("lieutenant");
  const auto adjutant = ai::require_player<Game>("adjutant");
  const auto passive = ai::require_player<Game>("passive");
  Rng rng(1);
  int owed = 0;
  ai::play_out<Game>(*scenario, {lieutenant.get(), lieutenant.get()}, 1, [&](Side, const Action&, const State& state) {
    if (state.step == Step::Over) return;
    const auto said_by = [&](ai::Player<Game>& player) {
      Actions plan;
      player.plan({*scenario, state, state.acting, rng, {}}, plan);
      return plan;
    };
    const Actions plan = said_by(*adjutant);
    ASSERT_EQ(plan.size(), 1U);
    if (plan[0].verb == Verb::MoveUnit && owes_move(Position(*scenario, state), plan[0].piece)) {
      ++owed;
    } else {
      EXPECT_EQ(plan, said_by(*passive));
    }
  });
  EXPECT_GT(owed, 0);
}

TEST(CaricatSearch, StopsWorkingOnceInterrupted) {
  const GeneratorOptions limits{.columns = 60, .rows = 60, .leaders = 1, .infantry = kMaxUnits / 2 - 2};
  const auto scenario = test::scenario_from<Game>(generate_scenario(limits, 1));
  FastDice dice(1);
  State state = Game::start(*scenario, dice, nullptr);
  while (state.step != Step::Move) {
    Play play(*scenario, state, dice, nullptr);
    apply(play, Script().decide(play));
  }
  const std::atomic<bool> cancelled = true;
  const auto plan_of = [&](const Effort& effort, const ai::Interrupt& interrupt) {
    Rng rng(1);
    Actions plan;
    Search(effort).plan({*scenario, state, state.acting, rng, interrupt}, plan);
    return plan;
  };
  // All that he has then is the policy's first plan.
  EXPECT_EQ(plan_of(kMarshal, {&cancelled}), plan_of({.lean = kMarshal.lean}, {&cancelled}));
}

int wins_in_30_against_the_lieutenant(const Effort& effort) {
  const auto lieutenant = ai::require_player<Game>("lieutenant");
  Search search(effort);
  int wins = 0;
  for (int seed = 0; seed < 15; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_battle(100'000 + seed));
    for (const Side side : kSides) {
      std::array<ai::Player<Game>*, 2> players{lieutenant.get(), lieutenant.get()};
      players[side] = &search;
      const State end = ai::play_out<Game>(*scenario, players, seed, [](auto&&...) {});
      wins += Game::result(*scenario, end) == win_for(side) ? 1 : 0;
    }
  }
  return wins;
}

TEST(CaricatSearch, BeatsTheLieutenantOnBattlesThatItWasNotTrainedOn) {
  EXPECT_GE(wins_in_30_against_the_lieutenant(kHastyColonel), 21);
  EXPECT_GE(wins_in_30_against_the_lieutenant(kHastyMarshal), 21);
}

TEST(CaricatSearch, KnowsThatARoadShortensAMarch) {
  const auto scenario = test::scenario_from<Game>(built_in_scenario("pastrengo").text);
  Marches marches;
  marches.measure(*scenario);
  const auto cost_from = [&](const char* hex) { return marches.cost(0, scenario->map->find(hex).value_or(kNoHex)); };
  ASSERT_EQ(scenario->map->name(scenario->objectives[0].hex), "1509");
  EXPECT_EQ(cost_from("1509"), 0);
  EXPECT_EQ(cost_from("1513"), 4);
  EXPECT_EQ(cost_from("1920"), 13);
}

TEST(CaricatSearch, ChoosesAlikeWhateverTheDiceKeyAndTheEnemysOrders) {
  const auto plan_when = [](const char* player, std::uint64_t key, const char* secret_order) {
    const auto match =
        start_match(built_in_games(), built_in_scenario("pastrengo"), {{"hidden_orders", true}}, key_from_seed(key));
    match->act(1, secret_order, std::vector{1, 1});
    for (const Side side : {1, 0}) match->act(side, "done", std::nullopt);
    match->act(0, match->view(0)["actions"][0].get<std::string>(), std::nullopt);
    return match->thinker(0, player, 7)({});
  };
  for (const char* player : {"colonel", "marshal"}) {
    EXPECT_EQ(plan_when(player, 1, "order wohlgemuth advance"), plan_when(player, 2, "order wohlgemuth reserve"));
  }
}

TEST(CaricatSearch, AnswersWhenCancelled) {
  const auto match = start_match(built_in_games(), built_in_scenario("pastrengo"), Json::object(), key_from_seed(1));
  const std::atomic<bool> cancelled = true;
  while (match->view(0)["turn"] == 1) {
    const Side side = match->to_act()[0] ? 0 : 1;
    for (const std::string& action : match->thinker(side, "marshal", 1)({&cancelled})) {
      if (!match->act(side, action, std::nullopt)) break;
    }
  }
  EXPECT_GT(match->entry_count(), 20);
}

}  // namespace
}  // namespace vedette::caricat
