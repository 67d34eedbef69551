// Other programs' files, merged into a scenario. docs/importing.md describes them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/json_fwd.hpp"
#include "core/text_encoding.hpp"
#include "match/game_list.hpp"
#include "workshop/cancel.hpp"

namespace vedette::workshop {

inline constexpr std::size_t kMaxSheetBytes = 1U << 20U;
inline constexpr std::size_t kMaxTiledBytes = 4U << 20U;

// Gives the bytes of a file that another one names. Throws ProblemError with the cause.
using FileFinder = std::function<std::string(const std::string& name)>;

struct ImportOptions {
  TextEncoding encoding;      // of the imported file
  std::string scenario_path;  // if it is on disk
  TextEncoding scenario_encoding;
  ai::Interrupt interrupt;
};

// Each gives {document, text, problems}, of which the first two are null if the file could not be merged. A problem
// whose `line` is in that file has "source": "upload". All three throw BadInput if the game has no such files.
Json import_units(const GameList& games, Json document, std::string_view csv, const ImportOptions& options = {});
Json import_map(const GameList& games, Json document, std::string_view tiled, const FileFinder& find_file,
                const ImportOptions& options = {});

std::string export_units(const GameList& games, const Json& document);

}  // namespace vedette::workshop
