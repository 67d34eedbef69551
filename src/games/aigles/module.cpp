#include "games/aigles/module.hpp"

#include "games/aigles/advice/advice.hpp"
#include "games/aigles/editor/support.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/io/rulings.hpp"
#include "games/aigles/quick/battles.hpp"
#include "games/aigles/team.hpp"
#include "match/game_engine.hpp"
#include "match/game_review.hpp"

namespace vedette::aigles {
namespace {

Engine::Pointer load_game_or_umpire(ScenarioDocument& document) {
  return umpire::take_option(document) ? umpire::module().load(document) : load_engine<Game, Advice, Team>(document);
}

}  // namespace

GameModule module() {
  return {
      .name = Game::kName,
      .rules_version = Game::kRulesVersion,
      .load = load_game_or_umpire,
      .rules_file = RulesFile{kTablesName, check_rules_file},
      .ruling = [](const Match* /*match*/, const Json& request) { return ruling(request); },
      .reviewer = review::reviewer_for<Game, Advice>,
      .without_instructions = kWithoutInstructions,
      .quick_battles = quick_battles,
      .lab = &lab_support(),
#ifdef VEDETTE_WORKSHOP
      .workshop = &editor::support(),
#endif
  };
}

}  // namespace vedette::aigles
