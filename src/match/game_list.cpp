#include "match/game_list.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "games/aigles/game.hpp"

namespace vedette {
namespace {

struct KnownGame {
  std::string_view rules;
  Engine::Pointer (*load)(ScenarioDocument&);
};

constexpr auto kGames = std::to_array<KnownGame>({
    {"caricat", load_caricat},
    {"aigles", load_aigles},
    {"umpire", load_umpire},
});

}  // namespace

Engine::Pointer load_any_game(ScenarioDocument& document) {
  // A slip that could be mended leaves a document, whose other problems belong in the same report.
  if (document.problems.has_errors() && document.root.children.empty()) return nullptr;
  const std::size_t before = document.problems.count();
  std::array<std::string_view, kGames.size()> names;
  std::ranges::transform(kGames, names.begin(), &KnownGame::rules);
  const int game = Field(document.root.find("rules"), "rules", {}, document.problems).word(names);
  return document.problems.count() > before ? nullptr : kGames[game].load(document);
}

Problems check_file(const ScenarioFile& file) {
  ScenarioDocument document(file, Json::object());
  if (const Node* rules = document.root.find("rules"); rules != nullptr && rules->string == aigles::kTablesName) {
    aigles::Game::check_rules_file(document.root, document.problems);
  } else {
    load_any_game(document);
  }
  return std::move(document.problems);
}

}  // namespace vedette
