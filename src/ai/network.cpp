#include "ai/network.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vedette::ai {
namespace {

template <std::size_t Width>
using Values = std::array<float, Width>;
template <std::size_t Width, std::size_t Inputs>
using Matrix = std::array<Values<Width>, Inputs>;
using Pools = std::array<std::array<Layer<kWidth>, kRowKinds>, 2>;

// Eight numbers at once. Left to find them itself, the compiler makes the network several times slower.
using Lanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

[[gnu::always_inline]] inline Lanes& lanes(float& first) { return reinterpret_cast<Lanes&>(first); }
[[gnu::always_inline]] inline const Lanes& lanes(const float& first) { return reinterpret_cast<const Lanes&>(first); }

template <std::size_t Width>
[[gnu::always_inline]] inline void add_scaled(Values<Width>& sum, const Values<Width>& layer, float scale) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(sum[at]) += lanes(layer[at]) * scale;
}

template <std::size_t Width>
[[gnu::always_inline]] inline float dot(const Values<Width>& left, const Values<Width>& right) {
  Lanes sum{};
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) sum += lanes(left[at]) * lanes(right[at]);
  return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
}

// One rectified layer. `input(n)` gives the number and the value of the nth of `count` inputs.
template <std::size_t Width, std::size_t Inputs, class Input>
[[gnu::always_inline]] inline Values<Width> layer_of(const Matrix<Width, Inputs>& weights, int count, Input input) {
  using Sum [[gnu::vector_size(32)]] = float;
  Sum sums[Width / 8];
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) sums[at / 8] = lanes(weights.back()[at]);
  for (int next = 0; next < count; ++next) {
    const auto [number, value] = input(next);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Width; at += 8) sums[at / 8] += lanes(weights[number][at]) * value;
  }
  Values<Width> layer;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(layer[at]) = sums[at / 8] > 0 ? sums[at / 8] : Sum{};
  return layer;
}

// The slope that gets back through a rectified layer.
template <std::size_t Width>
[[gnu::always_inline]] inline Values<Width> gated(const Values<Width>& layer, const Values<Width>& slope, float scale) {
  Values<Width> result;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(result[at]) = lanes(layer[at]) > 0 ? lanes(slope[at]) * scale : 0;
  return result;
}

template <std::size_t Width, std::size_t Inputs>
[[gnu::always_inline]] inline Values<Width> through(const Matrix<Width, Inputs>& weights, const Row& row) {
  return layer_of(weights, row.count, [&](int at) { return std::pair(row.inputs[at], row.values[at]); });
}

template <std::size_t Width, std::size_t Inputs>
[[gnu::always_inline]] inline Values<Width> through(const Matrix<Width, Inputs>& weights,
                                                    const Values<Inputs - 1>& input) {
  return layer_of(weights, input.size(), [&](int at) { return std::pair(at, input[at]); });
}

template <class Deep>
  requires requires(Deep weights) { weights.inner; }
[[gnu::always_inline]] inline Layer<kWidth> through(const Deep& weights, const Row& row) {
  return through(weights.outer, through(weights.inner, row));
}

// Each `back` takes the slope at a layer's sums, and adds that of its weights to `gradient`.
template <std::size_t Width, std::size_t Inputs>
[[gnu::always_inline]] inline void back(const Matrix<Width, Inputs>& /*weights*/, const Row& row,
                                        const Values<Width>& slope, Matrix<Width, Inputs>& gradient) {
  add_scaled(gradient.back(), slope, 1);
  for (int at = 0; at < row.count; ++at) add_scaled(gradient[row.inputs[at]], slope, row.values[at]);
}

// Returns the slope at each input that is not 0: the others were cut off by a rectifier.
template <std::size_t Width, std::size_t Inputs>
[[gnu::always_inline]] inline Values<Inputs - 1> back(const Matrix<Width, Inputs>& weights,
                                                      const Values<Inputs - 1>& input, const Values<Width>& slope,
                                                      Matrix<Width, Inputs>& gradient) {
  Values<Inputs - 1> slopes{};
  add_scaled(gradient.back(), slope, 1);
  std::array<std::uint8_t, Inputs> live;
  std::size_t count = 0;
  for (std::size_t at = 0; at < input.size(); ++at) {
    live[count] = at;
    count += std::bit_cast<std::uint32_t>(input[at]) != 0 ? 1 : 0;
  }
  for (const std::size_t at : std::span(live).first(count)) {
    add_scaled(gradient[at], slope, input[at]);
    slopes[at] = dot(weights[at], slope);
  }
  return slopes;
}

template <class Deep>
  requires requires(Deep weights) { weights.inner; }
[[gnu::always_inline]] inline void back(const Deep& weights, const Row& row, const Layer<kWidth>& slope,
                                        Deep& gradient) {
  back(weights.inner, row, back(weights.outer, through(weights.inner, row), slope, gradient.outer), gradient.inner);
}

template <class Net>
[[gnu::always_inline]] inline Layer<Net::kHeadInputs> head_input(const Pools& pools, const Features& features,
                                                                 Side side) {
  Layer<Net::kHeadInputs> input;
  float* next = input.data();
  for (const Side whose : {side, enemy_of(side)}) {
    for (const Layer<kWidth>& layer : pools[whose]) next = std::ranges::copy(layer, next).out;
  }
  std::copy_n(features.globals[side].begin(), input.data() + input.size() - next, next);
  return input;
}

template <class Net>
[[gnu::always_inline]] inline float lead(const Net& net, const Pools& pools, const Features& features) {
  return dot(net.out, through(net.head, head_input<Net>(pools, features, 0))) -
         dot(net.out, through(net.head, head_input<Net>(pools, features, 1)));
}

// Wider registers do the same sums in the same order, only more of them at once.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WIDE_IF_POSSIBLE [[gnu::target_clones("avx2", "default")]]
#else
#define WIDE_IF_POSSIBLE
#endif

template <class Net>
WIDE_IF_POSSIBLE float forward(const Net& net, const Features& features) {
  Pools pools{};
  for (const Row& row : features.rows)
    add_scaled(pools[row.side][row.kind], through(net.row[row.kind], row), row.weight);
  return lead(net, pools, features);
}

template <class Net>
WIDE_IF_POSSIBLE void backward(const Net& net, const Features& features, float target, float scale, Net& gradient) {
  Pools pools{};
  std::vector<Layer<kWidth>> layers;
  layers.reserve(features.rows.size());
  for (const Row& row : features.rows) {
    add_scaled(pools[row.side][row.kind], layers.emplace_back(through(net.row[row.kind], row)), row.weight);
  }
  const float error = (squash(lead(net, pools, features)) - target) * scale;
  Pools slopes{};
  for (const Side side : kSides) {
    const auto input = head_input<Net>(pools, features, side);
    const auto layer = through(net.head, input);
    const float sign = side == 0 ? error : -error;
    add_scaled(gradient.out, layer, sign);
    const auto below = back(net.head, input, gated(layer, net.out, sign), gradient.head);
    for (int at = 0; at < 2 * kRowKinds * kWidth; ++at) {
      slopes[side ^ (at / (kRowKinds * kWidth))][at / kWidth % kRowKinds][at % kWidth] += below[at];
    }
  }
  for (std::size_t at = 0; at < layers.size(); ++at) {
    const Row& row = features.rows[at];
    back(net.row[row.kind], row, gated(layers[at], slopes[row.side][row.kind], row.weight), gradient.row[row.kind]);
  }
}

}  // namespace

template <int RowInputs, int Inner, int GlobalInputs, int HeadWidth>
auto Perceptron<RowInputs, Inner, GlobalInputs, HeadWidth>::from(std::span<const float, kParameters> parameters)
    -> Perceptron {
  std::array<float, kParameters> copy{};
  std::ranges::copy(parameters, copy.begin());
  return std::bit_cast<Perceptron>(copy);
}

template <int RowInputs, int Inner, int GlobalInputs, int HeadWidth>
float Perceptron<RowInputs, Inner, GlobalInputs, HeadWidth>::value(const Features& features) const {
  return forward(*this, features);
}

template <int RowInputs, int Inner, int GlobalInputs, int HeadWidth>
void Perceptron<RowInputs, Inner, GlobalInputs, HeadWidth>::add_gradient(const Features& features, float target,
                                                                         float scale, Perceptron& gradient) const {
  backward(*this, features, target, scale, gradient);
}

template struct Perceptron<48, 0, 8, kWidth>;
template struct Perceptron<kRowInputs, 64, kGlobalInputs, 64>;

float squash(float lead) {
  const float size = std::abs(lead);
  const float odds = 1 + size * (1 + size * (0.5F + size / 6));
  return lead >= 0 ? odds / (1 + odds) : 1 / (1 + odds);
}

float worth_of(Score score) {
  const int margin = score[0] - score[1];
  const float result = margin > 0 ? 1 : margin < 0 ? 0 : 0.5F;
  return 0.5F * result + 0.5F * squash(static_cast<float>(margin) / 20);
}

}  // namespace vedette::ai
