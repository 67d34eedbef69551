#include "ai/row_network.hpp"

#include "ai/network.hpp"

namespace vedette::ai {
namespace {

// Four numbers at once. Left to find them itself, the compiler makes the network several times slower.
using Quad [[gnu::vector_size(16), gnu::aligned(4), gnu::may_alias]] = float;

template <std::size_t Width>
[[gnu::always_inline]] inline void add_times(std::array<float, Width>& sum, const std::array<float, Width>& part,
                                             float scale) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 4)
    reinterpret_cast<Quad&>(sum[at]) += reinterpret_cast<const Quad&>(part[at]) * scale;
}

template <std::size_t Width>
[[gnu::always_inline]] inline void rectify(std::array<float, Width>& layer) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 4) {
    Quad& quad = reinterpret_cast<Quad&>(layer[at]);
    quad = quad > 0 ? quad : 0;
  }
}

[[gnu::always_inline]] inline float product(const RowNetwork::Second& left, const RowNetwork::Second& right) {
  Quad sum{};
#pragma GCC unroll 8
  for (std::size_t at = 0; at < left.size(); at += 4)
    sum += reinterpret_cast<const Quad&>(left[at]) * reinterpret_cast<const Quad&>(right[at]);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

struct RowPass {
  RowNetwork::First first{};
  RowNetwork::Second second{};
  float value = 0;
};

RowPass pass_of(const RowNetwork& network, const RowFeatures& features, const RowFeatures::Row& row) {
  RowNetwork::First first{};
  for (const auto [number, value] : features.inputs_of(row)) add_times(first, network.first[number], value);
  rectify(first);
  const RowNetwork::Head& head = network.heads[row.kind];
  RowNetwork::Second second = head.bias;
  for (int at = 0; at < RowNetwork::kFirstWidth; ++at) add_times(second, head.weights[at], first[at]);
  rectify(second);
  return {first, second, row.weight * product(second, head.out)};
}

}  // namespace

float RowNetwork::value(const RowFeatures& features) const {
  float sum = 0;
  for (const RowFeatures::Row& row : features.rows()) sum += pass_of(*this, features, row).value;
  return sum;
}

void RowNetwork::add_values(const RowFeatures& features, float scale, std::span<float> by_site) const {
  for (const RowFeatures::Row& row : features.rows()) by_site[row.site] += scale * pass_of(*this, features, row).value;
}

void RowNetwork::add_gradient(const RowFeatures& features, float target, float scale, RowNetwork& gradient) const {
  std::vector<RowPass> passes;
  passes.reserve(features.rows().size());
  float sum = 0;
  for (const RowFeatures::Row& row : features.rows()) sum += passes.emplace_back(pass_of(*this, features, row)).value;
  const float error = (squash(sum) - target) * scale;
  for (std::size_t index = 0; index < passes.size(); ++index) {
    const RowFeatures::Row& row = features.rows()[index];
    const RowPass& pass = passes[index];
    const Head& head = heads[row.kind];
    Head& slopes = gradient.heads[row.kind];
    const float slope = error * row.weight;
    add_times(slopes.out, pass.second, slope);
    Second at_second;
    for (int at = 0; at < kSecondWidth; ++at) at_second[at] = pass.second[at] > 0 ? slope * head.out[at] : 0;
    add_times(slopes.bias, at_second, 1);
    First at_first;
    for (int at = 0; at < kFirstWidth; ++at) {
      add_times(slopes.weights[at], at_second, pass.first[at]);
      const float through = product(head.weights[at], at_second);
      at_first[at] = pass.first[at] > 0 ? through : 0;
    }
    for (const auto [number, value] : features.inputs_of(row)) add_times(gradient.first[number], at_first, value);
  }
}

}  // namespace vedette::ai
