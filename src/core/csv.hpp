// CSV that a spreadsheet opens safely.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

// With its line end. Somebody's text must have been through guard_formulas().
std::string csv_row(const std::vector<std::string>& cells);

// Puts an apostrophe before whatever a spreadsheet could take for a formula, and before an apostrophe, so that
// unguard_formulas() can take one off again.
std::string guard_formulas(std::string_view text);
std::string unguard_formulas(std::string_view cell);

}  // namespace vedette
