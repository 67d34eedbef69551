// From a scenario's text to a game's Scenario.
#pragma once

#include <optional>

#include "core/game.hpp"
#include "core/reader.hpp"
#include "match/match.hpp"

namespace vedette {

// A parsed scenario file with a request's options laid over it. A syntax error is left among the problems.
struct ScenarioDocument {
  ScenarioDocument(ScenarioFile source, const Json& overrides);

  ScenarioFile file;
  Problems problems;
  Node root;
  Node options;
  // For a game that keeps its numbers in a rules file: those in force, which the record keeps.
  std::optional<Node> tables;
  // An earlier game's `tables` are to start a new game, so what they lack takes today's value, not that of their day.
  bool starts_afresh = false;
  // Once it is read: its `tables` lacked some of today's keys.
  bool has_earlier_rules = false;

  void lay_over(const char* key, const Node& values);
};

// Null after an error, which is among the document's problems.
template <Game G>
std::shared_ptr<const typename G::Scenario> read_scenario(ScenarioDocument& document) {
  if constexpr (requires {
                  G::resolve(document.root, document.file.path, document.file.encoding, document.problems);
                }) {
    if (!document.tables)
      document.tables = G::resolve(document.root, document.file.path, document.file.encoding, document.problems);
    if (document.starts_afresh) document.tables = G::for_new_game(*document.tables);
    Node in_force = *document.tables;
    document.has_earlier_rules = G::add_earlier_values(in_force);
    document.lay_over("tables", in_force);
  }
  std::shared_ptr<const typename G::Scenario> scenario;
  {
    TomlTable root(&document.root, {}, document.problems);
    scenario = G::read(root);
  }
  return document.problems.has_errors() ? nullptr : scenario;
}

}  // namespace vedette
