// How well the Aigles players play. Run it with no arguments for its modes.
#include "lab/strength.hpp"

#include "games/aigles/ai/outline.hpp"
#include "games/aigles/game.hpp"
#include "games/list.hpp"

int main(int count, char** arguments) {
  using namespace vedette;
  lab::StrengthBench<aigles::Game> bench(built_in_games(), [](const ai::Situation<aigles::Game>& now) {
    return aigles::outline_of(now.scenario, now.state, now.side);
  });
  return bench.main(count, arguments);
}
