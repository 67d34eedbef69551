#include "ai/trainer.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

namespace vedette::ai {
namespace {

template <class Net>
using Parameters = std::array<float, Net::kParameters>;

constexpr int kBatch = 64;
constexpr std::size_t kMemory = 40'000;

}  // namespace

template <class Net>
Trainer<Net>::Trainer(std::uint64_t seed) : rng_(seed), momentum_(Net::kParameters), energy_(Net::kParameters, 1e-3F) {
  Parameters<Net> parameters{};
  for (float& weight : parameters) weight = static_cast<float>(rng_.between(-1500, 1500)) / 10'000;
  network = Net::from(parameters);
}

template <class Net>
void Trainer<Net>::learn(std::vector<Features>& positions, Score final_score, float lambda, float rate, float reuse) {
  const float outcome = worth_of(final_score);
  float target = outcome;
  for (auto position = positions.rbegin(); position != positions.rend(); ++position) {
    const float value = squash(network.value(*position));
    error_ += (value - outcome) * (value - outcome);
    ++errors_;
    remember(std::move(*position), target);
    target = lambda * target + (1 - lambda) * value;
  }
  study(reuse * static_cast<float>(positions.size()), rate);
}

template <class Net>
void Trainer<Net>::learn(Features position, float worth, float target, float rate, float reuse) {
  error_ += (worth - target) * (worth - target);
  ++errors_;
  remember(std::move(position), target);
  study(reuse, rate);
}

template <class Net>
void Trainer<Net>::remember(Features position, float target) {
  Sample& sample = memory_.size() < kMemory ? memory_.emplace_back() : memory_[rng_.below(kMemory)];
  sample = {std::move(position), target};
}

template <class Net>
void Trainer<Net>::study(float positions, float rate) {
  for (owed_ += positions; owed_ >= kBatch; owed_ -= kBatch) step(rate);
}

template <class Net>
void Trainer<Net>::step(float rate) {
  Net gradient;
  for (int count = 0; count < kBatch; ++count) {
    const Sample& sample = memory_[rng_.below(static_cast<int>(memory_.size()))];
    network.add_gradient(sample.features, sample.target, 1.0F / kBatch, gradient);
  }
  const auto slopes = std::bit_cast<Parameters<Net>>(gradient);
  auto parameters = std::bit_cast<Parameters<Net>>(network);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    // The constant keeps both clear of denormal numbers, which are very slow.
    momentum_[at] = 0.9F * momentum_[at] + 0.1F * slopes[at] + 1e-20F;
    energy_[at] = 0.998F * energy_[at] + 0.002F * slopes[at] * slopes[at] + 1e-15F;
    parameters[at] -= rate * momentum_[at] / std::sqrt(energy_[at]);
  }
  network = Net::from(parameters);
}

template <class Net>
double Trainer<Net>::take_error() {
  return std::exchange(error_, 0) / std::max(std::exchange(errors_, 0), 1.0);
}

template <class Net>
std::string Trainer<Net>::weights_text() const {
  std::string text;
  const auto parameters = std::bit_cast<Parameters<Net>>(network);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    text += fmt::format("{:.4f}F,{}", parameters[at], at % kWidth == kWidth - 1 ? "\n" : "");
  }
  return text;
}

template class Trainer<Network>;
template class Trainer<DeepNetwork>;

}  // namespace vedette::ai
