// A board is only a cache, and belongs to its caller.
#include <gtest/gtest.h>

#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/caricat/rules/rules.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

TEST(Board, AKeptOnePlaysAsAFreshOneDoes) {
  Game::Stepper stepper;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_skirmish(seed));
    FastDice dice(seed);
    Rng rng(seed);
    Actions with_kept, with_fresh;
    for (State state = Game::start(*scenario, dice, nullptr); state.step != Step::Over;) {
      stepper.list_actions(*scenario, state, state.acting, with_kept);
      Game::list_actions(*scenario, state, state.acting, with_fresh);
      ASSERT_EQ(with_kept, with_fresh);
      const Action action = with_kept[rng.below(static_cast<int>(with_kept.size()))];
      State other = state;
      FastDice same = dice;
      Game::apply(*scenario, other, state.acting, action, same, nullptr);
      stepper.apply(*scenario, state, state.acting, action, dice, nullptr);
      ASSERT_EQ(state, other);
    }
  }
}

TEST(Board, PositionsMayEndInAnyOrderButNotShareOne) {
  const auto scenario = test::scenario_from<Game>(built_in_scenario("montebello").text);
  FastDice dice(0);
  const State state = Game::start(*scenario, dice, nullptr);
  State empty = state;
  for (UnitState& unit : empty.units) unit.hex = kNoHex;
  Board board;
  auto first = std::make_unique<Position>(*scenario, state, &board);
  const Position second(*scenario, state);
  EXPECT_THROW(Position(*scenario, state, &board), std::logic_error);
  first.reset();
  const Position third(*scenario, empty, &board);
  const Hex hex = std::ranges::find_if(state.units, &UnitState::on_map)->hex;
  EXPECT_NE(second.unit_at(hex), kNobody);
  EXPECT_EQ(third.unit_at(hex), kNobody);
}

}  // namespace
}  // namespace vedette::caricat
