// Both games keep the contract, and play alike whichever compiler built them.
#include "support/contract.hpp"

#include <map>

#include "games/aigles/game.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "games/aigles/rules/rules.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/list.hpp"
#include "lab/bench.hpp"
#include "quick/battle.hpp"

namespace {

auto quick_battles_of(std::string_view rules) {
  using namespace vedette;
  return [&game = quick_game(built_in_games(), rules)](std::uint64_t seed) {
    return quick::scenario_text(game, quick::choose(game.lists, {.seed = static_cast<int>(seed)}));
  };
}

}  // namespace

namespace vedette::caricat {
namespace {

bool is_aggressive(const Action& action) {
  return action.is_attack() || action.verb == Verb::ActivateCavalry ||
         (action.verb == Verb::Order && action.order <= Order::Advance);
}

TEST(CaricatContract, HoldsOnSmallOddScenarios) {
  test::expect_contract<Game>(generate_skirmish, test::quick_or_full(300, 24'000), 4, is_aggressive);
}

TEST(CaricatContract, HoldsWithEventsZonesAndGivingWay) {
  test::expect_contract<Game>(generate_eventful_skirmish, test::quick_or_full(300, 12'000), 2, is_aggressive);
}

TEST(CaricatContract, HoldsOnWholeBattles) {
  test::expect_contract<Game>(generate_battle, test::quick_or_full(20, 2000), 2, is_aggressive);
  for (const char* name : {"pastrengo", "montebello", "goito"}) {
    test::Contract<Game>(built_in_scenario(name).text).play(1, is_aggressive, true);
  }
}

TEST(CaricatContract, HoldsOnQuickBattles) {
  test::expect_contract<Game>(quick_battles_of("caricat"), test::quick_or_full(6, 1000), 1, is_aggressive);
}

TEST(CaricatContract, HoldsAtEveryStatedLimit) {
  std::string text = generate_scenario({.columns = kMaxMapSize,
                                        .rows = kMaxMapSize,
                                        .turns = kMaxTurns,
                                        .leaders = kMaxLeaders / 2,
                                        .infantry = kMaxUnits / 2 - 10,
                                        .cavalry = 10,
                                        .objectives = 40,
                                        .wild = true},
                                       1);
  text += "#" + std::string(kMaxDocumentBytes - text.size() - 1, '-');
  const auto scenario = test::scenario_from<Game>(text);
  ASSERT_EQ(scenario->units.size(), kMaxUnits);
  ASSERT_EQ(scenario->leaders.size(), kMaxLeaders);
  ASSERT_TRUE(std::ranges::any_of(scenario->units, [](const UnitSpec& unit) { return unit.fresh.fire == kMaxFire; }));
  test::Contract<Game> contract(text);
  contract.survey_every = 500;
  contract.last_turn = test::quick_or_full(3, kMaxTurns + 1);
  contract.play(1, is_aggressive, true);
}

}  // namespace
}  // namespace vedette::caricat

namespace vedette::aigles {
namespace {

bool is_aggressive(const Action& action) {
  return is_charge(action.first.marker.kind) || action.first.marker.kind == MarkerKind::Advance;
}

void sometimes_go_through_friends(Action& action, Rng& rng) {
  if (is_aggressive(action) && action.first.marker.kind != MarkerKind::CounterCharge) {
    action.first.marker.through = rng.one_in(2);
  }
}

// A7.5. Friends may brush by a pace.
void expect_no_overlap(const Scenario& scenario, const State& state) {
  for (Index one = 0; one < state.unit_count(); ++one) {
    for (Index other = 0; other < one; ++other) {
      const Unit& a = state.units[one];
      const Unit& b = state.units[other];
      const Length brush = a.side == b.side ? kPace : 0;
      ASSERT_FALSE(a.present() && b.present() && overlap(a.box.grown(-brush), b.box.grown(-brush)))
          << scenario.units[one].id << " overlaps " << scenario.units[other].id << " in period " << state.turn;
    }
  }
}

// A11.1, A9.4
void expect_figures_used_once(const Scenario& scenario, const Events& events) {
  std::map<Index, int> figures;
  std::map<Index, int> striking;
  std::map<Index, int> riders_counted;
  for (const Event& event : events) {
    if (const auto* entry = std::get_if<event::Entered>(&event.what)) riders_counted[entry->unit] = entry->entry.riders;
    if (const auto* blow = std::get_if<event::Struck>(&event.what)) {
      figures[blow->hit.target] = figures_of(scenario.tables, blow->hit.target_men);
      striking[blow->hit.unit] += blow->hit.strike.figures;
    }
    const auto* melee = std::get_if<event::MeleeDecided>(&event.what);
    if (melee == nullptr) continue;
    int riders_striking = 0;
    for (const Index unit : melee->units) {
      EXPECT_LE(striking[unit], figures[unit]) << scenario.units[unit].id << " in period " << event.turn;
      if (is_cavalry(scenario.units[unit].troops.arm)) riders_striking += striking[unit];
    }
    for (const Index unit : melee->units) EXPECT_LE(riders_counted[unit], riders_striking) << "period " << event.turn;
  }
}

void inspect(const Scenario& scenario, const State& state, const Events& events) {
  if (state.phase != Phase::Reaction && state.phase != Phase::Deploy && !events.empty())
    expect_no_overlap(scenario, state);
  expect_figures_used_once(scenario, events);
}

TEST(AiglesContract, HoldsOnQuickBattles) {
  test::expect_contract<Game>(quick_battles_of("aigles"), test::quick_or_full(4, 1000), 1, is_aggressive, 9,
                              {sometimes_go_through_friends, inspect});
}

// 10,000 games under VEDETTE_FULL.
TEST(AiglesContract, HoldsOnGeneratedScenarios) {
  test::expect_contract<Game>(aigles::generate_scenario, test::quick_or_full(50, 5000), 2, is_aggressive, 9,
                              {sometimes_go_through_friends, inspect});
}

void sometimes_go_onward(Action& action, Rng& rng) {
  sometimes_go_through_friends(action, rng);
  Marker& marker = action.first.marker;
  if (marker.kind == MarkerKind::Advance) marker.onward = rng.one_in(3);
}

TEST(AiglesContract, HoldsWithEventsZonesAndGivingWay) {
  test::expect_contract<Game>(aigles::generate_eventful_scenario, test::quick_or_full(40, 3000), 2, is_aggressive, 9,
                              {sometimes_go_onward, inspect});
}

}  // namespace
}  // namespace vedette::aigles

TEST(Signature, ChangesOnlyWhenPlayDoes) {
  EXPECT_EQ(vedette::lab::play_signature(vedette::built_in_games()), "7b3fa9e63ecfc875");
}
