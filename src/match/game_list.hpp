// The games that a program knows.
#pragma once

#include <map>
#include <mutex>

#include "match/game_module.hpp"

namespace vedette {

// What a record's header holds, but for the opening dice.
struct Origin {
  const GameList& games;
  ScenarioFile scenario;
  Node options;
  std::optional<Node> tables;
  Engine::Pointer rules;  // not yet started
  bool has_earlier_rules = false;
};

// Any thread may use it. It must outlive the matches that are made from it.
class GameList {
 public:
  explicit GameList(std::vector<GameModule> games) : games_(std::move(games)) {}

  const std::vector<GameModule>& all() const { return games_; }
  // Null if no game has that name.
  const GameModule* find(std::string_view rules) const;
  // The game whose rules files have that `rules`, if any.
  const GameModule* find_by_rules_file(std::string_view rules) const;

  // Everything wrong or odd about a scenario or a rules file.
  Problems check(const ScenarioFile& file) const;
  // Throws BadInput with the document's problems.
  std::shared_ptr<const Origin> origin_of(ScenarioDocument& document) const;
  // The same, but shared with any match in being: a scenario is far larger than a game, and slower to read than a game
  // is to replay. `tables` is a record's, or null.
  std::shared_ptr<const Origin> shared_origin(const ScenarioFile& scenario, const Json& options,
                                              const Json& tables) const;

 private:
  Engine::Pointer load(ScenarioDocument& document) const;
  std::shared_ptr<const Origin> origin_in_use(const Digest& fingerprint) const;

  std::vector<GameModule> games_;
  mutable std::mutex mutex_;
  mutable std::map<Digest, std::weak_ptr<const Origin>> in_use_;
};

}  // namespace vedette
