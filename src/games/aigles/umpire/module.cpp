#include "games/aigles/module.hpp"
#include "games/aigles/editor/support.hpp"
#include "games/aigles/io/rulings.hpp"
#include "games/aigles/umpire/game.hpp"
#include "match/game_engine.hpp"

namespace vedette {

// No computer can see the table.
template <>
std::vector<std::string_view> ai::player_names<aigles::umpire::Game>() {
  return {};
}

template <>
std::unique_ptr<ai::Player<aigles::umpire::Game>> ai::make_player<aigles::umpire::Game>(std::string_view /*name*/) {
  throw BadInput("the umpire has no computer players");
}

GameModule aigles::umpire::module() {
  return {
      .name = Game::kName,
      .rules_version = Game::kRulesVersion,
      .load = load_engine<Game>,
      // By the game's own tables.
      .ruling =
          [](const Match* match, const Json& request) {
            return match == nullptr ? aigles::ruling(request) : match->answer(0, request);
          },
      .without_instructions = kWithoutInstructions,
#ifdef VEDETTE_WORKSHOP
      .workshop = &editor::umpire_support(),
#endif
  };
}

bool aigles::umpire::take_option(ScenarioDocument& document) {
  const auto options = std::ranges::find(document.root.children, "options", &Node::key);
  if (options == document.root.children.end()) return false;
  const bool wanted = TomlValue(options->find("umpire"), "umpire", options->at, document.problems).boolean(false);
  std::erase_if(options->children, [](const Node& option) { return option.key == "umpire"; });
  return wanted;
}

}  // namespace vedette
