#include "workshop/sheet/sheet.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "workshop/merge.hpp"
#include "workshop/sheet/cells.hpp"
#include "workshop/sheet/rows.hpp"
#include "workshop/vocabulary.hpp"

namespace vedette::workshop {
namespace {

constexpr std::size_t kMostTitleRows = 50;
constexpr std::size_t kMostProblems = 1000;

// How many known columns it names, or 0 unless one of them says which piece a row is.
int header_score(const Row& row, const Layout& layout) {
  int score = 0;
  bool names_pieces = false;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    const std::optional<Column> column = find_column(layout, cell);
    score += column ? 1 : 0;
    names_pieces = names_pieces || (column && (column->key == "id" || column->key == "name"));
  }
  return names_pieces && row.cells.size() > 1 ? score : 0;
}

struct Reading {
  std::vector<Row> rows;
  Problems problems{""};
  std::size_t header = 0;
  int score = 0;
};

// With whichever separator makes the best header.
Reading best_reading(std::string text, const Layout& layout) {
  std::string separators = ",;\t|";
  const std::size_t quoted = text.starts_with('"') ? 1 : 0;
  if (lower_case(text.substr(quoted, 4)) == "sep=" && text.size() > quoted + 4) {
    separators.insert(separators.begin(), text[quoted + 4]);
    text.erase(0, text.find('\n'));
  }
  Reading best;
  for (const char separator : separators) {
    Reading reading;
    reading.rows = read_rows(text, separator, reading.problems);
    for (std::size_t row = 0; row < std::min(reading.rows.size(), kMostTitleRows) && reading.score < 2; ++row) {
      const int score = header_score(reading.rows[row], layout);
      if (score > reading.score) std::tie(reading.header, reading.score) = std::pair(row, score);
    }
    if (reading.score > best.score || separator == separators[0]) best = std::move(reading);
  }
  return best;
}

// A column or two of the other game's may be the author's own notes.
void refuse_other_game(const Row& header, const Layout& layout) {
  const Layout& other = other_layout(layout);
  int own = 0;
  std::vector<std::string_view> foreign;
  for (const std::string& heading : header.cells) {
    const bool in_own = find_column(layout, heading).has_value();
    const bool in_other = find_column(other, heading).has_value();
    own += in_own && !in_other ? 1 : 0;
    if (in_other && !in_own) foreign.push_back(heading);
  }
  if (std::ssize(foreign) <= std::max(own, 1)) return;
  throw ProblemError(
      Phrase("sheet.other-game",
             {{"other", other.game}, {"game", layout.game}, {"first", foreign[0]}, {"second", foreign[1]}}),
      {header.line});
}

// Beside `Strength`, a column headed `Force` is the author's own.
std::vector<std::optional<Column>> columns_of(const Row& header, const Layout& layout) {
  std::vector<std::optional<Column>> columns;
  std::set<std::string> by_own_name;
  for (const std::string& heading : header.cells) {
    std::optional<Column>& column = columns.emplace_back(find_column(layout, heading));
    if (column) column->written = excerpt(heading);
    if (column && !column->by_other_name) by_own_name.insert(column->heading);
  }
  for (std::optional<Column>& column : columns) {
    if (column && column->by_other_name && by_own_name.contains(column->heading)) column.reset();
  }
  return columns;
}

class Header {
 public:
  Header(const Row& row, const Layout& layout, Problems& problems)
      : problems_(&problems), columns_(columns_of(row, layout)) {
    refuse_other_game(row, layout);
    std::vector<std::string_view> known;
    known.reserve(layout.columns.size());
    for (const Column& column : layout.columns) known.emplace_back(column.heading);
    std::set<std::string> seen;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const SourceLocation at{row.line, static_cast<int>(index) + 1};
      const std::string& heading = row.cells[index];
      const std::optional<Column>& column = columns_[index];
      if (column && !seen.insert(column->heading).second) {
        problems.error(at, Phrase("sheet.column-twice", {{"heading", column->heading}}));
      }
      reported_.push_back(!heading.empty());
      if (column || heading.empty()) continue;
      // A slip would lose the column's values, while a column of notes is the author's own affair.
      const Phrase guess = guess_among(plain_words(first_letters(heading, 64), '_'), known);
      if (!guess.empty() && !find_column(layout, heading) && !find_column(other_layout(layout), heading)) {
        problems.error(at, Phrase("sheet.misspelt-column", {{"heading", heading}, {"guess", guess}}));
      } else {
        problems.warn(at, Phrase("sheet.column-left-out", {{"heading", heading}, {"choices", known}}));
      }
    }
  }

  Record read(const Row& row) {
    Record record{row.line};
    if (row.cells.size() > columns_.size()) {
      problems_->error({row.line, static_cast<int>(row.cells.size())},
                       Phrase("sheet.beyond-header", {{"text", row.cells.back()}, {"count", columns_.size()}}));
    }
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const SourceLocation at{row.line, static_cast<int>(index) + 1};
      const std::string text = index < row.cells.size() ? unshield(row.cells[index]) : "";
      if (columns_[index]) record.cells.push_back({*columns_[index], text, at});
      if (text.empty() || reported_[index]) continue;
      reported_[index] = true;
      problems_->warn(at, Phrase("sheet.no-heading", {{"column", at.column}}));
    }
    return record;
  }

 private:
  Problems* problems_;
  std::vector<std::optional<Column>> columns_;
  std::vector<bool> reported_;  // or in no need of it
};

// Leaders may follow units under a header of their own.
bool is_another_header(const Row& row, const Layout& layout) {
  const auto is_heading = [](const std::string& cell) {
    const std::string word = cell.size() < 2 ? "" : own_word("heading", cell);
    return word == "id" || word == "name";
  };
  return std::ranges::any_of(row.cells, is_heading) && header_score(row, layout) >= 2;
}

}  // namespace

const Cell* Record::find(std::string_view key, int part) const {
  const auto found = std::ranges::find_if(cells, [&](const Cell& cell) {
    return cell.column.key == key && cell.column.part == part && cell.column.language.empty();
  });
  return found == cells.end() ? nullptr : &*found;
}

std::string Record::text(std::string_view key) const {
  const Cell* cell = find(key);
  return cell == nullptr ? "" : cell->text;
}

bool is_empty(const Cell* cell) {
  if (cell == nullptr) return true;
  const bool is_free = cell->column.type == Column::Type::Text || cell->column.type == Column::Type::Id;
  return cell->text.empty() || (!is_free && is_blank(cell->text));
}

std::vector<Record> read_sheet(std::string_view bytes, const Layout& layout, const ImportOptions& options,
                               Problems& problems) {
  const Reading reading =
      best_reading(decode_upload(bytes, kMaxSheetBytes, options.encoding, Phrase("sheet.not-text")), layout);
  for (const Problem& problem : reading.problems.all()) problems.add(problem);
  if (reading.score == 0) {
    if (problems.has_errors()) return {};
    throw ProblemError(Phrase("sheet.no-header"));
  }
  Header header(reading.rows[reading.header], layout, problems);
  std::vector<Record> records;
  for (const Row& row : std::span(reading.rows).subspan(reading.header + 1)) {
    stop_if_due(options.interrupt);
    if (problems.count() > kMostProblems) {
      problems.error({row.line}, Phrase("sheet.too-many-problems"));
      break;
    }
    if (is_another_header(row, layout)) {
      header = Header(row, layout, problems);
    } else {
      records.push_back(header.read(row));
    }
  }
  if (records.empty() && !problems.has_errors()) {
    problems.error({reading.rows[reading.header].line}, Phrase("sheet.no-rows"));
  }
  return records;
}

}  // namespace vedette::workshop
