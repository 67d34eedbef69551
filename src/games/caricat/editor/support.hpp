// What Caricat gives the workshop.
#pragma once

#include "workshop/document.hpp"
#include "workshop/game_support.hpp"

namespace vedette::caricat::editor {

using workshop::member;
using workshop::string_member;

const workshop::GameSupport& support();

const workshop::Layout& sheet_layout();
void merge_tiled_map(Json& document, std::string_view bytes, const workshop::FileFinder& find_file,
                     const workshop::ImportOptions& options, Problems& problems);

// "0304" for 304, or nothing if no hex has that number.
std::optional<std::string> hex_numbered(std::int64_t number);

}  // namespace vedette::caricat::editor
