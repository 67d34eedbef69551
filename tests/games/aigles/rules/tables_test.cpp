// A16: what the tables must produce, in 1,000 seeded trials each through the whole engine. Each test prints its
// figures.
#include <fmt/format.h>

#include "games/aigles/battle.hpp"

namespace vedette::aigles {
namespace {

constexpr int kTrials = 1000;

// The attacker is blue, and starts to the south of a red unit that faces south from the middle of the table.
struct Clash {
  std::string attacker;
  std::string defender;
  int x, y, facing;
  std::string marker = "done";
};

struct Tally {
  int gave_way = 0;  // the defender retreated or worse
  int stopped_short = 0;
};

bool has_given_way(const Unit& unit) { return !unit.present() || unit.compulsion.kind != MarkerKind::None; }

void play_period(const Scenario& scenario, State& state, const std::array<Action, 2>& actions, Dice& dice,
                 Events* events) {
  for (const Side side : kSides) Game::apply(scenario, state, side, actions[side], dice, events);
  while (state.phase == Phase::Reaction) Game::apply(scenario, state, Game::to_act(state)[0] ? 0 : 1, {}, dice, events);
}

// `turned` sets it up the other way round, with the sides swapped.
Tally run(const Clash& clash, bool turned = false) {
  const std::string attacker = turned ? "r" : "b";
  const std::string defender = turned ? "b" : "r";
  const auto placed = [&](const std::string& id, const std::string& troops, int x, int y, int facing,
                          const char* order) {
    return turned ? unit(id, troops, 2000 - x, 2000 - y, (facing + 180) % 360, order)
                  : unit(id, troops, x, y, facing, order);
  };
  const Battle battle(placed(attacker, clash.attacker, clash.x, clash.y, clash.facing, "order = 'attack'") +
                      placed(defender, clash.defender, 1000, 1000, 180, "order = 'defend'"));
  const Scenario& scenario = *battle.scenario;
  const Side attacking = turned ? 1 : 0;
  std::array<Action, 2> actions;
  actions[attacking] =
      Game::legal_action(scenario, battle.state, attacking, fmt::format("charge {} {}; done", attacker, defender));
  actions[enemy_of(attacking)] = Game::legal_action(scenario, battle.state, enemy_of(attacking),
                                                    fmt::format(fmt::runtime(clash.marker), defender));
  Tally tally;
  for (int trial = 0; trial < kTrials; ++trial) {
    State state = battle.state;
    FastDice dice(stream_seed(16, trial));
    Events events;
    play_period(scenario, state, actions, dice, &events);
    bool gave_way = false;
    for (const Event& event : events) {
      const auto* test = std::get_if<event::Tested>(&event.what);
      if (test == nullptr) continue;
      gave_way |= scenario.units[test->unit].id == defender && test->result >= MoraleResult::Retreat;
      if ((test->causes & bit(MoraleCause::ClosingFire)) != 0 && test->result != MoraleResult::Steady)
        ++tally.stopped_short;
    }
    tally.gave_way += gave_way ? 1 : 0;
  }
  return tally;
}

double percent(const std::string& what, int count) {
  fmt::print("A16 {}: {:.1f}%\n", what, 100.0 * count / kTrials);
  return 100.0 * count / kTrials;
}

class TablesProduce : public testing::TestWithParam<int> {
 protected:
  static std::string troops(const char* arm, const char* formation) {
    return fmt::format("{} {} {}", arm, GetParam(), formation);
  }
  static std::string label(const std::string& what) { return fmt::format("{} figures, {}", GetParam(), what); }
  static Clash cavalry_on(const char* arm, const char* formation) {
    return {troops(arm, "line"), troops("infantry", formation), 1000, 1200, 0};
  }
  static Clash column_on_front() { return {troops("infantry", "column"), troops("infantry", "line"), 1000, 1150, 0}; }
  static Clash column_on_flank() {
    return {troops("infantry", "column"), troops("infantry", "line"), 1140 + 5 * GetParam(), 1000, 270};
  }
};

TEST_P(TablesProduce, CavalryChargesOnInfantry) {
  for (const std::string arm : {"light-cavalry", "heavy-cavalry"}) {
    Clash changing = cavalry_on(arm.c_str(), "line");
    changing.marker = "form {} column; done";
    const double square =
        percent(label(arm + ", the square stands"), kTrials - run(cavalry_on(arm.c_str(), "square")).gave_way);
    const double caught = percent(label(arm + ", caught infantry gives way"), run(changing).gave_way);
    const double line =
        percent(label(arm + ", a standing line gives way"), run(cavalry_on(arm.c_str(), "line")).gave_way);
    EXPECT_GE(square, 85);
    EXPECT_GE(caught, 80);
    EXPECT_GE(line, 60);
    EXPECT_LT(line, caught);
  }
}

TEST_P(TablesProduce, ColumnChargesOnALine) {
  using testing::AllOf, testing::Ge, testing::Le;
  const Tally front = run(column_on_front());
  EXPECT_THAT(percent(label("the line holds against a column"), kTrials - front.gave_way), AllOf(Ge(50), Le(75)));
  EXPECT_THAT(percent(label("its fire stops the column"), front.stopped_short), AllOf(Ge(10), Le(25)));
  EXPECT_GE(percent(label("a flanked line gives way"), run(column_on_flank()).gave_way), 75);
}

TEST_P(TablesProduce, AFirefightThatOneLineLoses) {
  const Battle battle(unit("b", troops("infantry", "line"), 1000, 1085, 0) +
                      unit("r", troops("infantry", "line"), 1000, 1000, 180));
  int typical = 0;
  std::vector<int> lengths;
  for (int trial = 0; trial < kTrials; ++trial) {
    State state = battle.state;
    FastDice dice(stream_seed(16, trial));
    int periods = 0;
    for (; state.phase != Phase::Over && std::ranges::none_of(state.units, has_given_way); ++periods) {
      play_period(*battle.scenario, state, {}, dice, nullptr);
    }
    typical += periods >= 3 && periods <= 8 ? 1 : 0;
    lengths.push_back(periods);
  }
  std::ranges::sort(lengths);
  const std::string what = fmt::format("a firefight (median {}) lasts 3 to 8 periods", lengths[kTrials / 2]);
  EXPECT_GE(percent(label(what), typical), 66);
}

TEST_P(TablesProduce, TheSameTurnedAboutWithSidesSwapped) {
  // Three standard errors of the difference between two such counts, at their largest.
  constexpr int kSamplingError = 67;
  for (const Clash& clash : {column_on_front(), column_on_flank(), cavalry_on("light-cavalry", "line")}) {
    const Tally usual = run(clash);
    const Tally turned = run(clash, true);
    EXPECT_NEAR(usual.gave_way, turned.gave_way, kSamplingError);
    EXPECT_NEAR(usual.stopped_short, turned.stopped_short, kSamplingError);
  }
}

INSTANTIATE_TEST_SUITE_P(Figures, TablesProduce, testing::Values(12, 18, 24));

}  // namespace
}  // namespace vedette::aigles
