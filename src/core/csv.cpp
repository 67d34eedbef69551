#include "core/csv.hpp"

namespace vedette {
namespace {

// A spreadsheet that expects semicolons or tabs begins a new cell after each, whatever the quotes say.
bool may_begin_cell(std::string_view text, std::size_t at) {
  return at == 0 || std::string_view(";\t\r\n").find(text[at - 1]) != std::string_view::npos;
}

bool needs_guard(std::string_view text, std::size_t at) {
  const std::size_t first = text.find_first_not_of(" \"", at);
  return first < text.size() && std::string_view("=+-@'\t\r").find(text[first]) != std::string_view::npos;
}

}  // namespace

std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) {
    const bool quoted = cell.find_first_of(",;\t\"\r\n") != std::string::npos;
    row += &cell == cells.data() ? "" : ",";
    row += quoted ? "\"" : "";
    for (const char letter : cell) row.append(letter == '"' ? 2 : 1, letter);
    row += quoted ? "\"" : "";
  }
  return row + "\r\n";
}

std::string guard_formulas(std::string_view text) {
  std::string cell;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (may_begin_cell(text, at) && needs_guard(text, at)) cell += '\'';
    cell += text[at];
  }
  return cell;
}

std::string unguard_formulas(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != '\'' || !may_begin_cell(cell, at) || !needs_guard(cell, at + 1)) text += cell[at];
  }
  return text;
}

}  // namespace vedette
