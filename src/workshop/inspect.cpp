#include "workshop/inspect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/json.hpp"
#include "games/aigles/rules/tables.hpp"
#include "workshop/document.hpp"

namespace vedette::workshop {
namespace {

using Place = std::pair<int, int>;
using Trail = std::vector<const Node*>;  // from the root down

Place place_of(SourceLocation at) { return {at.line, at.column}; }

bool holds_line(const Node& node, int line) {
  return node.starts_on_next_line && line > node.at.line &&
         line <= node.at.line + 1 + std::ranges::count(node.string, '\n');
}

// Finds the deepest node that begins at each place, or the block of text that it is in.
void find_trails(Trail& trail, std::map<Place, Trail>& wanted) {
  const Node& node = *trail.back();
  const auto claim = [&](SourceLocation at) {
    const auto found = wanted.find(place_of(at));
    if (found != wanted.end() && found->second.size() < trail.size()) found->second = trail;
  };
  claim(node.at);
  if (!node.key.empty()) claim(node.key_at);
  if (node.starts_on_next_line) {
    for (auto next = wanted.lower_bound({node.at.line + 1, 0}); next != wanted.end(); ++next) {
      if (!holds_line(node, next->first.first)) break;
      next->second = trail;
    }
  }
  for (const Node& child : node.children) {
    trail.push_back(&child);
    find_trails(trail, wanted);
    trail.pop_back();
  }
}

Json path_of(const Trail& trail) {
  Json path = Json::array();
  for (std::size_t depth = 1; depth < trail.size(); ++depth) {
    const Node& holder = *trail[depth - 1];
    path.push_back(holder.kind == Node::Kind::Array ? Json(trail[depth] - holder.children.data())
                                                    : Json(trail[depth]->key));
  }
  return path;
}

std::optional<std::string> hex_named(const Node* node) {
  if (node == nullptr) return std::nullopt;
  const std::int64_t number = node->kind == Node::Kind::Integer ? node->integer : parse_int(node->string).value_or(0);
  if (number < 101 || number > 9999) return std::nullopt;
  return fmt::format("{:04}", number);
}

bool is_point(const Node* node) {
  return node != nullptr && node->kind == Node::Kind::Array && node->children.size() == 2 &&
         std::ranges::count(node->children, Node::Kind::Integer, &Node::kind) == 2;
}

// The hex whose letter is at `at`, in rows of the map.
std::string hex_in_rows(const Node& rows, SourceLocation at) {
  SourceLocation here{rows.at.line + 1, 1};
  int row = 1;
  int column = 0;
  for (const char letter : rows.string) {
    if (place_of(here) >= place_of(at)) break;
    if (letter == '\n') {
      row += std::exchange(column, 0) > 0 ? 1 : 0;
      here = {here.line + 1, 1};
    } else if ((static_cast<unsigned char>(letter) & 0xc0U) != 0x80U) {
      column += letter != ' ' && letter != '\t' ? 1 : 0;
      ++here.column;
    }
  }
  return fmt::format("{:02}{:02}", std::min(column + 1, 99), std::min(row, 99));
}

void add_place_on_map(Json& problem, const Trail& trail, SourceLocation at) {
  if (trail.size() == 3 && trail[1]->key == "map" && holds_line(*trail[2], at.line)) {
    problem["hex"] = hex_in_rows(*trail[2], at);
    return;
  }
  const bool in_chain = trail.size() == 5 && trail[1]->key == "map" && trail[2]->key != "label";
  const bool on_table = trail.size() > 1 && trail[1]->key == "table";
  for (auto step = trail.rbegin(); step != trail.rend(); ++step) {
    const Node& node = **step;
    const bool is_hex = node.key == "base" || (in_chain && step == trail.rbegin());
    const Node* outline = node.find("points");
    const Node* point = node.key == "place" || (on_table && is_point(&node)) ? &node : node.find("at");
    if (on_table && outline != nullptr && !outline->children.empty()) point = outline->children.data();
    if (const std::optional<std::string> hex = hex_named(is_hex ? &node : node.find("hex"))) {
      problem["hex"] = *hex;
      return;
    }
    if (is_point(point)) {
      problem["at"] = json_of(*point);
      return;
    }
  }
}

}  // namespace

Json list_problems(const Problems& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems.listed()) {
    list.emplace_back(problem).update({{"severity", problem.warning ? "warning" : "error"},
                                       {"message", problem.message},
                                       {"line", problem.at.line},
                                       {"column", problem.at.column},
                                       {"path", Json::array()}});
  }
  return list;
}

Json problems_of(const GameList& games, const ScenarioFile& file, const ai::Interrupt& interrupt) {
  stop_if_due(interrupt);
  Json problems = list_problems(games.check(file));
  if (problems.empty()) return problems;
  stop_if_due(interrupt);
  Problems again("");
  const Node root = parse_document(file.text, again);
  std::map<Place, Trail> trails;
  for (const Json& problem : problems) trails[{problem["line"], problem["column"]}];
  Trail start{&root};
  find_trails(start, trails);
  for (Json& problem : problems) {
    const SourceLocation at{problem["line"], problem["column"]};
    stop_if_due(interrupt);
    // A missing key is reported at its table.
    const bool missing = problem["code"] == "missing";
    Trail trail = trails[place_of(at)];
    // The root begins where its first key does.
    if (missing && trail.size() == 2 && trail[1]->kind != Node::Kind::Table) trail.pop_back();
    problem["path"] = path_of(trail);
    if (missing) problem["path"].push_back(problem["args"]["key"]);
    add_place_on_map(problem, trail, at);
  }
  return problems;
}

Json inspect(const GameList& games, const ScenarioFile& file, const ai::Interrupt& interrupt) {
  Json report{{"problems", problems_of(games, file, interrupt)},
              {"players", Json::array()},
              {"scenario", nullptr},
              {"view", nullptr}};
  for (const Json& problem : report["problems"]) {
    if (problem["severity"] == "error") return report;
  }
  stop_if_due(interrupt);
  try {
    const std::unique_ptr<Match> match = start_match(games, file, Json::object(), Digest{});
    report["players"] = match->players();
    report["scenario"] = match->describe();
    report["view"] = match->view(std::nullopt);
  } catch (const BadInput& unplayable) {
    // Such as a rules file, which is sound but is no battle.
    Problems problems("");
    const bool is_rules = member(read_document(games, file.text), "rules") == aigles::kTablesName;
    problems.error({}, is_rules ? Phrase("only-rules") : Phrase("other", {{"detail", unplayable.what()}}));
    report["problems"].push_back(list_problems(problems)[0]);
  }
  return report;
}

}  // namespace vedette::workshop
