// How long Aigles takes to resolve a period of 40 units, from a copied state, with nobody listening.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/json.hpp"
#include "games/aigles/generate/reckless_play.hpp"
#include "match/load.hpp"

namespace vedette::aigles {
namespace {

// Twenty a side in two lines, all three arms, over woods, a village, a hill, a stream and a road.
std::string forty_units() {
  std::string text = R"(format = 1
rules = "aigles"
turns = 8
side = [{ id = "north" }, { id = "south" }]
objective = [{ at = [1100, 700], points = 10 }]
officer = [{ id = "n", side = "north", at = [1100, 300] }, { id = "s", side = "south", at = [1100, 1100] }]
tables.victory.break_percent = 100
[table]
width = 2200
depth = 1400
area = [
  { kind = "woods", points = [[200, 600], [330, 560], [420, 640], [400, 760], [280, 800], [190, 720]] },
  { kind = "village", points = [[1040, 650], [1160, 640], [1180, 750], [1050, 770]] },
  { kind = "hill", points = [[1500, 500], [1750, 450], [1950, 600], [1900, 850], [1650, 900], [1480, 720]] },
]
line = [
  { kind = "stream", points = [[700, 0], [760, 350], [690, 700], [780, 1050], [740, 1400]] },
  { kind = "road", points = [[1100, 0], [1110, 700], [1090, 1400]] },
]
)";
  constexpr auto kTroops = words(
      "arm = 'infantry'\nfigures = 16", "arm = 'infantry'\nfigures = 18\nformation = 'column'",
      "arm = 'foot-artillery'\nfigures = 8", "arm = 'infantry'\nfigures = 16", "arm = 'light-cavalry'\nfigures = 8");
  for (int at = 0; at < 40; ++at) {
    const bool north = at < 20;
    const int back = at % 20 < 10 ? 150 : 330;
    text += fmt::format("[[unit]]\nid = 'u{}'\nside = '{}'\nat = [{}, {}]\nfacing = {}\n{}\n", at,
                        north ? "north" : "south", 200 + at % 10 * 200, north ? 700 - back : 700 + back,
                        north ? 180 : 0, kTroops[(at + at / 10) % kTroops.size()]);
  }
  return text;
}

void finish_period(const Scenario& scenario, State& state, Dice& dice) {
  const Action done;
  for (const int turn = state.turn; state.turn == turn && state.phase != Phase::Over;) {
    Game::apply(scenario, state, Game::to_act(state)[0] ? 0 : 1, done, dice, nullptr);
  }
}

// Periods from reckless battles, with all markers placed and all 40 units still on the table.
std::vector<State> marked_periods(const Scenario& scenario) {
  std::vector<State> states;
  for (std::uint64_t seed = 0; seed < 32; ++seed) {
    FastDice dice(seed);
    Rng rng(seed);
    State state = Game::start(scenario, dice, nullptr);
    while (state.phase != Phase::Over && std::ranges::all_of(state.units, &Unit::present)) {
      for (const Side side : kSides) {
        for (const Command& command : reckless_commands(scenario, state, side, rng))
          place(scenario, state, side, command);
      }
      states.push_back(state);
      finish_period(scenario, state, dice);
    }
  }
  return states;
}

void period_of_forty_units(benchmark::State& timer) {
  const auto scenario = require_scenario<aigles::Game>({"generated", forty_units()}, Json::object());
  const std::vector<State> states = marked_periods(*scenario);
  FastDice dice(1);
  State state;
  std::size_t next = 0;
  while (timer.KeepRunning()) {
    state = states[next++ % states.size()];
    finish_period(*scenario, state, dice);
    benchmark::DoNotOptimize(state);
  }
}
BENCHMARK(period_of_forty_units)->Unit(benchmark::kMicrosecond);

void copy_of_forty_units(benchmark::State& timer) {
  const auto scenario = require_scenario<aigles::Game>({"generated", forty_units()}, Json::object());
  FastDice dice(1);
  const State original = Game::start(*scenario, dice, nullptr);
  State state;
  while (timer.KeepRunning()) {
    state = original;
    benchmark::DoNotOptimize(state);
  }
}
BENCHMARK(copy_of_forty_units);

}  // namespace
}  // namespace vedette::aigles
