// What a game gives the lab. game_simulation.hpp makes one for any Game.
#pragma once

#include "lab/bench.hpp"
#include "lab/simulation.hpp"

namespace vedette::lab {

struct GameSupport {
  // The document must be of this game, and without errors.
  std::unique_ptr<Simulation> (*load)(ScenarioDocument& document);
  // For `vedette bench`, which leaves out a game that names no built-in battle.
  std::string_view bench_battle;
  Speed (*measure)(std::string_view battle);
  std::string (*signature)(std::string_view battle);
};

}  // namespace vedette::lab
