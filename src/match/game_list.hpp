// The games that this program knows.
#pragma once

#include "match/engine.hpp"
#include "match/setup.hpp"

namespace vedette {

// Each is null after an error, which is among the document's problems.
Engine::Pointer load_caricat(ScenarioDocument& document);
Engine::Pointer load_aigles(ScenarioDocument& document);
Engine::Pointer load_umpire(ScenarioDocument& document);
// Removes `umpire` from an Aigles scenario's options, and says whether it asked for the table-side umpire.
bool take_umpire_option(ScenarioDocument& document);
// By the document's `rules`.
Engine::Pointer load_any_game(ScenarioDocument& document);

// Everything wrong or odd about a file that `vedette check` is given.
Problems check_file(const ScenarioFile& file);

}  // namespace vedette
