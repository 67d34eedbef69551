#include "games/aigles/train/trainer.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

#include "ai/network.hpp"

namespace vedette::aigles {
namespace {

using Parameters = std::array<float, ai::RowNetwork::kParameters>;

constexpr std::size_t kBatch = 64;
constexpr std::size_t kMemory = 60'000;
// How often each position is learned from, on average.
constexpr std::size_t kReuse = 6;
// It keeps inputs that seldom matter from fitting the noise.
constexpr float kDecay = 0.02F;

}  // namespace

Trainer::Trainer(std::uint64_t seed)
    : rng_(seed), momentum_(ai::RowNetwork::kParameters), energy_(ai::RowNetwork::kParameters, 1e-3F) {
  Parameters parameters{};
  for (float& weight : parameters) weight = static_cast<float>(rng_.between(-2500, 2500)) / 10'000;
  network_ = std::bit_cast<ai::RowNetwork>(parameters);
}

void Trainer::learn(std::vector<ai::RowFeatures>& positions, float outcome, float lambda, float rate) {
  float target = outcome;
  for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
    const float value = ai::squash(network_.value(*position));
    error_ += (value - outcome) * (value - outcome);
    ++errors_;
    Sample& sample = memory_.size() < kMemory ? memory_.emplace_back() : memory_[rng_.below(kMemory)];
    sample = {std::move(*position), target};
    // The last position is the end of the battle, whose worth is known.
    if (position != positions.rbegin()) target = lambda * target + (1 - lambda) * value;
  }
  for (owed_ += kReuse * positions.size(); owed_ >= kBatch; owed_ -= kBatch) step(rate);
}

void Trainer::step(float rate) {
  ai::RowNetwork gradient{};
  for (std::size_t count = 0; count < kBatch; ++count) {
    const Sample& sample = memory_[rng_.below(static_cast<int>(memory_.size()))];
    network_.add_gradient(sample.features, sample.target, 1.0F / kBatch, gradient);
  }
  const auto slopes = std::bit_cast<Parameters>(gradient);
  auto parameters = std::bit_cast<Parameters>(network_);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    // The constants keep both clear of denormal numbers, which are very slow.
    momentum_[at] = 0.9F * momentum_[at] + 0.1F * slopes[at] + 1e-20F;
    energy_[at] = 0.998F * energy_[at] + 0.002F * slopes[at] * slopes[at] + 1e-15F;
    parameters[at] -= rate * (momentum_[at] / std::sqrt(energy_[at]) + kDecay * parameters[at]);
  }
  network_ = std::bit_cast<ai::RowNetwork>(parameters);
}

double Trainer::take_error() { return std::exchange(error_, 0) / std::max(std::exchange(errors_, 0), 1.0); }

std::string Trainer::weights_text() const {
  constexpr std::size_t kToALine = 32;
  std::string text;
  const auto parameters = std::bit_cast<Parameters>(network_);
  for (std::size_t at = 0; at < parameters.size(); ++at)
    text += fmt::format("{:.3f}F,{}", parameters[at], at % kToALine == kToALine - 1 ? "\n" : "");
  return text;
}

}  // namespace vedette::aigles
