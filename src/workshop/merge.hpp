// What the imports share.
#pragma once

#include "core/error.hpp"
#include "workshop/import.hpp"

namespace vedette::workshop {

// An import's reply. `upload` are the imported file's problems; unless one is an error, the document is checked too.
Json report_merge(const GameList& games, const Json& document, const Problems& upload, const ImportOptions& options);

// Throws ProblemError: `not_text` for an archive, a workbook or a picture, which no choice of encoding would help.
std::string decode_upload(std::string_view bytes, std::size_t most_bytes, const TextEncoding& encoding,
                          const Phrase& not_text);

}  // namespace vedette::workshop
