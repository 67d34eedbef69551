#include "games/aigles/editor/support.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "games/aigles/io/rules_file.hpp"

namespace vedette::aigles::editor {
namespace {

constexpr std::string_view kSmallestScenario = R"(
format = 1
rules = "aigles"
turns = 1
table = { width = 1000, depth = 1000 }
side = [{ id = "a" }, { id = "b" }]
unit = [
  { id = "c", side = "a", arm = "infantry", figures = 1, at = [100, 100], facing = 0 },
  { id = "d", side = "b", arm = "infantry", figures = 1, at = [900, 900], facing = 0 },
]
)";

// The built-in ones and the scenario's own, each with its id.
Json traits_of(const Json& document) {
  Json traits = json_of(*default_tables_node().find("traits"));
  if (const Json& own = member(member(document, "tables"), "traits"); own.is_object()) traits.merge_patch(own);
  Json list = Json::array();
  for (const auto& [id, trait] : traits.items()) list.push_back({{"id", id}, {"name", member(trait, "name")}});
  return list;
}

// [tables] is written in the order of the built-in rules file.
void add_key_orders(const Node& table, std::string_view name, workshop::FileStyle& style) {
  for (const Node& inner : table.children) {
    if (table.kind == Node::Kind::Table) style.key_orders[name].emplace_back(inner.key);
    add_key_orders(inner, inner.key, style);
  }
}

workshop::FileStyle own_style() {
  workshop::FileStyle style{
      .key_orders = {{"",
                      split_words("format rules name date turns starts_at minutes_per_turn rules_file briefing history "
                                  "estimates source outcome options giving_way victory tables terrain table side "
                                  "contingent objective event zone plan brigade officer unit")},
                     {"terrain", split_words("id name look speed_percent disorganises cover blocks_sight")},
                     {"side", split_words("id name flag stripes edge exits spent_at quits_at briefing")},
                     {"zone", split_words("side troops points")},
                     {"table", split_words("width depth area line label")},
                     {"area", split_words("kind height points")},
                     {"line", split_words("kind width points")},
                     {"label", split_words("text at kind angle")},
                     {"objective", split_words("id name at radius points holder scores side ends_battle")},
                     {"brigade", split_words("id side contingent name short order place friend spent_at")},
                     {"officer", split_words("id side contingent name short at charisma command brigades arrives")},
                     {"unit",
                      split_words("id side contingent name short brigade arm figures men status drill light traits at "
                                  "facing formation cohesion fatigue order place friend points spent_at arrives")}},
      .word_keys = split_words("kind order arm status formation cohesion drill cover"),
      .references = {{"brigade", "brigade"},
                     {"brigades", "brigade"},
                     {"friend", "unit"},
                     {"kind", "terrain"},
                     {.key = "traits", .targets = traits_of}},
      .headed_tables = {"tables.*"}};
  add_key_orders(default_tables_node(), "tables", style);
  style.key_orders["numbers"] = style.key_orders["tables"];
  return style;
}

const workshop::FileStyle& file_style() {
  static const workshop::FileStyle style = workshop::extend_common_style(own_style());
  return style;
}

bool is_point(const Node* node) {
  return node != nullptr && node->kind == Node::Kind::Array && node->children.size() == 2 &&
         std::ranges::count(node->children, Node::Kind::Integer, &Node::kind) == 2;
}

void add_point(Json& problem, const workshop::NodePath& path, SourceLocation /*at*/) {
  // In these, any pair of numbers is a point.
  static const auto outlined = split_words("table zone side");
  const bool on_table = path.size() > 1 && std::ranges::count(outlined, path[1]->key) > 0;
  for (auto step = path.rbegin(); step != path.rend(); ++step) {
    const Node& node = **step;
    const Node* outline = node.find("points");
    const Node* point = node.key == "place" || (on_table && is_point(&node)) ? &node : node.find("at");
    if (on_table && outline != nullptr && !outline->children.empty()) point = outline->children.data();
    if (is_point(point)) {
      problem["at"] = json_of(*point);
      return;
    }
  }
}

}  // namespace

const workshop::GameSupport& support() {
  static const workshop::GameSupport all{
      .style = file_style,
      .smallest_scenario = kSmallestScenario,
      .default_numbers = [] { return Json{{"tables", json_of(default_tables_node())}}; },
      .locate = add_point,
      .sheet = sheet_layout,
      .variable_keys = {.table = "tables", .lists = "officer brigade"}};
  return all;
}

const workshop::GameSupport& umpire_support() {
  static const workshop::GameSupport all{.style = file_style};
  return all;
}

}  // namespace vedette::aigles::editor
