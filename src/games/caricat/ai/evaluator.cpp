#include "games/caricat/ai/evaluator.hpp"

#include "ai/evaluate.hpp"
#include "ai/network.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {

float Evaluator::worth(const Position& at, Side side, Moment moment) {
  float first = 0;
  if (at.state.step == Step::Over) {
    first = ai::worth_of(Game::score(at.scenario, at.state));
  } else {
    describe_position(at, marches(at.scenario), moment, features_);
    judge_position(networks.value, features_, judgement_);
    const std::int64_t rows = std::ssize(features_.units);
    budget.left -= 3 + rows / 2 + rows * (rows + 8 * std::ssize(features_.objectives)) / 800;
    first = ai::squash(judgement_.lead);
  }
  return side == 0 ? first : 1 - first;
}

float Evaluator::worth_after_attack(const Scenario& scenario, const State& state, const Action& attack) {
  using Outcome = std::array<UnitState, 2>;
  std::vector<std::pair<Outcome, float>> known;
  EveryRoll dice;
  double total = 0;
  do {
    after_ = state;
    Play play(scenario, after_, dice, nullptr, &board_);
    apply(play, attack);
    while (after_.step == Step::Withdraw || after_.step == Step::Follow) apply(play, script_.decide(play));
    const Outcome outcome{after_.units[attack.piece], after_.units[attack.target]};
    auto found = std::ranges::find(known, outcome, &std::pair<Outcome, float>::first);
    if (found == known.end()) found = known.emplace(found, outcome, worth(play, state.acting, Moment::Attacking));
    total += dice.chance() * found->second;
    budget.left -= 1;
  } while (dice.next());
  return static_cast<float>(total);
}

}  // namespace vedette::caricat

template <>
float vedette::ai::evaluate<vedette::caricat::Game>(const caricat::Scenario& scenario, const caricat::State& state) {
  using namespace caricat;
  const Position at(scenario, state);
  const bool has_moved =
      std::ranges::any_of(at.active_units(), [&](UnitId unit) -> bool { return state.units[unit].moved; });
  Evaluator evaluator(trained_networks());
  evaluator.worth(at, 0, state.step == Step::Move && !has_moved ? Moment::Moving : Moment::Attacking);
  return evaluator.judgement().lead;
}
