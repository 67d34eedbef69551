// An order of battle, merged into a scenario.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/merge.hpp"
#include "workshop/sheet/cells.hpp"
#include "workshop/sheet/matching.hpp"
#include "workshop/sheet/names.hpp"
#include "workshop/sheet/rows.hpp"
#include "workshop/vocabulary.hpp"

namespace vedette::workshop {
namespace {

using enum Column::Type;

// A piece cannot be without these, so an empty cell leaves them as they were.
bool is_required(const Json& piece, std::string_view key) {
  static const auto always = split_words("side hex strength morale initiative radius at facing");
  if (key == "leader" || key == "fire") return member(piece, "kind") == "infantry";
  if (key == "order") return piece.contains("initiative");
  if (key == "figures" || key == "men") return true;
  return std::ranges::count(always, key) > 0;
}

void put_text(Json& piece, const Cell& cell, const Record& record) {
  const std::string_view key = cell.column.key;
  if (cell.text.empty() && cell.column.language.empty()) {
    if (key == "name") return;
    const auto has_text = [&](const Cell& other) { return other.column.key == key && !other.text.empty(); };
    if (std::ranges::none_of(record.cells, has_text)) piece.erase(key);
  }
  Json& text = piece[key];
  if (!text.is_object()) text = text.is_string() ? Json{{"en", text}} : Json::object();
  const std::string language = cell.column.language.empty() ? "en" : cell.column.language;
  text[language] = cell.text;
  if (cell.text.empty()) text.erase(language);
  if (text.size() == 1 && text.contains("en")) text = Json(text["en"]);
  if (text.empty()) piece.erase(key);
}

// A sheet with one column of names may be in any language, and its French must not replace the piece's English.
bool is_translation(const Json& piece, const Cell& cell, const Record& record) {
  const Json& text = member(piece, cell.column.key);
  const auto is_beside = [&](const Cell& other) { return &other != &cell && other.column.key == cell.column.key; };
  if (!text.is_object() || !cell.column.language.empty() || std::ranges::any_of(record.cells, is_beside)) return false;
  return std::any_of(text.begin(), text.end(), [&](const Json& one) { return one == cell.text; });
}

void put_pair(Json& piece, const Cell& cell, const Record& record) {
  const std::string_view key = cell.column.key;
  const int part = cell.column.part;
  const bool alone = is_empty(record.find(key, 1 - part));
  if (is_empty(&cell)) {
    if (alone && !is_required(piece, key)) piece.erase(key);
    return;
  }
  const bool is_point = key == "at" || key == "place";
  const std::vector<int> numbers = is_point ? read_paces(cell.text, alone && part == 0) : read_one_or_two(cell.text);
  if (numbers.size() == 2 && (part == 1 || !alone)) throw ProblemError(Phrase("cell.one-number"));
  Json& pair = piece[key];
  if (numbers.size() == 2 || (alone && member(piece, "kind") == "cavalry" && key == "fire" && numbers[0] == 0)) {
    pair = {numbers.front(), numbers.back()};
    return;
  }
  if (!pair.is_array() || pair.size() != 2) {
    if (alone) {
      const std::string other = key == "at" ? "y" : key == "place" ? "place_y" : fmt::format("{}_reduced", key);
      throw ProblemError(part == 1 ? Phrase("cell.first-missing")
                                   : Phrase("cell.second-missing", {{"heading", other}}));
    }
    pair = {nullptr, nullptr};
  }
  pair[part] = numbers[0];
}

void put_cell(Json& piece, const Cell& cell, const Record& record) {
  const std::string_view key = cell.column.key;
  if (cell.column.type == Text) return put_text(piece, cell, record);
  if (cell.column.type == Pair) return put_pair(piece, cell, record);
  if (is_empty(&cell)) {
    if (!is_required(piece, key)) piece.erase(key);
    return;
  }
  switch (cell.column.type) {
    case Word: piece[key] = own_word(key, cell.text); break;
    case References: piece[key] = read_list(cell.text); break;
    case Hex: piece[key] = read_hex_name(cell.text); break;
    case Number: piece[key] = read_whole(cell.text); break;
    case Flag: piece[key] = read_flag(cell.text); break;
    default: piece[key] = cell.text;
  }
  const char* rival = key == "men" ? "figures" : key == "figures" ? "men" : nullptr;
  if (rival != nullptr && is_empty(record.find(rival))) piece.erase(rival);
}

// The built-in ones and the scenario's own, each with its id.
Json traits_of(const GameList& games, const Json& document) {
  Json traits = defaults(games)["aigles"]["tables"]["traits"];
  if (const Json& own = member(member(document, "tables"), "traits"); own.is_object()) traits.update(own, true);
  Json list = Json::array();
  for (const auto& [id, trait] : traits.items()) list.push_back({{"id", id}, {"name", member(trait, "name")}});
  return list;
}

class Merger {
 public:
  Merger(const GameList& games, Json& document, const Layout& layout, Problems& problems)
      : games_(games), document_(document), layout_(layout), problems_(problems) {}

  void merge(const std::vector<Record>& records, const ai::Interrupt& interrupt) {
    std::size_t before = 0;
    for (const std::string_view table : layout_.tables) before += member(document_, table).size();
    rows_ = match_rows(document_, layout_, records, problems_);
    for (const MatchedRow& row : rows_) {
      stop_if_due(interrupt);
      put_cells(row);
    }
    resolve_references();
    if (layout_.kind_key == "arm") face_new_units();
    const std::size_t updated = std::ranges::count(rows_, false, &MatchedRow::is_new);
    if (updated > 0 && updated < before && !problems_.has_errors()) {
      problems_.warn({}, Phrase("sheet.pieces-kept", {{"count", before - updated}}));
    }
  }

  // Moves what the validator says of an imported piece to the cell that it came from. True if that leaves the piece
  // with no side or no arm, as when the sheet was made for another battle.
  bool blame_sheet(Json& problem) const {
    const Json& path = problem["path"];
    if (path.size() < 2 || !path[1].is_number()) return false;
    const Slot slot{path[0].get<std::string>(), path[1].get<std::size_t>()};
    const auto row = std::ranges::find(rows_, slot, &MatchedRow::slot);
    if (row == rows_.end()) return false;
    std::string key = path.size() > 2 && path[2].is_string() ? path[2].get<std::string>() : "";
    if (key == layout_.kind_key) key = "kind";
    const Cell* cell = row->record->find(key);
    if (const Cell* second = row->record->find(key, 1); second != nullptr && path.back() == 1) cell = second;
    problem.update(
        {{"source", "upload"}, {"line", row->record->line}, {"column", cell != nullptr ? cell->at.column : 1}});
    return (key == "side" || key == "kind") && (row->is_new || !is_empty(cell));
  }

 private:
  Json& piece_of(const MatchedRow& row) { return document_[row.slot.first][row.slot.second]; }

  void put_cells(const MatchedRow& row) {
    Json& piece = piece_of(row);
    const Record& record = *row.record;
    for (const Cell& cell : record.cells) {
      if (cell.column.type != Kind || is_empty(&cell)) continue;
      if (const std::string kind = own_word("kind", cell.text); !find_word(layout_.tables, kind)) {
        piece[layout_.kind_key] = kind;
      }
    }
    for (const Cell& cell : record.cells) {
      if (cell.column.type == Id || cell.column.type == Kind) continue;
      // What has not been edited keeps the very form that the file gave it.
      if (cell.text == trimmed(cell_of(piece, row.slot.first, layout_, cell.column))) continue;
      if (row.by_name && &cell == record.find("name")) continue;
      if (cell.column.type == Text && is_translation(piece, cell, record)) continue;
      try {
        put_cell(piece, cell, record);
      } catch (const ProblemError& wrong) {
        problems_.error(cell.at,
                        Phrase("sheet.bad-cell",
                               {{"text", cell.text}, {"heading", cell.column.written}, {"fault", wrong.problem()}}));
      }
    }
    // A sheet that gives every row the same columns may give cavalry a fire of 0.
    if (member(piece, "kind") == "cavalry" && member(piece, "fire") == Json{0, 0}) piece.erase("fire");
  }

  // A cell may give these by name. Sides go first, since a name is looked for on the piece's own side.
  void resolve_references() {
    resolve("side", Names(member(document_, "side")));
    resolve("leader", Names(member(document_, "leader")));
    resolve("friend", Names(member(document_, "unit")));
    const Names brigades(member(document_, "brigade"));
    resolve("brigade", brigades);
    resolve("brigades", brigades);
    resolve("traits", Names(traits_of(games_, document_)));
    respell(games_, document_);
  }

  void resolve(std::string_view key, const Names& names) {
    for (const MatchedRow& row : rows_) {
      Json& piece = piece_of(row);
      const Cell* cell = row.record->find(key);
      if (is_empty(cell) || !piece.contains(key)) continue;
      const std::string side = string_member(piece, "side").substr(0, 64);
      for (Json& reference : piece[key]) {
        if (!reference.is_string()) continue;
        const auto given = reference.get<std::string>();
        const std::vector<std::string> ids = names.ids_for(given, side);
        if (ids.size() == 1) reference = ids[0];
        if (ids.size() < 2) continue;
        problems_.error(cell->at, Phrase("sheet.shared-name", {{"name", given}, {"id", ids[0]}, {"other", ids[1]}}));
      }
    }
  }

  // An order of battle seldom says which way its units look.
  void face_new_units() {
    std::map<std::string, std::map<Json, int>> facings;  // by side, with how many units have each
    for (const Json& unit : member(document_, "unit")) {
      if (member(unit, "facing").is_number_integer()) ++facings[string_member(unit, "side")][unit["facing"]];
    }
    bool told = false;
    for (const MatchedRow& row : rows_) {
      Json& unit = piece_of(row);
      const auto own = facings.find(string_member(unit, "side"));
      if (!row.is_new || row.slot.first != "unit" || unit.contains("facing") || own == facings.end()) continue;
      unit["facing"] = std::ranges::max_element(own->second, {}, [](const auto& one) { return one.second; })->first;
      if (!std::exchange(told, true)) problems_.warn({row.record->line}, Phrase("sheet.usual-facing"));
    }
  }

  const GameList& games_;
  Json& document_;
  const Layout& layout_;
  Problems& problems_;
  std::vector<MatchedRow> rows_;
};

}  // namespace

Json import_units(const GameList& games, Json document, std::string_view csv, const ImportOptions& options) {
  const Layout& layout = layout_of(document);
  Problems problems("");
  std::vector<Record> records;
  try {
    records = read_sheet(csv, layout, options, problems);
  } catch (const ProblemError& unreadable) {
    problems.add(unreadable.problem());
  }
  Merger merger(games, document, layout, problems);
  merger.merge(records, options.interrupt);
  Json report = report_merge(games, document, problems, options);
  bool refused = false;
  Json of_sheet = Json::array();
  for (Json& problem : report["problems"]) {
    refused = merger.blame_sheet(problem) || refused;
    if (problem.contains("source")) of_sheet.push_back(problem);
  }
  if (refused) report = {{"document", nullptr}, {"text", nullptr}, {"problems", of_sheet}};
  return report;
}

}  // namespace vedette::workshop
