#include "lab/bench.hpp"

#include "lab/game_support.hpp"
#include "match/game_list.hpp"

namespace vedette::lab {
namespace {

bool has_bench(const GameModule& game) { return game.lab != nullptr && !game.lab->bench_battle.empty(); }

}  // namespace

std::vector<Speed> measure_speeds(const GameList& games) {
  std::vector<Speed> speeds;
  for (const GameModule& game : games.all()) {
    if (has_bench(game)) speeds.push_back(game.lab->measure(game.lab->bench_battle));
  }
  return speeds;
}

std::string play_signature(const GameList& games) {
  std::string signatures;
  for (const GameModule& game : games.all()) {
    if (has_bench(game)) signatures += game.lab->signature(game.lab->bench_battle);
  }
  return to_hex(sha256(signatures)).substr(0, 16);
}

}  // namespace vedette::lab
