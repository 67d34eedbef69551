// Fits one network to the lessons that it has lately been given.
#pragma once

#include <cmath>
#include <utility>
#include <vector>

#include "core/rng.hpp"
#include "games/caricat/train/optimiser.hpp"

namespace vedette::caricat {

template <class Network, class Lesson>
class Learner {
 public:
  Learner(const Network& start, std::size_t memory, std::uint64_t seed)
      : network_(std::make_unique<Network>(start)), most_(memory), rng_(seed) {}

  void remember(Lesson lesson) {
    if (memory_.size() < most_) return memory_.push_back(std::move(lesson));
    memory_[oldest_++ % most_] = std::move(lesson);
  }

  // `add_gradient(network, lesson, gradient)` returns the lesson's error.
  template <class AddGradient>
  void study(std::size_t lessons, float rate, AddGradient add_gradient) {
    for (owed_ += lessons; owed_ >= kBatch; owed_ -= kBatch) {
      *gradient_ = {};
      for (std::size_t count = 0; count < kBatch; ++count, ++errors_)
        error_ += add_gradient(*network_, memory_[rng_.below(static_cast<int>(memory_.size()))], *gradient_);
      optimiser_.step(parameters_of(*network_), parameters_of(*gradient_),
                      rate * std::min(static_cast<float>(++steps_) / 200, 1.0F));
    }
  }

  // Play is by a running mean of the weights, which has less of the noise of each step.
  void blend_into(Network& mean, float share) {
    const std::span<float> weights = parameters_of(*network_);
    const std::span<float> means = parameters_of(mean);
    for (std::size_t at = 0; at < means.size(); ++at) means[at] += share * (weights[at] - means[at]);
  }

  // The mean since the last call.
  double take_error() { return std::exchange(error_, 0) / std::max(std::exchange(errors_, 0), 1.0); }

 private:
  static constexpr std::size_t kBatch = 256;

  std::unique_ptr<Network> network_;
  std::unique_ptr<Network> gradient_ = std::make_unique<Network>();
  Optimiser optimiser_{parameters_of(*network_).size(), blocks_of(*network_)};
  std::vector<Lesson> memory_;
  std::size_t most_;
  std::size_t oldest_ = 0;
  std::size_t owed_ = 0;
  std::int64_t steps_ = 0;
  Rng rng_;
  double error_ = 0;
  double errors_ = 0;
};

}  // namespace vedette::caricat
