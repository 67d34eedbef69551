// One run of imagined play. Each piece has its own dice for each turn, so that rollouts that differ elsewhere meet the
// same luck.
#pragma once

#include "ai/successive_halving.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

class Rollout {
 public:
  Rollout(const Scenario& scenario, State& state, std::uint64_t seed, ai::Budget& budget, Board& board)
      : dice_(seed), play_(scenario, state, dice_, nullptr, &board), seed_(seed), budget_(budget) {}

  Play& play() { return play_; }
  // Returns whether it rolled dice.
  bool take(const Action& action);
  // Returns whether the moving is over: a plan's moves are all that it means to make, unless fire upsets it.
  bool take_opening(const Actions& opening);
  // Of those with anybody in them.
  int activations_ended() const { return activations_ended_; }

 private:
  FastDice dice_;
  Play play_;
  std::uint64_t seed_;
  ai::Budget& budget_;
  int activations_ended_ = 0;
};

}  // namespace vedette::caricat
