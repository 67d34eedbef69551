// The two players that need no knowledge of the game.
#pragma once

#include <algorithm>

#include "ai/player.hpp"
#include "ai/stepper.hpp"

namespace vedette::ai {

// Uniform over the offered actions, or over those that the game's is_random_choice lets through.
template <class G>
class RandomPlayer final : public Player<G> {
 public:
  void plan(const Situation<G>& now, std::vector<typename G::Action>& plan) override {
    stepper_.list_actions(now.scenario, now.state, now.side, offered_);
    if constexpr (requires { G::is_random_choice(now.scenario, now.state, now.side, offered_[0]); }) {
      std::erase_if(offered_, [&](const auto& action) {
        return !G::is_random_choice(now.scenario, now.state, now.side, action);
      });
    }
    plan.push_back(offered_[now.rng.below(static_cast<int>(offered_.size()))]);
  }

 private:
  Stepper<G> stepper_;
  std::vector<typename G::Action> offered_;
};

// `done` when it may, or else the first offered action. A game offers `done` first or last.
template <class G>
class PassivePlayer final : public Player<G> {
 public:
  void plan(const Situation<G>& now, std::vector<typename G::Action>& plan) override {
    stepper_.list_actions(now.scenario, now.state, now.side, offered_);
    plan.push_back(G::write(now.scenario, offered_.back()) == "done" ? offered_.back() : offered_.front());
  }

 private:
  Stepper<G> stepper_;
  std::vector<typename G::Action> offered_;
};

}  // namespace vedette::ai
