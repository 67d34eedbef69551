// Imagined play by the policy, which shows what the enemy can do about a decision.
#pragma once

#include "games/caricat/ai/plans.hpp"

namespace vedette::caricat {

// Each piece has its own dice for each turn, so that rollouts that differ elsewhere meet the same luck.
class KeyedPlay {
 public:
  KeyedPlay(const Scenario& scenario, State& state, std::uint64_t seed, Board& board)
      : dice_(seed), play(scenario, state, dice_, nullptr, &board), seed_(seed) {}

  void take(const Action& action);
  // Plays the activation's attacks, from `charge` if it is one, and stops short of `done`.
  void attack(Tactics& tactics, const Action& charge);
  void try_orders(const Actions& orders);
  bool has_rolled() const { return has_rolled_; }

 private:
  FastDice dice_;

 public:
  Play play;

 private:
  std::uint64_t seed_;
  bool has_rolled_ = false;
};

struct Horizon {
  int activations = 1;  // with the first
  float fade = 1;       // each counts for this much of the one before, since it tells less of the decision
};

class Rollouts {
 public:
  // The tactics are those that surveyed the state in which the decision is made.
  explicit Rollouts(Tactics& tactics) : first_(tactics), later_(tactics.evaluator) {}

  // Each gives one sample of the worth, to the side that is to act.
  float worth_after_moves(const Scenario& scenario, const State& state, const Plan& plan, const Horizon& horizon,
                          std::uint64_t seed);
  float worth_after_activating(const Scenario& scenario, const State& state, const Action& action,
                               const Horizon& horizon, std::uint64_t seed);
  // As if they were all obtained.
  float worth_after_orders(const Scenario& scenario, const State& state, const Actions& orders, const Horizon& horizon,
                           std::uint64_t seed);

 private:
  // Each of these three gives the worth after it.
  template <class Stage>
  float played(Stage stage);
  float attacks(Tactics& tactics, const Action& charge);
  float next_stage(float before, bool& is_activation);
  float play_on(float last, int activations);
  void begin(const Scenario& scenario, const State& state, const Horizon& horizon, std::uint64_t seed);

  Tactics& first_;
  Tactics later_;
  const Scenario* scenario_ = nullptr;
  Horizon horizon_;
  std::uint64_t seed_ = 0;
  Side side_ = 0;
  State state_;
  Board board_;
};

}  // namespace vedette::caricat
