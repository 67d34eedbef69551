#include "games/caricat/ai/evaluator.hpp"

#include "ai/evaluate.hpp"
#include "games/caricat/ai/features.hpp"
#include "games/caricat/ai/rollout.hpp"
#include "games/caricat/game.hpp"

namespace vedette::caricat {
namespace {

constexpr std::array<float, ai::Network::kParameters> kWeights{{
#include "games/caricat/ai/weights.inc"
}};
constexpr std::array<float, ai::DeepNetwork::kParameters> kDeepWeights{{
#include "games/caricat/ai/deep_weights.inc"
}};

}  // namespace

const ai::Network& trained_network() {
  static const ai::Network network = ai::Network::from(kWeights);
  return network;
}

const ai::DeepNetwork& trained_deep_network() {
  static const ai::DeepNetwork network = ai::DeepNetwork::from(kDeepWeights);
  return network;
}

float Evaluator::worth(const Position& at, Side side) {
  // At the limits one judgement takes a millisecond, and one plan thousands of them.
  if (budget.interrupt.due()) return 0;
  float first = 0;
  if (at.state.step == Step::Over) {
    first = ai::worth_of(Game::score(at.scenario, at.state));
  } else {
    describe_position(at, features_);
    const int rows = static_cast<int>(features_.rows.size());
    const bool deep = deep_network_ != nullptr;
    if (deep) add_deep_features(at, marches_, features_);
    budget.left -= (1 + rows / 10 + rows * rows / 2000) * (deep ? 5 : 1);
    first = ai::squash(deep ? deep_network_->value(features_) : network_->value(features_));
  }
  return side == 0 ? first : 1 - first;
}

float Evaluator::worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                             std::uint64_t seed) {
  if (budget.interrupt.due()) return 0;
  state_ = state;
  Rollout rollout(scenario, state_, seed, budget, board_);
  Play& play = rollout.play();
  bool has_moved = rollout.take_opening(opening);
  for (; state_.step != Step::Over && rollout.activations_ended() < activations; has_moved = false) {
    if (budget.interrupt.due()) return 0;
    if (state_.step == Step::Move && !has_moved) {
      budget.left -= 3 + 2 * std::ssize(play.active_units());
      script_.manoeuvre(play, nullptr);
    }
    if (state_.step != Step::Over) rollout.take(script_.decide(play));
  }
  return worth(play, state.acting);
}

}  // namespace vedette::caricat

template <>
float vedette::ai::evaluate<vedette::caricat::Game>(const caricat::Scenario& scenario, const caricat::State& state) {
  Features features;
  describe_position(caricat::Position(scenario, state), features);
  return caricat::trained_network().value(features);
}
