#include "workshop/sheet/rows.hpp"

#include <algorithm>
#include <utility>

#include "core/csv.hpp"
#include "core/unicode.hpp"

namespace vedette::workshop {
namespace {

constexpr std::size_t kMostRows = 2000;
constexpr std::size_t kMostColumns = 200;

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
  CsvRow next_row() {
    CsvRow row{line_};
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

std::vector<CsvRow> read_rows(std::string_view text, char separator, Problems& problems) {
  std::vector<CsvRow> rows;
  try {
    for (Splitter splitter(text, separator); !splitter.done();) {
      CsvRow row = splitter.next_row();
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

std::string guard_text(std::string_view text) { return (would_be_converted(text) ? "'" : "") + guard_formulas(text); }

std::string unguard_text(std::string_view cell) {
  if (cell.starts_with('\'') && would_be_converted(cell.substr(1))) return std::string(cell.substr(1));
  const bool is_formula = cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"');
  return is_formula ? std::string(cell.substr(2, cell.size() - 3)) : unguard_formulas(cell);
}

}  // namespace vedette::workshop
