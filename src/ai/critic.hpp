// Judges decisions by what their side could know at the time, and not by how the dice then fell.
#pragma once

#include <optional>

#include <algorithm>

#include "ai/evaluate.hpp"
#include "ai/network.hpp"
#include "ai/player.hpp"
#include "ai/stepper.hpp"
#include "core/game.hpp"

namespace vedette::ai {

template <Game G>
class Critic {
 public:
  using State = typename G::State;
  using Actions = std::vector<typename G::Action>;

  Critic(const typename G::Scenario& scenario, Side side) : scenario_(scenario), side_(side) {}

  // Of this side's winning. The network is fitted to a blend of result and margin, so a chance is further from even.
  float chance(const State& state) const {
    constexpr float kSharpening = 1.6F;
    const Result result = G::result(scenario_, state);
    if (result != Result::Unfinished) return result == Result::Draw ? 0.5F : result == win_for(side_) ? 1 : 0;
    return squash((side_ == 0 ? kSharpening : -kSharpening) * evaluate<G>(scenario_, state));
  }

  // A decision is a run of one side's actions, which any of these ends.
  bool ends_decision(const State& before, const State& after, const typename G::Action& action, bool rolled) const {
    return rolled || !G::to_act(after)[side_] || G::write(scenario_, action).ends_with("done") ||
           G::disclosure(scenario_, before, after, action) == Disclosure::Revealing;
  }

  // The colonel's decision.
  Actions advice(const State& known, const Interrupt& interrupt) {
    Rng rng(0);
    FastDice dice(0);
    State state = G::sample(scenario_, known, side_, rng);
    Actions taken;
    for (;;) {
      plan_.clear();
      colonel_->plan({scenario_, state, side_, rng, interrupt}, plan_);
      for (const typename G::Action& action : plan_) {
        const State before = state;
        stepper_.apply(scenario_, state, side_, action, dice, nullptr);
        taken.push_back(action);
        if (ends_decision(before, state, action, dice.rolls() > 0)) return taken;
      }
      if (interrupt.due()) return taken;
    }
  }

  // The chance of winning that `better` has over `played`, on the same dice, with the turn played out by lieutenants.
  // None if it is interrupted.
  std::optional<float> gain(const State& known, const Actions& played, const Actions& better, int samples, Rng& rng,
                            const Interrupt& interrupt) {
    float total = 0;
    for (int sample = 0; sample < samples; ++sample) {
      const std::uint64_t seed = rng.next();
      total += chance_after(known, better, seed, interrupt) - chance_after(known, played, seed, interrupt);
      if (interrupt.due()) return std::nullopt;
    }
    return total / static_cast<float>(samples);
  }

 private:
  float chance_after(const State& known, const Actions& decision, std::uint64_t seed, const Interrupt& interrupt) {
    Rng rng(seed);
    FastDice dice(stream_seed(seed, 0));
    State state = G::sample(scenario_, known, side_, rng);
    const auto play = [&](Side side, const Actions& actions) {
      const std::uint64_t rolls = dice.rolls();
      for (const typename G::Action& action : actions) {
        stepper_.apply(scenario_, state, side, action, dice, nullptr);
        if (dice.rolls() != rolls || !G::to_act(state)[side]) return;
      }
    };
    play(side_, decision);
    while (G::to_act(state) != ToAct{} && G::turn(state) == G::turn(known) && !interrupt.due()) {
      const Side side = G::to_act(state)[0] ? 0 : 1;
      plan_.clear();
      lieutenant_->plan({scenario_, G::sample(scenario_, state, side, rng), side, rng, interrupt}, plan_);
      play(side, plan_);
    }
    return chance(state);
  }

  const typename G::Scenario& scenario_;
  Side side_;
  std::unique_ptr<Player<G>> colonel_ = require_player<G>("colonel");
  std::unique_ptr<Player<G>> lieutenant_ = require_player<G>("lieutenant");
  Actions plan_;
  Stepper<G> stepper_;
};

}  // namespace vedette::ai
