// Computer players playing a game to its end.
#pragma once

#include <array>

#include "ai/player.hpp"
#include "ai/stepper.hpp"
#include "core/game.hpp"

namespace vedette::ai {

constexpr std::uint64_t dice_seed(std::uint64_t game_seed) { return stream_seed(game_seed, 0); }
constexpr std::uint64_t temper_seed(std::uint64_t game_seed, Side side) { return stream_seed(game_seed, 3 + side); }

// Each player is shown only a sampled state, and has a generator of its own, apart from the dice.
// `watch(side, action, state after)` sees every decision, and may empty `events`, which gathers what happens.
// An interrupted game is left unfinished.
template <Rules G, class Watch>
typename G::State play_out(const typename G::Scenario& scenario, std::array<Player<G>*, 2> players, std::uint64_t seed,
                           Watch watch, const Interrupt& interrupt = {},
                           std::vector<typename G::Event>* events = nullptr) {
  FastDice dice(dice_seed(seed));
  std::array<Rng, 2> rngs{Rng(stream_seed(seed, 1)), Rng(stream_seed(seed, 2))};
  typename G::State state = G::start(scenario, dice, events);
  typename G::State before;
  Stepper<G> stepper;
  // Statistics need only where each move ends, and finding its path would be a fifth of all the work.
  if constexpr (requires { stepper.omit_paths(); }) stepper.omit_paths();
  std::vector<typename G::Action> plan;
  while (G::to_act(state) != ToAct{}) {
    const Side side = G::to_act(state)[0] ? 0 : 1;
    plan.clear();
    const Brief brief{temper_seed(seed, side)};
    players[side]->plan({scenario, G::sample(scenario, state, side, rngs[side]), side, rngs[side], interrupt, brief},
                        plan);
    if (interrupt.due()) break;
    const std::uint64_t rolls = dice.rolls();
    for (const typename G::Action& action : plan) {
      const bool more = &action != &plan.back();
      if (more) before = state;
      stepper.apply(scenario, state, side, action, dice, events);
      watch(side, action, state);
      if (dice.rolls() != rolls || !G::to_act(state)[side]) break;
      if (more && G::disclosure(scenario, before, state, action) == Disclosure::Revealing) break;
    }
  }
  return state;
}

}  // namespace vedette::ai
