// Fits Aigles' evaluation: train_aigles GAMES > WEIGHTS.inc
// The script plays both sides of quick battles, in varied styles and with varied plans. Now and then a unit takes any
// marker that the search might try, so that the network learns what comes of those too.
#include <fmt/format.h>

#include "ai/network.hpp"
#include "ai/tricks.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/aigles/ai/deployment.hpp"
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/search/choices.hpp"
#include "games/aigles/ai/search/features.hpp"
#include "games/aigles/game.hpp"
#include "games/aigles/generate/scenarios.hpp"
#include "games/aigles/quick/battles.hpp"
#include "games/aigles/train/trainer.hpp"
#include "match/load.hpp"
#include "quick/battle.hpp"

namespace vedette::aigles {
namespace {

// Making a battle costs as much as playing it. Seeds stay far below those that strength is measured on.
constexpr int kGamesOfABattle = 6;
constexpr int kMostGames = 1'000'000;

// One in six is a made-up battle, which has odder troops, and objectives that end it. Small ones teach most for their
// cost.
std::shared_ptr<const Scenario> battle_for(int seed) {
  if (seed % 6 == 5) return require_scenario<Game>({"generated", generate_eventful_scenario(seed)}, Json::object());
  const quick::Choices choices =
      quick::choose(quick_battles().lists, {.seed = seed, .size = seed % 3 == 0 ? "small" : ""});
  return require_scenario<Game>({"quick", quick::scenario_text(quick_battles(), choices)}, Json::object());
}

class SelfPlayer {
 public:
  SelfPlayer(const Scenario& scenario, Side side, Rng& rng)
      : scenario_(scenario),
        side_(side),
        rng_(rng),
        temper_(rng.next()),
        style_(rng.one_in(3) ? random_style(rng) : Style{}) {
    if (rng.one_in(8)) trick_ = static_cast<ai::Trick>(rng.below(ai::kTrickNames.size()));
  }

  Action act(const State& real) {
    const State state = Game::sample(scenario_, real, side_, rng_);
    if (state.phase != Phase::Reaction) {
      ai::Brief brief{temper_};
      if (trick_)
        brief.given = tasks_of_trick(*trick_, scenario_.terms,
                                     outline_of(scenario_, state, side_, *GroundMap::of(scenario_)), side_);
      directive = directive_for(scenario_, state, side_, brief, ai::Forethought::Glance);
    }
    if (state.phase == Phase::Deploy)
      return rng_.one_in(2) ? sealed({deployment_for(scenario_, state, side_, directive, {})}) : Action{};
    MarkerSet set = scripted_set(scenario_, state, side_, directive, style_);
    if (rng_.one_in(3)) {
      const Menus menus = menus_for(scenario_, state, side_, directive, {&set, 1});
      for (std::size_t slot = 0; slot < menus.size(); ++slot) {
        if (rng_.one_in(3)) set.markers[slot].marker = menus[slot][rng_.below(static_cast<int>(menus[slot].size()))];
      }
    }
    return sealed(set);
  }

  Directive directive;

 private:
  const Scenario& scenario_;
  Side side_;
  Rng& rng_;
  std::uint64_t temper_;
  Style style_;
  std::optional<ai::Trick> trick_;
};

// Returns what the battle was worth to the first side.
float self_play(const Scenario& scenario, std::uint64_t seed, std::vector<ai::RowFeatures>& positions) {
  Rng rng(stream_seed(seed, 1));
  FastDice dice(stream_seed(seed, 2));
  State state = Game::start(scenario, dice, nullptr);
  std::array<SelfPlayer, 2> players{SelfPlayer(scenario, 0, rng), SelfPlayer(scenario, 1, rng)};
  while (state.phase != Phase::Over) {
    const int turn = state.turn;
    const Side side = Game::to_act(state)[0] ? 0 : 1;
    Game::apply(scenario, state, side, players[side].act(state), dice, nullptr);
    // As a search sees it: a period on from the tasks that were given.
    if (state.turn > turn || state.phase == Phase::Over)
      describe_position(scenario, state, {&players[0].directive, &players[1].directive}, positions.emplace_back());
  }
  return ai::worth_of(final_score(scenario, state));
}

std::string train(int games) {
  Trainer trainer(1);
  std::shared_ptr<const Scenario> scenario;
  for (int index = 0; index < games; ++index) {
    if (index % kGamesOfABattle == 0) scenario = battle_for(index / kGamesOfABattle);
    const float progress = static_cast<float>(index) / static_cast<float>(games);
    std::vector<ai::RowFeatures> positions;
    const float outcome = self_play(*scenario, index, positions);
    trainer.learn(positions, outcome, progress < 0.15F ? 0.75F : 0.4F, 0.002F * (1.02F - progress));
    if ((index + 1) % 2000 == 0)
      fmt::print(stderr, "{} games: squared error {:.4f}\n", index + 1, trainer.take_error());
  }
  return trainer.weights_text();
}

}  // namespace
}  // namespace vedette::aigles

int main(int count, char** arguments) {
  const int games = count == 2 ? vedette::parse_int(arguments[1]).value_or(0) : 0;
  if (games < 1 || games > vedette::aigles::kMostGames) {
    fmt::print(stderr, "usage: train_aigles GAMES > WEIGHTS.inc, with 1 to {} games\n", vedette::aigles::kMostGames);
    return 2;
  }
  fmt::print("// Written by `train_aigles {}`.\n{}", games, vedette::aigles::train(games));
}
