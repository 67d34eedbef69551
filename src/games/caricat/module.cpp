#include "games/caricat/game.hpp"
#include "match/game_engine.hpp"

namespace vedette {

Engine::Pointer load_caricat(ScenarioDocument& document) { return load_engine<caricat::Game>(document); }

}  // namespace vedette
