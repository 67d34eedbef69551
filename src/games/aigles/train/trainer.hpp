// Fits the network to games, by temporal differences (TD-lambda) and Adam.
#pragma once

#include <string>

#include "ai/row_network.hpp"
#include "core/rng.hpp"

namespace vedette::aigles {

class Trainer {
 public:
  // Starts from small random weights.
  explicit Trainer(std::uint64_t seed);

  // `positions` are one game's, in order, and `outcome` is what it was worth to the first side. `lambda` is how much of
  // the next position's target, rather than of its evaluation, each takes for its own.
  void learn(std::vector<ai::RowFeatures>& positions, float outcome, float lambda, float rate);
  // The mean squared error of the evaluation against results not yet learned from, since the last call.
  double take_error();
  // The parameters as the body of a C++ array.
  std::string weights_text() const;

 private:
  struct Sample {
    ai::RowFeatures features;
    float target = 0;
  };
  void step(float rate);

  Rng rng_;
  ai::RowNetwork network_{};
  std::vector<Sample> memory_;
  std::vector<float> momentum_;
  std::vector<float> energy_;
  std::size_t owed_ = 0;  // positions to learn from
  double error_ = 0;
  double errors_ = 0;
};

}  // namespace vedette::aigles
