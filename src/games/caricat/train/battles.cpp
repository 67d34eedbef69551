#include "games/caricat/quick/battles.hpp"
#include "core/json.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/generate/scenarios.hpp"
#include "games/caricat/train/self_play.hpp"
#include "match/load.hpp"
#include "quick/battle.hpp"

namespace vedette::caricat {
namespace {

constexpr int kSeenSeeds = 1'000'000;

// So that the network learns what a leader's ratings are worth.
void vary_leaders(Scenario& scenario, Rng& rng) {
  for (LeaderSpec& leader : scenario.leaders) {
    leader.initiative = std::clamp(leader.initiative + rng.between(-2, 1), 5, 9);
    leader.radius = rng.between(2, 4);
  }
}

void fight_to_the_end(Scenario& scenario) {
  scenario.house = {.terrain = scenario.house.terrain};
  for (battle::Command& command : scenario.terms.commands) command.spent_at = 0;
  for (battle::Army& army : scenario.terms.armies) army.quits_at = 0;
}

}  // namespace

Scenario training_battle(std::uint64_t seed) {
  Rng rng(seed);
  const bool is_quick = rng.below(100) < 65;
  const int number = rng.below(kSeenSeeds);
  const std::string text = is_quick
                               ? quick::scenario_text(quick_battles(), quick::choose(quick_battles().lists, {number}))
                               : generate_battle(number);
  Scenario scenario = *require_scenario<Game>({"training", text}, Json::object());
  if (is_quick && rng.one_in(2)) vary_leaders(scenario, rng);
  if (is_quick && rng.one_in(4)) fight_to_the_end(scenario);
  scenario.options.each_die = rng.one_in(16);
  scenario.options.lines_of_communication = rng.one_in(16);
  scenario.options.variable_end = rng.one_in(12);
  return scenario;
}

}  // namespace vedette::caricat
