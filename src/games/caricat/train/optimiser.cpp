#include "games/caricat/train/optimiser.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace vedette::caricat {
namespace {

constexpr float kDecay = 0.02F;
// The usual size of one of Adam's steps, which Muon's are scaled to.
constexpr float kStepSize = 0.2F;

using Square = ai::Matrix<kWide, kWide>;

template <class Network, class First, class Last>
Block block(const Network& network, const First& first, const Last& last) {
  const auto* base = reinterpret_cast<const float*>(&network);
  const auto* start = reinterpret_cast<const float*>(&first);
  return {static_cast<std::size_t>(start - base), (reinterpret_cast<const float*>(&last + 1) - start) / kWide};
}

[[gnu::always_inline]] inline Square product(const Square& left, const Square& right) {
  Square result{};
  for (std::size_t row = 0; row < kWide; ++row) ai::add_product(result[row], right, left[row]);
  return result;
}

// Newton and Schulz's iteration brings every singular value near to 1.
WIDE_IF_POSSIBLE void orthogonalise(std::vector<Wide>& rows) {
  float size = 1e-20F;
  for (const Wide& row : rows) size += ai::dot(row, row);
  for (Wide& row : rows) ai::add_scaled(row, Wide(row), 1 / std::sqrt(size) - 1);
  for (int pass = 0; pass < 5; ++pass) {
    Square gram{};
    for (std::size_t column = 0; column < kWide; ++column) {
      for (const Wide& row : rows) ai::add_scaled(gram[column], row, row[column]);
    }
    const Square squared = product(gram, gram);
    Square factor{};
    for (std::size_t column = 0; column < kWide; ++column) {
      factor[column][column] = 3.4445F;
      ai::add_scaled(factor[column], gram[column], -4.775F);
      ai::add_scaled(factor[column], squared[column], 2.0315F);
    }
    for (Wide& row : rows) ai::add_product(row, factor, std::exchange(row, {}));
  }
}

}  // namespace

std::vector<Block> blocks_of(const ValueNetwork& network) {
  return {block(network, network.side_to_unit, network.unit),
          block(network, network.hearings[0].own, network.hearings[0].heard),
          block(network, network.hearings[1].own, network.hearings[1].heard),
          block(network, network.side_to_objective, network.pressure),
          block(network, network.side_to_head, network.margin)};
}

std::vector<Block> blocks_of(const PolicyNetwork& network) {
  return {block(network, network.mover, network.mover), block(network, network.target, network.target),
          block(network, network.neighbour, network.neighbour), block(network, network.objective, network.objective),
          block(network, network.choice, network.choice)};
}

void Optimiser::step(std::span<float> weights, std::span<const float> slopes, float rate) {
  for (std::size_t at = 0; at < weights.size(); ++at) {
    // The constants keep both clear of denormal numbers, which are very slow.
    momentum_[at] = 0.9F * momentum_[at] + 0.1F * slopes[at] + 1e-12F;
    energy_[at] = 0.995F * energy_[at] + 0.005F * slopes[at] * slopes[at] + 1e-9F;
    step_[at] = momentum_[at] / std::sqrt(energy_[at]);
  }
  for (const auto [start, count] : blocks_) {
    std::vector<Wide> rows(count);
    std::memcpy(rows.data(), &momentum_[start], count * sizeof(Wide));
    orthogonalise(rows);
    const float scale = kStepSize * std::sqrt(static_cast<float>(count));
    for (std::size_t at = 0; at < count * kWide; ++at) step_[start + at] = scale * rows[at / kWide][at % kWide];
  }
  for (std::size_t at = 0; at < weights.size(); ++at) weights[at] -= rate * (step_[at] + kDecay * weights[at]);
}

}  // namespace vedette::caricat
