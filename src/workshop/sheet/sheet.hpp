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

struct Record {
  int line = 1;
  std::vector<Cell> cells;  // one for each known column, even if empty

  // Null if the sheet has no such column.
  const Cell* find(std::string_view key, int part = 0) const;
  // Empty if it has none.
  std::string text(std::string_view key) const;
};

// True of null too.
bool is_empty(const Cell* cell);

// Finds the separator and the header. Throws ProblemError if nothing can be read.
std::vector<Record> read_sheet(std::string_view bytes, const Layout& layout, const ImportOptions& options,
                               Problems& problems);

}  // namespace vedette::workshop
