// The fast searches against the rules' own sentences, read naively.
#include <gtest/gtest.h>

#include <map>

#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/caricat/rules/rules.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

using Ranked = std::tuple<int, int, Chain>;  // C6.3: exposed steps, cost, hex names

void try_every_path(const Position& at, const Mover& mover, const Ranked& so_far, std::map<Hex, Ranked>& best) {
  const auto& [exposed, cost, path] = so_far;
  const Hex from = path.empty() ? mover.from : path.back();
  for (const Hex hex : at.map.around(from)) {
    if (!at.map.passable(hex) || at.holds(hex, enemy_of(mover.side)) || hex == mover.from) continue;
    const bool exposes = is_exposed(at, mover.side, from, hex);
    Ranked longer{exposed + (exposes ? 1 : 0), cost + at.map.step_cost(from, hex), path};
    if ((exposes && at.holds(hex, mover.side)) || (std::get<1>(longer) > mover.allowance && !path.empty())) continue;
    std::get<2>(longer).push_back(hex);
    if (at.is_free(hex) && (!best.contains(hex) || longer < best[hex])) best[hex] = longer;
    try_every_path(at, mover, longer, best);
  }
}

TEST(Movement, FindsTheReachAndPathsThatTryingEveryPathDoes) {
  int exposed_paths = 0;
  for (int seed = 0; seed < 80; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_skirmish(seed));
    FastDice dice(seed);
    const State state = Game::start(*scenario, dice, nullptr);
    const Position at(*scenario, state);
    for (std::size_t unit = 0; unit < state.units.size(); ++unit) {
      if (!state.units[unit].on_map()) continue;
      const Mover mover{at.side_of(unit), at.hex_of(unit), 6};
      std::map<Hex, Ranked> best;
      try_every_path(at, mover, {}, best);
      HexList found;
      find_reach(at, mover, found);
      ASSERT_EQ(found.size(), best.size()) << "seed " << seed;
      for (const auto& [hex, ranked] : best) {
        ASSERT_TRUE(can_reach(at, mover, hex));
        find_path(at, mover, hex, found);
        ASSERT_EQ(Chain(found.begin(), found.end()), std::get<2>(ranked)) << "seed " << seed;
        exposed_paths += std::get<0>(ranked) > 0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(exposed_paths, 100);
}

Action any_action(const Scenario& scenario, Rng& rng) {
  const Map& map = *scenario.map;
  Action action{static_cast<Verb>(rng.below(static_cast<int>(Verb::Done) + 1))};
  const std::size_t pieces = action.names_leader() ? scenario.leaders.size() : scenario.units.size();
  if (action.verb < Verb::Withdraw && pieces == 0) return {};
  if (action.verb < Verb::Withdraw) action.piece = rng.below(static_cast<int>(pieces));
  if (action.verb == Verb::Order) action.order = kOrders[rng.below(4)];
  if (action.is_attack()) action.target = rng.below(static_cast<int>(scenario.units.size()));
  const bool names_hex = action.verb == Verb::MoveUnit || action.verb == Verb::MoveLeader ||
                         action.verb == Verb::Charge || action.verb == Verb::Withdraw;
  if (names_hex) action.hex = map.at(rng.between(1, map.columns()), rng.between(1, map.rows()));
  return action;
}

TEST(Actions, WhateverIsNotOfferedIsRefusedWithARule) {
  Actions offered;
  for (int seed = 0; seed < 60; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_skirmish(seed));
    Rng rng(seed);
    FastDice dice(seed);
    for (State state = Game::start(*scenario, dice, nullptr); state.step != Step::Over;) {
      Game::list_actions(*scenario, state, state.acting, offered);
      for (int attempt = 0; attempt < 40; ++attempt) {
        const Action action = any_action(*scenario, rng);
        ASSERT_EQ(!objection_to(Position(*scenario, state), action), std::ranges::count(offered, action) == 1)
            << "seed " << seed << ": " << Game::write(*scenario, action);
      }
      Game::apply(*scenario, state, state.acting, offered[rng.below(static_cast<int>(offered.size()))], dice, nullptr);
    }
  }
}

}  // namespace
}  // namespace vedette::caricat
