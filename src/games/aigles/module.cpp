#include "games/aigles/game.hpp"
#include "match/game_engine.hpp"

namespace vedette {

Engine::Pointer load_aigles(ScenarioDocument& document) {
  return take_umpire_option(document) ? load_umpire(document) : load_engine<aigles::Game>(document);
}

}  // namespace vedette
