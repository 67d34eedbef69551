// A scenario as the editor holds it: its TOML file as JSON, key for key. docs/workshop-api.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "match/game_list.hpp"

namespace vedette::workshop {

// With words, places and references as the readers understand them. Null after a syntax error that cannot be mended.
Json read_document(const GameList& games, std::string_view text);
// Takes any JSON object. Throws BadInput if the text would be over a scenario's limit.
std::string write_toml(const GameList& games, const Json& document);

// `attack` for `Attack`, each reference spelt as the id that it names, and whatever else the game's style asks.
void respell(const GameList& games, Json& document);

// By game, every option and every number that a scenario may override, in the shape that a document gives them.
Json defaults(const GameList& games);

// A document may hold anything, so these give null, or an empty string, for what is not there.
const Json& member(const Json& table, std::string_view key);
std::string string_member(const Json& table, std::string_view key);
// What TOML writes as [[tables]].
bool is_table_list(const Json& value);

}  // namespace vedette::workshop
