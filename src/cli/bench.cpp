#include "lab/bench.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/commands.hpp"
#include "core/json.hpp"
#include "games/list.hpp"

namespace vedette::cli {

int bench(bool as_json) {
  Json json{{"signature", lab::play_signature(built_in_games())}};
  for (const lab::Speed& speed : lab::measure_speeds(built_in_games())) {
    json[speed.rules] = {{"scenario", speed.scenario},
                         {"decisions_per_second", std::llround(speed.random_decisions)},
                         {"games_per_second", std::llround(speed.lieutenant_games)},
                         {"copies_per_second", std::llround(speed.state_copies)}};
    if (as_json) continue;
    fmt::print("{} ({}), each a second: {:.0f} random decisions, {:.0f} lieutenant games, {:.0f} state copies\n",
               speed.rules, speed.scenario, speed.random_decisions, speed.lieutenant_games, speed.state_copies);
  }
  fmt::print("{}\n", as_json ? to_text(json) : "signature " + json["signature"].get<std::string>());
  return 0;
}

}  // namespace vedette::cli
