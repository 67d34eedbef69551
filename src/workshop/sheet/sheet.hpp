// A spreadsheet's rows, each cell under the column that its header names.
#pragma once

#include "core/error.hpp"
#include "workshop/import.hpp"
#include "workshop/sheet/columns.hpp"

namespace vedette::workshop {

struct Cell {
  Column column;
  std::string text;
  SourceLocation at;  // its line, and its number in the row
};

struct SheetRow {
  int line = 1;
  std::vector<Cell> cells;  // one for each known column, even if empty

  // Null if the sheet has no such column.
  const Cell* find(std::string_view key, int part = 0) const;
  // Empty if it has none.
  std::string text(std::string_view key) const;
};

// True of null too.
bool is_empty(const Cell* cell);
// Whether the other cell of its pair is empty.
bool is_alone(const Cell& cell, const SheetRow& row);
// Puts into the piece the one number of a pair that a cell gives, or both. Throws ProblemError.
void put_pair(Json& piece, const Cell& cell, const SheetRow& row, const std::vector<int>& numbers,
              std::string_view second_heading);

// Finds the separator and the header. `others` tell a sheet that is for another game. Throws ProblemError if nothing
// can be read.
std::vector<SheetRow> read_sheet(std::string_view bytes, const Layout& layout, const OtherLayouts& others,
                                 const ImportOptions& options, Problems& problems);

}  // namespace vedette::workshop
