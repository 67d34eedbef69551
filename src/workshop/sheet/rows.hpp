// CSV as spreadsheets write it. libcsv will not do: if strict it refuses `6" gun` and `="0304"`, and if not, a stray
// quote silently swallows the rows after it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace vedette::workshop {

struct CsvRow {
  int line = 1;
  std::vector<std::string> cells;  // trimmed, and without the empty ones at the end
};

// Leaves out empty rows. Stops at an error, which is among the problems.
std::vector<CsvRow> read_rows(std::string_view text, char separator, Problems& problems);

// Puts an apostrophe before whatever a spreadsheet would run as a formula, or would turn into a date or a number.
std::string guard_text(std::string_view text);
std::string unguard_text(std::string_view cell);

}  // namespace vedette::workshop
