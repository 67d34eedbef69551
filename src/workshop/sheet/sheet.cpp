#include "workshop/sheet/sheet.hpp"

#include <algorithm>
#include <set>

#include "core/json.hpp"
#include "core/unicode.hpp"
#include "workshop/merge.hpp"
#include "workshop/sheet/cells.hpp"
#include "workshop/sheet/rows.hpp"

namespace vedette::workshop {
namespace {

constexpr std::size_t kMostTitleRows = 50;
constexpr std::size_t kMostProblems = 1000;

// How many known columns it names, or 0 unless one of them says which piece a row is.
int header_score(const CsvRow& csv, const Layout& layout) {
  int score = 0;
  bool names_pieces = false;
  for (const std::string& cell : csv.cells) {
    if (cell.empty()) continue;
    const std::optional<Column> column = find_column(layout, cell);
    score += column ? 1 : 0;
    names_pieces = names_pieces || (column && (column->key == "id" || column->key == "name"));
  }
  return names_pieces && csv.cells.size() > 1 ? score : 0;
}

struct Reading {
  std::vector<CsvRow> rows;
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

// A column or two of another game's may be the author's own notes.
void refuse_other_game(const CsvRow& header, const Layout& layout, const Layout& other) {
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
             {{"other", other.title}, {"game", layout.title}, {"first", foreign[0]}, {"second", foreign[1]}}),
      {header.line});
}

// Beside `Strength`, a column headed `Force` is the author's own.
std::vector<std::optional<Column>> columns_of(const CsvRow& header, const Layout& layout) {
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
  Header(const CsvRow& csv, const Layout& layout, const OtherLayouts& others, Problems& problems)
      : problems_(&problems), columns_(columns_of(csv, layout)) {
    for (const Layout* other : others) refuse_other_game(csv, layout, *other);
    std::vector<std::string_view> known;
    known.reserve(layout.columns.size());
    for (const Column& column : layout.columns) known.emplace_back(column.heading);
    std::set<std::string> seen;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const SourceLocation at{csv.line, static_cast<int>(index) + 1};
      const std::string& heading = csv.cells[index];
      const std::optional<Column>& column = columns_[index];
      if (column && !seen.insert(column->heading).second) {
        problems.error(at, Phrase("sheet.column-twice", {{"heading", column->heading}}));
      }
      reported_.push_back(!heading.empty());
      if (column || heading.empty()) continue;
      // A slip would lose the column's values, while a column of notes is the author's own affair.
      const Phrase guess = guess_among(plain_words(first_letters(heading, 64), '_'), known);
      const auto knows_it = [&](const Layout* one) { return find_column(*one, heading).has_value(); };
      if (!guess.empty() && !knows_it(&layout) && std::ranges::none_of(others, knows_it)) {
        problems.error(at, Phrase("sheet.misspelt-column", {{"heading", heading}, {"guess", guess}}));
      } else {
        problems.warn(at, Phrase("sheet.column-left-out", {{"heading", heading}, {"choices", known}}));
      }
    }
  }

  SheetRow read(const CsvRow& csv) {
    SheetRow row{csv.line};
    if (csv.cells.size() > columns_.size()) {
      problems_->error({csv.line, static_cast<int>(csv.cells.size())},
                       Phrase("sheet.beyond-header", {{"text", csv.cells.back()}, {"count", columns_.size()}}));
    }
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const SourceLocation at{csv.line, static_cast<int>(index) + 1};
      const std::string text = index < csv.cells.size() ? unguard_text(csv.cells[index]) : "";
      if (columns_[index]) row.cells.push_back({*columns_[index], text, at});
      if (text.empty() || reported_[index]) continue;
      reported_[index] = true;
      problems_->warn(at, Phrase("sheet.no-heading", {{"column", at.column}}));
    }
    return row;
  }

 private:
  Problems* problems_;
  std::vector<std::optional<Column>> columns_;
  std::vector<bool> reported_;  // or in no need of it
};

// Other pieces may follow units under a header of their own.
bool is_another_header(const CsvRow& csv, const Layout& layout) {
  const auto is_heading = [&](const std::string& cell) {
    const std::string word = cell.size() < 2 ? "" : layout.vocabulary.own_word("heading", cell);
    return word == "id" || word == "name";
  };
  return std::ranges::any_of(csv.cells, is_heading) && header_score(csv, layout) >= 2;
}

}  // namespace

const Cell* SheetRow::find(std::string_view key, int part) const {
  const auto found = std::ranges::find_if(cells, [&](const Cell& cell) {
    return cell.column.key == key && cell.column.part == part && cell.column.language.empty();
  });
  return found == cells.end() ? nullptr : &*found;
}

std::string SheetRow::text(std::string_view key) const {
  const Cell* cell = find(key);
  return cell == nullptr ? "" : cell->text;
}

bool is_empty(const Cell* cell) {
  if (cell == nullptr) return true;
  const bool is_free = cell->column.type == Column::Type::Text || cell->column.type == Column::Type::Id;
  return cell->text.empty() || (!is_free && is_blank(cell->text));
}

bool is_alone(const Cell& cell, const SheetRow& row) {
  return is_empty(row.find(cell.column.key, 1 - cell.column.part));
}

void put_pair(Json& piece, const Cell& cell, const SheetRow& row, const std::vector<int>& numbers,
              std::string_view second_heading) {
  const int part = cell.column.part;
  const bool alone = is_alone(cell, row);
  if (numbers.size() == 2 && (part == 1 || !alone)) throw ProblemError(Phrase("cell.one-number"));
  Json& pair = piece[cell.column.key];
  if (numbers.size() == 2) {
    pair = numbers;
    return;
  }
  if (!pair.is_array() || pair.size() != 2) {
    if (alone && part == 1) throw ProblemError(Phrase("cell.first-missing"));
    if (alone) throw ProblemError(Phrase("cell.second-missing", {{"heading", second_heading}}));
    pair = {nullptr, nullptr};
  }
  pair[part] = numbers[0];
}

std::vector<SheetRow> read_sheet(std::string_view bytes, const Layout& layout, const OtherLayouts& others,
                                 const ImportOptions& options, Problems& problems) {
  const Reading reading =
      best_reading(decode_upload(bytes, kMaxSheetBytes, options.encoding, Phrase("sheet.not-text")), layout);
  for (const Problem& problem : reading.problems.all()) problems.add(problem);
  if (reading.score == 0) {
    if (problems.has_errors()) return {};
    throw ProblemError(Phrase("sheet.no-header"));
  }
  Header header(reading.rows[reading.header], layout, others, problems);
  std::vector<SheetRow> rows;
  for (const CsvRow& csv : std::span(reading.rows).subspan(reading.header + 1)) {
    stop_if_due(options.interrupt);
    if (problems.count() > kMostProblems) {
      problems.error({csv.line}, Phrase("sheet.too-many-problems"));
      break;
    }
    if (is_another_header(csv, layout)) {
      header = Header(csv, layout, others, problems);
    } else {
      rows.push_back(header.read(csv));
    }
  }
  if (rows.empty() && !problems.has_errors()) {
    problems.error({reading.rows[reading.header].line}, Phrase("sheet.no-rows"));
  }
  return rows;
}

}  // namespace vedette::workshop
