#include "workshop/inspect.hpp"

#include <map>

#include "core/json.hpp"
#include "workshop/document.hpp"
#include "workshop/game_support.hpp"

namespace vedette::workshop {
namespace {

using Place = std::pair<int, int>;

Place place_of(SourceLocation at) { return {at.line, at.column}; }

// Finds the deepest node that begins at each place, or the block of text that it is in.
void find_paths(NodePath& path, std::map<Place, NodePath>& wanted) {
  const Node& node = *path.back();
  const auto claim = [&](SourceLocation at) {
    const auto found = wanted.find(place_of(at));
    if (found != wanted.end() && found->second.size() < path.size()) found->second = path;
  };
  claim(node.at);
  if (!node.key.empty()) claim(node.key_at);
  if (node.starts_on_next_line) {
    for (auto next = wanted.lower_bound({node.at.line + 1, 0}); next != wanted.end(); ++next) {
      if (!holds_line(node, next->first.first)) break;
      next->second = path;
    }
  }
  for (const Node& child : node.children) {
    path.push_back(&child);
    find_paths(path, wanted);
    path.pop_back();
  }
}

Json keys_along(const NodePath& path) {
  Json keys = Json::array();
  for (std::size_t depth = 1; depth < path.size(); ++depth) {
    const Node& holder = *path[depth - 1];
    keys.push_back(holder.kind == Node::Kind::Array ? Json(path[depth] - holder.children.data())
                                                    : Json(path[depth]->key));
  }
  return keys;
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
  const auto locate = likeliest_support(games, json_of(root)).locate;
  std::map<Place, NodePath> paths;
  for (const Json& problem : problems) paths[{problem["line"], problem["column"]}];
  NodePath start{&root};
  find_paths(start, paths);
  for (Json& problem : problems) {
    const SourceLocation at{problem["line"], problem["column"]};
    stop_if_due(interrupt);
    // A missing key is reported at its table.
    const bool missing = problem["code"] == "missing";
    NodePath path = paths[place_of(at)];
    // The root begins where its first key does.
    if (missing && path.size() == 2 && path[1]->kind != Node::Kind::Table) path.pop_back();
    problem["path"] = keys_along(path);
    if (missing) problem["path"].push_back(problem["args"]["key"]);
    if (locate != nullptr) locate(problem, path, at);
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
    const bool is_rules = games.find_by_rules_file(string_member(read_document(games, file.text), "rules")) != nullptr;
    problems.error({}, is_rules ? Phrase("only-rules") : Phrase("other", {{"detail", unplayable.what()}}));
    report["problems"].push_back(list_problems(problems)[0]);
  }
  return report;
}

}  // namespace vedette::workshop
