#include "workshop/sheet/columns.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "workshop/document.hpp"
#include "workshop/import.hpp"
#include "workshop/sheet/rows.hpp"
#include "workshop/vocabulary.hpp"

namespace vedette::workshop {
namespace {

using enum Column::Type;

constexpr std::size_t kMostLanguages = 20;

Column plain(std::string_view key, Column::Type type = Number) { return {std::string(key), key, type}; }

const Layout& caricat_layout() {
  static const Layout layout{"Caricat",
                             {"leader", "unit"},
                             "kind",
                             {plain("id", Id),
                              plain("kind", Kind),
                              plain("side", Reference),
                              plain("name", Text),
                              plain("short", Text),
                              plain("leader", Reference),
                              plain("hex", Hex),
                              plain("strength", Pair),
                              {"strength_reduced", "strength", Pair, 1},
                              plain("morale", Pair),
                              {"morale_reduced", "morale", Pair, 1},
                              plain("fire", Pair),
                              {"fire_reduced", "fire", Pair, 1},
                              plain("hits"),
                              plain("points"),
                              plain("arrives"),
                              plain("symbol", Word),
                              plain("activation"),
                              plain("initiative"),
                              plain("radius"),
                              plain("bonus"),
                              plain("order", Word),
                              plain("arrival_roll")}};
  return layout;
}

const Layout& aigles_layout() {
  static const Layout layout{"Aigles",
                             {"brigade", "officer", "unit"},
                             "arm",
                             {plain("id", Id),
                              plain("kind", Kind),
                              plain("side", Reference),
                              plain("name", Text),
                              plain("short", Text),
                              plain("brigade", Reference),
                              plain("figures"),
                              plain("men"),
                              {"x", "at", Pair},
                              {"y", "at", Pair, 1},
                              plain("facing"),
                              plain("formation", Word),
                              plain("status", Word),
                              plain("cohesion", Word),
                              plain("light", Flag),
                              plain("drill", Word),
                              plain("traits", References),
                              plain("fatigue"),
                              plain("order", Word),
                              {"place_x", "place", Pair},
                              {"place_y", "place", Pair, 1},
                              plain("friend", Reference),
                              plain("points"),
                              plain("arrives"),
                              plain("charisma"),
                              plain("command"),
                              plain("brigades", References)}};
  return layout;
}

// Takes a word for `qualifier` from either end of a heading.
bool take_qualifier(std::string& heading, std::string_view qualifier) {
  const std::size_t first = heading.find('-');
  const std::size_t last = heading.rfind('-');
  if (first == std::string::npos) return false;
  if (own_word("qualifier", heading.substr(0, first)) == qualifier) {
    heading.erase(0, first + 1);
    return true;
  }
  if (own_word("qualifier", heading.substr(last + 1)) != qualifier) return false;
  heading.erase(last);
  return true;
}

std::string with_underscores(std::string words) {
  std::ranges::replace(words, '-', '_');
  return words;
}

bool is_language(std::string_view code) {
  return code.size() == 2 && code.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

std::string text_of(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : to_text(value);
}

// `name_it`, or `Nom (italien)`.
std::optional<Column> find_language_column(const Layout& layout, const std::string& words) {
  const std::size_t last = words.rfind('-');
  if (last == std::string::npos) return std::nullopt;
  const std::string code = own_word("language", words.substr(last + 1));
  const auto text = std::ranges::find(layout.columns, own_word("heading", words.substr(0, last)), &Column::heading);
  if (!is_language(code) || text == layout.columns.end() || text->type != Text) return std::nullopt;
  return code == "en" ? *text : Column{text->heading + '_' + code, text->key, Text, 0, code};
}

// The layout's own, and one for each other language that a name is given in.
std::vector<Column> columns_for(const Json& document, const Layout& layout) {
  std::vector<Column> columns = layout.columns;
  for (const Column& column : layout.columns) {
    if (column.type != Text) continue;
    std::set<std::string> languages;
    for (const std::string_view table : layout.tables) {
      for (const Json& piece : member(document, table)) {
        for (const auto& text : member(piece, column.key).items()) {
          const bool wanted = is_language(text.key()) && text.key() != "en" && languages.size() < kMostLanguages;
          if (wanted) languages.insert(text.key());
        }
      }
    }
    for (const std::string& code : languages)
      columns.push_back({column.heading + '_' + code, column.key, Text, 0, code});
  }
  return columns;
}

}  // namespace

const Layout& layout_of(const Json& document) {
  const std::string rules = lower_case(string_member(document, "rules"));
  if (rules != "caricat" && rules != "aigles") {
    throw ProblemError(Phrase("sheet.no-order-of-battle"));
  }
  const Layout& layout = rules == "caricat" ? caricat_layout() : aigles_layout();
  for (const std::string_view table : layout.tables) {
    constexpr std::size_t kMostPieces = 2000;
    const Json& list = member(document, table);
    if (!list.is_null() && list != Json::array() && (!is_table_list(list) || list.size() > kMostPieces)) {
      throw ProblemError(Phrase("sheet.bad-list", {{"key", table}}));
    }
  }
  return layout;
}

const Layout& other_layout(const Layout& layout) {
  return &layout == &caricat_layout() ? aigles_layout() : caricat_layout();
}

std::optional<Column> find_column(const Layout& layout, std::string_view heading) {
  const std::string words = own_word("", heading);
  std::string stem = words;
  const bool reduced = take_qualifier(stem, "reduced");
  take_qualifier(stem, "fresh");
  const std::string own = own_word("heading", stem);
  const auto found =
      std::ranges::find(layout.columns, with_underscores(own) + (reduced ? "_reduced" : ""), &Column::heading);
  if (found == layout.columns.end()) return find_language_column(layout, words);
  Column column = *found;
  // A sheet may have both `type` for the table and `arm`.
  if (column.type == Kind) column.heading = with_underscores(stem);
  column.by_other_name = own != stem;
  return column;
}

std::string cell_of(const Json& piece, std::string_view table, const Layout& layout, const Column& column) {
  if (column.type == Kind) return table == "unit" ? text_of(member(piece, layout.kind_key)) : std::string(table);
  const Json& value = member(piece, column.key);
  if (column.type == Text && (value.is_object() || !column.language.empty())) {
    return text_of(member(value, column.language.empty() ? "en" : column.language));
  }
  if (column.type == Pair && value.is_array() && value.size() == 2) return text_of(value[column.part]);
  if (column.type != References || !value.is_array()) return column.part == 0 ? text_of(value) : "";
  std::string list;
  for (const Json& item : value) list += (list.empty() ? "" : ", ") + text_of(item);
  return list;
}

std::string export_units(const GameList& /*games*/, const Json& document) {
  const Layout& layout = layout_of(document);
  const std::vector<Column> columns = columns_for(document, layout);
  std::vector<std::string> cells(columns.size());
  std::ranges::transform(columns, cells.begin(), &Column::heading);
  // Without the byte order mark, Excel misreads every accent.
  std::string csv = "\ufeff" + write_row(cells);
  for (const std::string_view table : layout.tables) {
    for (const Json& piece : member(document, table)) {
      std::ranges::transform(columns, cells.begin(), [&](const Column& column) {
        const std::string cell = cell_of(piece, table, layout, column);
        const bool numeric = column.type == Number || column.type == Pair || column.type == Hex;
        return numeric && parse_int(cell) ? cell : shield(trimmed(cell));
      });
      csv += write_row(cells);
    }
  }
  return csv;
}

}  // namespace vedette::workshop
