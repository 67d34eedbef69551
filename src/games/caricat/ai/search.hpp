// The colonel and the marshal. The general gives the tasks, the policy proposes plans, the value network improves them,
// and rollouts choose among them.
#pragma once

#include "games/caricat/ai/rollout.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {

struct Effort {
  int plans = 1;          // from the policy, for each activation
  int breadth = 0;        // of a unit's choices that the value network is shown; with 0 the policy plays alone
  float lean = 0;         // the weight of the general's tasks (guidance.hpp)
  std::int64_t work = 0;  // for the rollouts of one activation, or of one side's orders
  Horizon horizon;
};

inline constexpr Effort kColonel{4, 5, 0.01F};
inline constexpr Effort kMarshal{24, 6, 0.01F, 800'000, {6, 0.9F, 1}};

class Search final : public ai::Player<Game> {
 public:
  explicit Search(const Effort& effort, const Networks& networks = trained_networks())
      : effort_(effort), evaluator_(networks) {}
  void plan(const ai::Situation<Game>& now, Actions& plan) override;

 private:
  void allow(int percent) { evaluator_.budget.left = effort_.work * percent / 100; }
  void decide(const ai::Situation<Game>& now, Actions& plan);
  Action choose_order(const ai::Situation<Game>& now);
  Action choose_activation(const ai::Situation<Game>& now);
  Action choose_answer(const ai::Situation<Game>& now);
  Action choose_attack(const Scenario& scenario, const State& state);
  std::vector<Plan> candidate_plans(const ai::Situation<Game>& now);
  Plan choose_moves(const ai::Situation<Game>& now);

  Effort effort_;
  Evaluator evaluator_;
  Tactics tactics_{evaluator_};
  Planner planner_{tactics_};
  Rollouts rollouts_{tactics_};
  Board board_;
};

}  // namespace vedette::caricat
