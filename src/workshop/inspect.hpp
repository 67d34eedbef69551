// What the validator of `vedette check` says of a scenario, in the form that the editor wants.
#pragma once

#include "core/error.hpp"
#include "match/game_list.hpp"
#include "workshop/cancel.hpp"

namespace vedette::workshop {

// As a list of {severity, message, code, args, line, column, path}, in the file's order, with an empty `path`.
Json list_problems(const Problems& problems);
// The same for a scenario, each with its `path` in the document, and its place on the map if the game gives one.
Json problems_of(const GameList& games, const ScenarioFile& file, const ai::Interrupt& interrupt = {});
// {problems, players, scenario, view}. Unless it is playable there are no players, and the last two are null.
Json inspect(const GameList& games, const ScenarioFile& file, const ai::Interrupt& interrupt = {});

}  // namespace vedette::workshop
