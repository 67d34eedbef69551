// Which of the scenario's pieces each row of a sheet is about.
#pragma once

#include "workshop/sheet/sheet.hpp"

namespace vedette::workshop {

using Slot = std::pair<std::string, std::size_t>;  // a table of pieces, and a place in it

struct MatchedRow {
  const SheetRow* given = nullptr;
  Slot slot;
  bool is_new = false;
  bool by_name = false;

  Json& piece_in(Json& document) const;
};

// Adds a piece, with only an id, for each row that is about none. Rows that are no piece, or are at fault, are left
// out, and are among the problems.
std::vector<MatchedRow> match_rows(Json& document, const Layout& layout, const std::vector<SheetRow>& sheet,
                                   Problems& problems);

}  // namespace vedette::workshop
