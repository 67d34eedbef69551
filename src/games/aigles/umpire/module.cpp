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

Engine::Pointer load_umpire(ScenarioDocument& document) { return load_engine<aigles::umpire::Game>(document); }

bool take_umpire_option(ScenarioDocument& document) {
  const auto options = std::ranges::find(document.root.children, "options", &Node::key);
  if (options == document.root.children.end()) return false;
  const bool wanted = Field(options->find("umpire"), "umpire", options->at, document.problems).boolean(false);
  std::erase_if(options->children, [](const Node& option) { return option.key == "umpire"; });
  return wanted;
}

}  // namespace vedette
