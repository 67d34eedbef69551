// What a scenario gets when it says nothing.
#include "core/json.hpp"
#include "games/aigles/rules/tables.hpp"
#include "games/caricat/io/read.hpp"
#include "match/match.hpp"
#include "workshop/document.hpp"

namespace vedette::workshop {
namespace {

constexpr const char* kLeastCaricat = R"(
format = 1
rules = "caricat"
turns = 1
map.terrain = ".."
side = [{ id = "a", base = "0101" }, { id = "b", base = "0201" }]
)";

constexpr const char* kLeastAigles = R"(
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

// Asked of the reader, so that no default is written twice.
Json options_of(const GameList& games, const char* text) {
  return start_match(games, {"defaults", text}, Json::object(), Digest{})->describe().at("options");
}

}  // namespace

Json defaults(const GameList& games) {
  static const Json all{
      {"caricat", {{"options", options_of(games, kLeastCaricat)}, {"house", caricat::describe_house({})}}},
      {"aigles", {{"options", options_of(games, kLeastAigles)}, {"tables", json_of(aigles::default_tables_node())}}}};
  return all;
}

}  // namespace vedette::workshop
