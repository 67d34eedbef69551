#include "workshop/sheet/rows.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vedette::workshop {
namespace {

constexpr std::size_t kMostRows = 2000;
constexpr std::size_t kMostColumns = 200;
constexpr auto kBlanks = std::to_array<std::string_view>({" ", "\t", "\n", "\u00a0", "\u202f", "\u200b", "\ufeff"});

// A spreadsheet that expects semicolons or tabs begins a new cell after each, whatever the quotes say.
bool may_begin_cell(std::string_view text, std::size_t at) {
  return at == 0 || std::string_view(";\t\r\n").find(text[at - 1]) != std::string_view::npos;
}

bool needs_shield(std::string_view text, std::size_t at) {
  const std::size_t first = text.find_first_not_of(" \"", at);
  return first < text.size() && std::string_view("=+-@'\t\r").find(text[first]) != std::string_view::npos;
}

// Such as 1-2, 3/40, 007 or 1e5.
bool would_be_converted(std::string_view text) {
  if (text.size() < 2 || text[0] < '0' || text[0] > '9') return false;
  if (text.find_first_not_of("0123456789") == std::string_view::npos) return text[0] == '0' || text.size() > 10;
  return text.find_first_not_of("0123456789-/.,:eE%") == std::string_view::npos && text.back() != 'e';
}

class Splitter {
 public:
  Splitter(std::string_view text, char separator) : text_(text), ends_{separator, '\n'} {}

  bool done() const { return at_ >= text_.size(); }

  // Throws ProblemError.
  Row next_row() {
    Row row{line_};
    for (std::size_t column = 0;; ++column) {
      const SourceLocation here{line_, static_cast<int>(column) + 1};
      const std::string cell(trimmed(next_cell(here)));
      if (!cell.empty()) {
        if (column >= kMostColumns)
          throw ProblemError(Phrase("sheet.too-many-columns", {{"most", kMostColumns}}), here);
        row.cells.resize(column);
        row.cells.push_back(cell);
      }
      if (done() || text_[at_++] == '\n') break;
    }
    ++line_;
    return row;
  }

 private:
  std::string_view take_rest() {
    const std::size_t start = std::exchange(at_, std::min(text_.find_first_of(ends_, at_), text_.size()));
    return text_.substr(start, at_ - start);
  }

  std::string next_cell(SourceLocation here) {
    std::size_t start = text_.find_first_not_of(' ', at_);
    // ="0304" is how some programs keep a leading zero.
    if (start < text_.size() && text_.substr(start).starts_with("=\"")) ++start;
    if (start >= text_.size() || text_[start] != '"') return std::string(take_rest());
    std::string cell;
    for (at_ = start + 1;; ++at_) {
      if (done()) throw ProblemError(Phrase("sheet.unclosed-quote"), here);
      if (text_[at_] == '"' && (++at_ == text_.size() || text_[at_] != '"')) break;
      line_ += text_[at_] == '\n' ? 1 : 0;
      cell += text_[at_];
    }
    if (!trimmed(take_rest()).empty()) {
      throw ProblemError(Phrase("sheet.after-quote"), here);
    }
    return cell;
  }

  std::string_view text_;
  std::string ends_;
  std::size_t at_ = 0;
  int line_ = 1;
};

}  // namespace

std::vector<Row> read_rows(std::string_view text, char separator, Problems& problems) {
  std::vector<Row> rows;
  try {
    for (Splitter splitter(text, separator); !splitter.done();) {
      Row row = splitter.next_row();
      if (row.cells.empty()) continue;
      if (rows.size() == kMostRows)
        throw ProblemError(Phrase("sheet.too-many-rows", {{"most", kMostRows}}), {row.line});
      rows.push_back(std::move(row));
    }
  } catch (const ProblemError& error) {
    problems.add(error.problem());
  }
  return rows;
}

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : kBlanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string shield(std::string_view text) {
  std::string cell = would_be_converted(text) ? "'" : "";
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (may_begin_cell(text, at) && needs_shield(text, at)) cell += '\'';
    cell += text[at];
  }
  return cell;
}

std::string unshield(std::string_view cell) {
  if (cell.starts_with('\'') && would_be_converted(cell.substr(1))) return std::string(cell.substr(1));
  if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"'))
    return std::string(cell.substr(2, cell.size() - 3));
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != '\'' || !may_begin_cell(cell, at) || !needs_shield(cell, at + 1)) text += cell[at];
  }
  return text;
}

std::string write_row(const std::vector<std::string>& cells) {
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

}  // namespace vedette::workshop
