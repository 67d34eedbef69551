// Matches that `vedette simulate` cannot set up. Run it with no arguments for its usage.
#include "lab/strength.hpp"

#include "games/caricat/ai/outline.hpp"
#include "games/list.hpp"

int main(int count, char** arguments) {
  using namespace vedette;
  using namespace caricat;
  lab::StrengthBench<caricat::Game> bench(built_in_games(), [](const ai::Situation<caricat::Game>& now) {
    Marches marches;
    marches.measure(now.scenario);
    return outline_of(Position(now.scenario, now.state), marches);
  });
  return bench.main(count, arguments);
}
