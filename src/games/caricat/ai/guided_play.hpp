// Play in which the network guides both sides' moves and orders. It is slower than the script's, and far stronger.
#pragma once

#include "games/caricat/ai/plans.hpp"
#include "games/caricat/ai/rollout.hpp"

namespace vedette::caricat {

struct GuidedOptions {
  int breadth = 3;           // as for improved_plan
  int samples = 3;           // sets of dice for each stage
  bool gives_orders = true;  // or else the script does
  Style style;               // of the plans that it starts from
};

// A stage of play that ends between activations, or at the end of the orders.
struct StageWorth {
  float mean = 0;    // its worth over several sets of dice
  float actual = 0;  // and with the set that was kept
};

class GuidedPlay {
 public:
  explicit GuidedPlay(Evaluator& evaluator, const GuidedOptions& options = {})
      : evaluator_(evaluator), options_(options) {}

  // Activates whom the script would, unless somebody is active, and makes his moves.
  void move(const Scenario& scenario, State& state, std::uint64_t seed);
  // Plays out the orders, or the attacks of an activation whose moves are made.
  StageWorth finish(const Scenario& scenario, State& state, Side side, std::uint64_t seed);
  // As Evaluator::worth_after, but it adds up what each stage gains on average, so most of the luck drops out.
  float worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                    std::uint64_t seed);

 private:
  void choose_orders(const Scenario& scenario, const State& state);
  bool play_orders(Rollout& rollout);
  bool play_attacks(Rollout& rollout);

  Evaluator& evaluator_;
  GuidedOptions options_;
  Script script_;
  Actions orders_;
  State imagined_;
  State start_;
  Board board_;
};

}  // namespace vedette::caricat
