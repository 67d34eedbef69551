// What a position is worth, by the network alone or after playing on.
#pragma once

#include "ai/network.hpp"
#include "ai/successive_halving.hpp"
#include "games/caricat/ai/deep_features.hpp"
#include "games/caricat/ai/script.hpp"

namespace vedette::caricat {

// Fitted by `train caricat`, and by `train marshal`.
const ai::Network& trained_network();
const ai::DeepNetwork& trained_deep_network();

// Work is counted in roughly microseconds of one core.
class Evaluator {
 public:
  explicit Evaluator(const ai::Network& network) : network_(&network) {}
  explicit Evaluator(const ai::DeepNetwork& network) : deep_network_(&network) {}

  // From 0 to 1.
  float worth(const Position& at, Side side);
  // After `opening`, and then scripted play until `activations` more have ended.
  float worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                    std::uint64_t seed);

  // What `worth` last saw.
  const ai::Features& features() const { return features_; }

  ai::Budget budget;

 private:
  const ai::Network* network_ = nullptr;
  const ai::DeepNetwork* deep_network_ = nullptr;
  MarchCosts marches_;
  ai::Features features_;
  Script script_;
  State state_;
  Board board_;
};

}  // namespace vedette::caricat
