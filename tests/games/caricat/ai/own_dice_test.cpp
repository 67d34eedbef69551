#include <gtest/gtest.h>

#include <set>

#include "ai/play_out.hpp"
#include "core/error.hpp"
#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

// A roll as the player is asked for it, and what he then rolled.
struct Asked {
  Json needs;
  Rolled dice;

  int successes() const {
    const int score = needs["score"];
    if (needs["goal"] == "each-at-least") return dice.count_at_least(score);
    return (needs["goal"] == "at-least" ? dice.total() >= score : dice.total() <= score) ? 1 : 0;
  }
};

class AskedDice final : public Dice {
 public:
  Rolled roll(const Roll& roll) override {
    return asked.emplace_back(Asked{DiceNeeded(roll).to_json()["needs"], source_.roll(roll)}).dice;
  }
  std::vector<Asked> asked;

 private:
  FastDice source_{1};
};

void expect_as_asked(const Scenario& scenario, const Events& events, const std::vector<Asked>& asked) {
  auto next = asked.begin();
  const auto roll_by = [&](const PieceLabel& piece, Side side) {
    EXPECT_EQ(next->needs["piece"], piece.id);
    EXPECT_EQ(next->needs["side"], scenario.side_id(side));
    return *next++;
  };
  const auto unit = [&](UnitId id) { return roll_by(scenario.unit_labels[id], scenario.units[id].side); };
  const auto leader = [&](LeaderId id) { return roll_by(scenario.leader_labels[id], scenario.leaders[id].side); };
  for (const Event& happened : events) {
    std::visit(
        [&]<class Kind>(const Kind& one) {
          if constexpr (std::is_same_v<Kind, event::Fired>) {
            EXPECT_EQ(next->needs["target"], scenario.unit_labels[one.shot.target].id);
            EXPECT_EQ(unit(one.shot.firer).successes(), one.hits);
          } else if constexpr (std::is_same_v<Kind, event::Melee>) {
            EXPECT_EQ(unit(one.attack.attacker).needs["modifier"], one.totals[0] - one.dice[0]);
            EXPECT_EQ(unit(one.attack.defender).successes() > 0, one.totals[1] > one.totals[0]);
          } else if constexpr (std::is_same_v<Kind, event::LeaderRisk>) {
            EXPECT_EQ(leader(one.leader).successes() == 0, one.fell);
          } else if constexpr (std::is_same_v<Kind, event::ExtraTurn>) {
            EXPECT_EQ(next++->successes() > 0, one.test.success);
          } else if constexpr (requires { one.test, one.leader; }) {
            EXPECT_EQ(leader(one.leader).successes() > 0, one.test.success);
          } else if constexpr (requires { one.test, one.unit; }) {
            if (one.test.dice.count == 0) return;
            EXPECT_EQ(unit(one.unit).successes() > 0, one.test.success);
          }
        },
        happened);
  }
  EXPECT_TRUE(next == asked.end());
}

TEST(CaricatOwnDice, EveryRollSaysWhoseItIsAndWhatSucceeds) {
  const auto lieutenant = ai::require_player<Game>("lieutenant");
  std::set<std::string> purposes;
  for (int seed = 0; seed < 150; ++seed) {
    const auto scenario = test::scenario_from<Game>(generate_skirmish(seed));
    AskedDice dice;
    Events events;
    Rng rng(seed);
    State state = Game::start(*scenario, dice, &events);
    while (state.step != Step::Over) {
      Actions plan;
      lieutenant->plan({*scenario, state, state.acting, rng, {}}, plan);
      Game::apply(*scenario, state, state.acting, plan[0], dice, &events);
    }
    expect_as_asked(*scenario, events, dice.asked);
    for (const Asked& one : dice.asked) purposes.insert(one.needs["purpose"].get<std::string>());
  }
  EXPECT_EQ(purposes,
            (std::set<std::string>{"answer", "arrival", "cavalry", "extra-turn", "fire", "leader", "melee-attacker",
                                   "melee-defender", "order", "reaction", "recovery", "withdrawal"}));
}

}  // namespace
}  // namespace vedette::caricat
