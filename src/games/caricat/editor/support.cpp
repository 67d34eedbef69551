#include "games/caricat/editor/support.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/json.hpp"
#include "core/unicode.hpp"
#include "games/caricat/io/read.hpp"

namespace vedette::caricat::editor {
namespace {

constexpr std::string_view kSmallestScenario = R"(
format = 1
rules = "caricat"
turns = 1
map.terrain = ".."
side = [{ id = "a", base = "0101" }, { id = "b", base = "0201" }]
)";

void respell_hex(Json& hex, std::string_view key) {
  static const auto keys = split_words("hex base roads railways streams rivers exits from to hexes");
  // An objective with no id goes by its hex.
  if (std::ranges::count(keys, key) == 0 && ((key != "taken" && key != "objective") || hex.is_string())) return;
  std::string name = hex.is_string() ? hex.get<std::string>() : hex.is_number_integer() ? hex.dump() : "";
  if (name.size() == 3) name.insert(name.begin(), '0');
  if (name.size() == 4 && name.find_first_not_of("0123456789") == std::string::npos) hex = name;
}

const workshop::FileStyle& file_style() {
  static const workshop::FileStyle style = workshop::extend_common_style({
      .key_orders =
          {{"", split_words("format rules name date turns starts_at minutes_per_turn briefing history estimates "
                            "source outcome options giving_way victory house battle_rules terrain map side "
                            "contingent objective event zone plan leader unit")},
           {"terrain", split_words("id letter name look cost fire melee woods marsh vineyard")},
           {"zone", split_words("side troops from to hexes")},
           {"battle_rules", split_words("text house")},
           {"map", split_words("metres_per_hex terrain height rivers streams roads railways label")},
           {"label", split_words("text hex kind offset angle")},
           {"side", split_words("id name flag stripes base edge exits spent_at quits_at cavalry_activation briefing")},
           {"objective", split_words("id name hex points holder scores side ends_battle")},
           {"leader", split_words("id side contingent name short hex initiative radius bonus order spent_at arrives "
                                  "arrival_roll")},
           {"unit", split_words("id side contingent name short kind symbol leader hex strength morale fire hits "
                                "activation points spent_at arrives")}},
      .word_keys = split_words("kind order symbol"),
      .references = {{"leader", "leader"}},
      .respell = respell_hex,
      .headed_tables = {"battle_rules.house"},
      .unwrapped_tables = {"map"},
  });
  return style;
}

std::optional<std::string> hex_named(const Node* node) {
  if (node == nullptr) return std::nullopt;
  return hex_numbered(node->kind == Node::Kind::Integer ? node->integer : parse_int(node->string).value_or(0));
}

// The hex whose letter is at `at`, in rows of the map.
std::string hex_in_rows(const Node& rows, SourceLocation at) {
  SourceLocation here{rows.at.line + 1, 1};
  int row = 1;
  int column = 0;
  std::string_view rest = rows.string;
  while (!rest.empty() && std::pair(here.line, here.column) < std::pair(at.line, at.column)) {
    if (const char32_t letter = take_letter(rest); letter == '\n') {
      row += std::exchange(column, 0) > 0 ? 1 : 0;
      here = {here.line + 1, 1};
    } else {
      column += letter != ' ' && letter != '\t' ? 1 : 0;
      ++here.column;
    }
  }
  return fmt::format("{:02}{:02}", std::min(column + 1, 99), std::min(row, 99));
}

// Whether the value at that depth of the path is a hex.
bool is_hex(const workshop::NodePath& path, std::size_t depth) {
  static const auto keys = split_words("base from to exits hexes");
  const auto holds_hexes = [&](const Node* node) { return std::ranges::count(keys, node->key) > 0; };
  const bool in_chain = depth == 4 && path[1]->key == "map" && path[2]->key != "label";
  return in_chain || holds_hexes(path[depth]) || (depth > 0 && holds_hexes(path[depth - 1]));
}

// Where a piece stands, or a zone begins.
const Node* place_of(const Node& table) {
  const Node* hexes = table.find("hexes");
  if (hexes != nullptr && !hexes->children.empty()) return hexes->children.data();
  return table.find(table.find("from") != nullptr ? "from" : "hex");
}

void add_hex(Json& problem, const workshop::NodePath& path, SourceLocation at) {
  if (path.size() == 3 && path[1]->key == "map" && workshop::holds_line(*path[2], at.line)) {
    problem["hex"] = hex_in_rows(*path[2], at);
    return;
  }
  for (std::size_t depth = path.size(); depth-- > 0;) {
    if (const std::optional<std::string> hex = hex_named(is_hex(path, depth) ? path[depth] : place_of(*path[depth]))) {
      problem["hex"] = *hex;
      return;
    }
  }
}

}  // namespace

std::optional<std::string> hex_numbered(std::int64_t number) {
  if (number < 101 || number > 9999) return std::nullopt;
  return fmt::format("{:04}", number);
}

const workshop::GameSupport& support() {
  static const workshop::GameSupport all{
      .style = file_style,
      .smallest_scenario = kSmallestScenario,
      .default_numbers = [] { return Json{{"house", describe_house({})}}; },
      .locate = add_hex,
      .sheet = sheet_layout,
      .map_import = workshop::MapImport{merge_tiled_map, [] { return Phrase("tiled.not-caricat"); }},
      .variable_keys = {.table = "house", .lists = "leader", .second_id = "hex"}};
  return all;
}

}  // namespace vedette::caricat::editor
