#include "match/game_list.hpp"

#include <algorithm>

#include "core/json.hpp"

namespace vedette {

const GameModule* GameList::find(std::string_view rules) const {
  const auto found = std::ranges::find(games_, rules, &GameModule::name);
  return found == games_.end() ? nullptr : &*found;
}

const GameModule* GameList::find_by_rules_file(std::string_view rules) const {
  const auto found = std::ranges::find_if(
      games_, [&](const GameModule& game) { return game.rules_file && game.rules_file->rules == rules; });
  return found == games_.end() ? nullptr : &*found;
}

Engine::Pointer GameList::load(ScenarioDocument& document) const {
  // A slip that could be mended leaves a document, whose other problems belong in the same report.
  if (document.problems.has_errors() && document.root.children.empty()) return nullptr;
  const std::size_t before = document.problems.count();
  std::vector<std::string_view> names(games_.size());
  std::ranges::transform(games_, names.begin(), &GameModule::name);
  const int game = TomlValue(document.root.find("rules"), "rules", {}, document.problems).word(names);
  return document.problems.count() > before ? nullptr : games_[game].load(document);
}

Problems GameList::check(const ScenarioFile& file) const {
  ScenarioDocument document(file, Json::object());
  const Node* rules = document.root.find("rules");
  const GameModule* game = rules == nullptr ? nullptr : find_by_rules_file(rules->string);
  if (game != nullptr && game->rules_file) {
    game->rules_file->check(document.root, document.problems);
  } else {
    load(document);
  }
  return std::move(document.problems);
}

std::shared_ptr<const Origin> GameList::origin_of(ScenarioDocument& document) const {
  Engine::Pointer rules = load(document);
  document.problems.throw_if_errors();
  return std::make_shared<const Origin>(
      Origin{*this, document.file, document.options, document.tables, std::move(rules), document.has_earlier_rules});
}

std::shared_ptr<const Origin> GameList::origin_in_use(const Digest& fingerprint) const {
  const std::lock_guard lock(mutex_);
  const auto found = in_use_.find(fingerprint);
  return found == in_use_.end() ? nullptr : found->second.lock();
}

std::shared_ptr<const Origin> GameList::shared_origin(const ScenarioFile& scenario, const Json& options,
                                                      const Json& tables) const {
  const Digest fingerprint = sha256(to_text(Json::array({scenario.name, options, tables})) + scenario.text);
  // One that was read from a file may name others, which may have changed since.
  const bool shareable = scenario.path.empty();
  if (auto origin = shareable ? origin_in_use(fingerprint) : nullptr) return origin;
  ScenarioDocument document(scenario, options);
  if (!tables.is_null()) document.tables = node_of(tables);
  std::shared_ptr<const Origin> origin = origin_of(document);
  if (shareable) {
    const std::lock_guard lock(mutex_);
    std::erase_if(in_use_, [](const auto& each) { return each.second.expired(); });
    in_use_[fingerprint] = origin;
  }
  return origin;
}

}  // namespace vedette
