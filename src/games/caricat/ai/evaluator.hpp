// What a position is worth, by the value network. A worth runs from 0 to 1, as ai::worth_of does.
#pragma once

#include "ai/budget.hpp"
#include "games/caricat/ai/network/networks.hpp"
#include "games/caricat/ai/script.hpp"

namespace vedette::caricat {

class Evaluator {
 public:
  explicit Evaluator(const Networks& with) : networks(with) {}

  float worth(const Position& at, Side side, Moment moment);
  // To the side that is to act, over every way that the dice can fall.
  float worth_after_attack(const Scenario& scenario, const State& state, const Action& attack);

  const Marches& marches(const Scenario& scenario) {
    marches_.measure(scenario);
    return marches_;
  }
  // Of the last unfinished position that it was shown.
  const Features& features() const { return features_; }
  const Judgement& judgement() const { return judgement_; }

  const Networks& networks;
  ai::Budget budget;  // a unit of work takes about a microsecond

 private:
  Marches marches_;
  Features features_;
  Judgement judgement_;
  Script script_;
  State after_;
  Board board_;
};

// The worth that a small lead adds to this one.
inline float slope_at(float worth) { return worth * (1 - worth) + 0.01F; }

}  // namespace vedette::caricat
