// The colonel and the marshal: search over whole plans, judged by short rollouts and a network.
#pragma once

#include "games/caricat/ai/guided_play.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {

struct Effort {
  std::int64_t work;  // for one activation, with its attacks and any replanning, or for one side's orders
  int scripts;        // scripted plans to start from
  int horizon;        // activations to play on after a set of moves
  int order_horizon;  // and after an order
  int polish;         // the percentage of a move's work that goes to trying other hexes for single units
  bool guided;        // whether it has the deep network, which then guides its rollouts
};

inline constexpr Effort kColonel{50'000, 8, 4, 12, 0, false};
inline constexpr Effort kMarshal{750'000, 14, 4, 10, 45, true};

class Search final : public ai::Player<Game> {
 public:
  explicit Search(const Effort& effort)
      : effort_(effort), evaluator_(effort.guided ? Evaluator(trained_deep_network()) : Evaluator(trained_network())) {}
  void plan(const ai::Situation<Game>& now, Actions& plan) override;

 private:
  void allow(int percent) { evaluator_.budget.left = effort_.work * percent / 100; }
  Action choose_order(const ai::Situation<Game>& now);
  Plan choose_moves(const ai::Situation<Game>& now);
  Plan best_of(const ai::Situation<Game>& now, std::vector<Plan> plans);
  Plan polished(const ai::Situation<Game>& now, Plan plan, std::int64_t work);
  std::vector<Plan> candidate_plans(const ai::Situation<Game>& now);
  Action choose_offered(const ai::Situation<Game>& now, const State& state);
  float worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                    std::uint64_t seed);
  Action scripted(const Scenario& scenario, State state);

  Effort effort_;
  Evaluator evaluator_;
  GuidedPlay guided_play_{evaluator_};
  Script script_;
};

}  // namespace vedette::caricat
