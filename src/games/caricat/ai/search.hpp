// The colonel and the marshal. The general gives the tasks, the policy proposes plans, the value network improves them,
// and rollouts choose among them.
#pragma once

#include "ai/race.hpp"
#include "games/caricat/ai/rollout.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {

struct Effort {
  int plans = 1;          // from the policy, for each activation
  int breadth = 0;        // of a unit's choices that the value network is shown; with 0 the policy plays alone
  float lean = 0;         // the weight of the general's tasks (guidance.hpp)
  std::int64_t work = 0;  // the most for the rollouts of one decision
  float price = 0;        // the worth that one more rollout must promise
  Horizon horizon;
  int passes = 0;  // over the best plan, in which rollouts try each unit in other hexes
};

inline constexpr Effort kColonel{8, 4, 0.01F, 80'000, 1e-4F, {5, 0.9F}};
inline constexpr Effort kMarshal{24, 6, 0.01F, 1'000'000, 5e-6F, {8, 0.93F}, 1};

class Search final : public ai::Player<Game> {
 public:
  explicit Search(const Effort& effort, const Networks& networks = trained_networks())
      : effort_(effort), evaluator_(networks) {}
  void plan(const ai::Situation<Game>& now, Actions& plan) override;

 private:
  std::size_t race(const ai::Situation<Game>& now, std::span<const float> estimates, ai::RaceTerms terms,
                   const std::function<float(std::size_t, std::uint64_t)>& sample);
  void decide(const ai::Situation<Game>& now, Actions& plan);
  Action choose_order(const ai::Situation<Game>& now);
  Action choose_activation(const ai::Situation<Game>& now);
  Action choose_answer(const ai::Situation<Game>& now);
  Action choose_attack(const Scenario& scenario, const State& state);
  std::vector<Plan> candidate_plans(const ai::Situation<Game>& now);
  Plan best_of(const ai::Situation<Game>& now, std::vector<Plan> plans);
  Plan choose_moves(const ai::Situation<Game>& now);

  Effort effort_;
  Evaluator evaluator_;
  Tactics tactics_{evaluator_};
  Planner planner_{tactics_};
  Rollouts rollouts_{tactics_};
  Board board_;
};

}  // namespace vedette::caricat
