// What `vedette bench` reports.
#pragma once

#include <string>
#include <vector>

#include "match/match.hpp"

namespace vedette::lab {

struct Speed {
  std::string rules;
  std::string scenario;
  double random_decisions = 0;  // each of these a second
  double lieutenant_games = 0;
  double state_copies = 0;
};

// One for each game.
std::vector<Speed> measure_speeds(const GameList& games);
// Changes only when play does: the rules, the benchmark's battles, or `random` or `lieutenant`.
std::string play_signature(const GameList& games);

}  // namespace vedette::lab
