#include "games/caricat/module.hpp"

#include "games/caricat/advice/advice.hpp"
#include "games/caricat/editor/support.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/instructions.hpp"
#include "games/caricat/quick/battles.hpp"
#include "games/caricat/team.hpp"
#include "match/game_engine.hpp"
#include "match/game_review.hpp"

namespace vedette::caricat {

GameModule module() {
  return {
      .name = Game::kName,
      .rules_version = Game::kRulesVersion,
      .load = load_engine<Game, Advice, Team>,
      .reviewer = review::reviewer_for<Game, Advice>,
      .instructions = StandingInstructions{change_instructions, instructed_action},
      .quick_battles = quick_battles,
      .lab = &lab_support(),
#ifdef VEDETTE_WORKSHOP
      .workshop = &editor::support(),
#endif
  };
}

}  // namespace vedette::caricat
