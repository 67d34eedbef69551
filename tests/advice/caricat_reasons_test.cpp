#include <gmock/gmock.h>

#include "ai/play_out.hpp"
#include "games/caricat/advice/advice.hpp"
#include "games/caricat/ford.hpp"
#include "games/caricat/rules/rules.hpp"
#include "support/scenarios.hpp"

namespace vedette::caricat {
namespace {

using ai::Because;
using test::edited;

// The ford at Italy's first activation. `advised` and `played` start from there.
Json first_reason(const std::string& text, const std::vector<std::string>& advised,
                  const std::vector<std::string>& played = {}) {
  const auto scenario = test::scenario_from<Game>(text);
  FastDice dice(1);
  const auto play = [&](State& state, const std::vector<std::string>& texts) {
    Actions actions;
    for (const std::string& one : texts) {
      actions.push_back(Game::legal_action(*scenario, state, state.acting, one));
      Game::apply(*scenario, state, state.acting, actions.back(), dice, nullptr);
    }
    return actions;
  };
  State state = Game::start(*scenario, dice, nullptr);
  play(state, {"done", "done", "activate broglia"});
  std::array<State, 2> copies{state, state};
  const Actions better = play(copies[0], advised);
  const Actions worse = play(copies[1], played);
  const ai::Reasons found = Advice::find_reasons({*scenario, state, test::kItaly, {}, better, worse});
  Json reason = ai::reason_json(scenario->terms, ai::ranked(scenario->terms, found).front());
  reason.erase("action");
  return reason;
}

const std::string kOurFord = edited(test::kFord, R"(holder = "austria")", R"(holder = "italy")");

TEST(CaricatReasons, AnObjectiveIsOpenToWhoeverCanWalkIn) {
  EXPECT_EQ(first_reason(test::kFord, {"move savoia 0402"}),
            Json({{"code", "open-to-us"}, {"piece", "savoia"}, {"objective", "0402"}}));
  EXPECT_EQ(first_reason(kOurFord, {"move savoia 0402"}),
            Json({{"code", "open-to-enemy"}, {"piece", "savoia"}, {"enemy", "hussars"}, {"objective", "0402"}}));
}

TEST(CaricatReasons, NothingIsClaimedOfAnEnemyWhoCouldNotCome) {
  const std::string shaken = edited(kOurFord, R"(hex = "0501")", "hex = \"0501\"\nhits = 2");
  EXPECT_NE(first_reason(shaken, {"move savoia 0402"})["code"], "open-to-enemy");
}

TEST(CaricatReasons, AReviewNamesTheGuardThatWasMovedAway) {
  const std::string guarded = edited(edited(kOurFord, "hex = \"0102\"\nstrength", "hex = \"0402\"\nstrength"),
                                     R"(hex = "0501")", R"(hex = "0502")");
  EXPECT_EQ(first_reason(guarded, {"done"}, {"move savoia 0401", "done"}),
            Json({{"code", "guards"}, {"piece", "savoia"}, {"enemy", "hussars"}, {"objective", "0402"}}));
}

TEST(CaricatReasons, AChangeOfOrderIsExplainedByWhatTheOldOneDoes) {
  const auto code_for = [](const char* now, const char* wanted, battle::TaskKind kind) {
    const auto scenario = test::scenario_from<Game>(edited(test::kFord, "advance", now));
    FastDice dice(1);
    State state = Game::start(*scenario, dice, nullptr);
    Game::apply(*scenario, state, test::kAustria, {Verb::Done}, dice, nullptr);
    const Actions order{Game::legal_action(*scenario, state, test::kItaly, std::string("order broglia ") + wanted)};
    const std::vector<battle::Task> plan{{0, kind, 0}};
    return ai::ranked(scenario->terms, Advice::find_reasons({*scenario, state, test::kItaly, plan, order}))
        .front()
        .code;
  };
  EXPECT_EQ(code_for("stand", "advance", battle::TaskKind::Take), Because::HeldBack);
  EXPECT_EQ(code_for("advance", "attack", battle::TaskKind::Take), Because::Task);
  EXPECT_EQ(code_for("advance", "stand", battle::TaskKind::Hold), Because::DrivenOn);
  EXPECT_EQ(code_for("stand", "reserve", battle::TaskKind::Take), Because::Judgement);
}

TEST(CaricatReasons, NoOddsAreStatedAgainstAHiddenOrder) {
  const std::string foot = R"(kind = "infantry"
leader = "wocher"
hex = "0202"
strength = [1, 1]
morale = [2, 2]
fire = [1, 1]
[[leader]]
id = "wocher"
side = "austria"
hex = "0501"
initiative = 3
radius = 5
order = "stand"
)";
  const std::string open =
      edited(test::kFord, "kind = \"cavalry\"\nhex = \"0501\"\nstrength = [3, 2]\nmorale = [6, 5]\n", foot);
  EXPECT_EQ(first_reason(open, {"melee savoia hussars"})["code"], "good-odds");
  const std::string hidden = edited(open, "[map]", "options.hidden_orders = true\n[map]");
  EXPECT_EQ(first_reason(hidden, {"melee savoia hussars"})["code"], "judgement");
}

// Tests each claim by playing the rules, and not by asking what the reasons were made from.
class ClaimChecker {
 public:
  ClaimChecker(const Scenario& scenario, const State& state, const Action& action)
      : scenario_(scenario), state_(state), action_(action) {}

  void check(const ai::Reason& reason) const {
    const UnitId unit = unit_of(reason.piece);
    const UnitId enemy = unit_of(reason.enemy);
    switch (reason.code) {
      case Because::OpenToUs: return expect_open(state_, unit, reason.objective);
      case Because::OpenToEnemy: return expect_open(state_, enemy, reason.objective);
      case Because::Guards: return expect_guarded(unit, enemy, reason.objective);
      case Because::GoodOdds:
      case Because::FireOdds: EXPECT_NEAR(percent_of_successes(), reason.number.value(), 12); break;
      case Because::TooHurt: EXPECT_GE(state_.units[unit].hits, kShaken); break;
      case Because::WeakEnemy: EXPECT_GE(state_.units[enemy].hits, kShaken); break;
      case Because::EnemyHolds: EXPECT_EQ(state_.units[enemy].hex, scenario_.objectives[reason.objective].hex); break;
      case Because::OutOfCommand: {
        const LeaderId leader = scenario_.units[unit].leader;
        EXPECT_GT(scenario_.map->range(state_.units[unit].hex, state_.leaders[leader].hex),
                  scenario_.leaders[leader].radius);
        break;
      }
      case Because::Owed: EXPECT_THROW(Game::legal_action(scenario_, state_, state_.acting, "done"), Refused); break;
      default: break;
    }
  }

 private:
  UnitId unit_of(int piece) const { return static_cast<UnitId>(piece - std::ssize(scenario_.leaders)); }

  // It is activated, and is then offered the move.
  void expect_open(State state, UnitId unit, int objective) const {
    const UnitSpec& spec = scenario_.units[unit];
    EXPECT_NE(state.holders[objective], spec.side);
    FastDice dice(0);
    if (action_.verb == Verb::Follow && unit == state.pending.attacker) return;
    {
      Play play(scenario_, state, dice, nullptr);
      end_activation(play);
      state.acting = spec.side;
      state.step = Step::Move;
      if (spec.cavalry) state.active_cavalry = unit;
      if (!spec.cavalry) activate(play, spec.leader);
    }
    const Action move{.verb = Verb::MoveUnit, .piece = unit, .hex = scenario_.objectives[objective].hex};
    if (move == action_) return;
    Actions offered;
    Game::list_actions(scenario_, state, spec.side, offered);
    EXPECT_THAT(offered, testing::Contains(move)) << Game::write(scenario_, move);
  }

  void expect_guarded(UnitId unit, UnitId enemy, int objective) const {
    EXPECT_EQ(state_.units[unit].hex, scenario_.objectives[objective].hex);
    State without = state_;
    without.units[unit].hex = kNoHex;
    expect_open(without, enemy, objective);
  }

  int percent_of_successes() const {
    constexpr int kTries = 300;
    FastDice dice(1);
    int successes = 0;
    for (int attempt = 0; attempt < kTries; ++attempt) {
      State after = state_;
      Events events;
      Game::apply(scenario_, after, after.acting, action_, dice, &events);
      if (after.step == Step::Withdraw) Game::apply(scenario_, after, after.acting, {Verb::Hold}, dice, &events);
      const auto is_win = [](const Event& event) {
        const auto* melee = std::get_if<event::Melee>(&event);
        return melee != nullptr && melee->totals[0] > melee->totals[1];
      };
      const bool hit = after.units[action_.target].hits > state_.units[action_.target].hits;
      successes += (action_.verb == Verb::Fire ? hit : std::ranges::any_of(events, is_win)) ? 1 : 0;
    }
    return 100 * successes / kTries;
  }

  const Scenario& scenario_;
  const State& state_;
  const Action& action_;
};

TEST(CaricatReasons, AreTrueWhateverIsAdvised) {
  std::set<Because> met;
  Rng rng(1);
  for (int game = 0; game < test::quick_or_full(4, 60); ++game) {
    const auto scenario = test::scenario_from<Game>(built_in_scenario(game % 2 == 0 ? "pastrengo" : "montebello").text);
    const auto player = ai::require_player<Game>("random");
    const auto check_some = [&](Side, const Action&, const State& state) {
      if (state.step == Step::Over || state.step == Step::Deploy) return;
      Actions offered;
      Game::list_actions(*scenario, state, state.acting, offered);
      for (const Action& action : offered) {
        const bool is_at_objective = std::ranges::count(scenario->objectives, action.hex, &Objective::hex) > 0;
        if (!is_at_objective && action.verb != Verb::Done && !rng.one_in(action.is_attack() ? 8 : 40)) continue;
        for (const ai::Reason& reason : Advice::find_reasons({*scenario, state, state.acting, {}, {&action, 1}})) {
          SCOPED_TRACE(Game::write(*scenario, action) + " " + ai::reason_json(scenario->terms, reason).dump());
          ClaimChecker(*scenario, state, action).check(reason);
          met.insert(reason.code);
        }
      }
    };
    ai::play_out<Game>(*scenario, {player.get(), player.get()}, game, check_some);
  }
  EXPECT_THAT(met, testing::IsSupersetOf({Because::OpenToUs, Because::Guards, Because::GoodOdds, Because::FireOdds,
                                          Because::OutOfCommand, Because::Owed}));
}

}  // namespace
}  // namespace vedette::caricat
