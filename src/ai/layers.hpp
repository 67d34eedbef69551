// The arithmetic of small neural networks. It uses only + and *, in a fixed order, so it gives the same result on any
// processor. Callers that need speed are marked WIDE_IF_POSSIBLE, and all of this is inlined into them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

// Wider registers do the same sums in the same order, only more of them at once.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WIDE_IF_POSSIBLE [[gnu::target_clones("avx2", "default")]]
#else
#define WIDE_IF_POSSIBLE
#endif

namespace vedette::ai {

// Every width is a multiple of 8.
template <std::size_t Width>
struct alignas(32) Values : std::array<float, Width> {};
template <std::size_t Inputs, std::size_t Width>
using Matrix = std::array<Values<Width>, Inputs>;

// Eight numbers at once. Left to find them itself, the compiler makes a network several times slower.
using Lanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

[[gnu::always_inline]] inline Lanes& lanes(float& first) { return reinterpret_cast<Lanes&>(first); }
[[gnu::always_inline]] inline const Lanes& lanes(const float& first) { return reinterpret_cast<const Lanes&>(first); }

// A layer's inputs, numbered in the order that they are added. Zeros take no room and no time.
template <std::size_t Size>
struct Inputs {
  // Leaves the storage as it is: clearing it would cost as much as using it.
  Inputs() {}  // NOLINT(modernize-use-equals-default)

  void clear() { count = next = 0; }
  void skip(int inputs) { next += inputs; }
  void add(float value) {
    numbers[count] = static_cast<std::uint16_t>(next++);
    values[count] = value;
    count += value != 0 ? 1 : 0;
  }
  void add(bool value) { add(value ? 1.0F : 0.0F); }
  void add(int value, float unit) { add(static_cast<float>(value) * (1 / unit)); }
  // `choices` inputs, of which this one is 1.
  void add_choice(int chosen, int choices) {
    numbers[count] = static_cast<std::uint16_t>(next + chosen);
    values[count++] = 1;
    next += choices;
  }
  [[gnu::always_inline]] void add_all(std::span<const float> all) {
    for (const float value : all) add(value);
  }

  int count = 0;
  int next = 0;
  std::array<std::uint16_t, Size> numbers;
  std::array<float, Size> values;
};

// `input(n)` gives the number and the value of the nth of `count` inputs.
template <std::size_t Size, std::size_t Width, class Input>
[[gnu::always_inline]] inline void add_rows(Values<Width>& sum, const Matrix<Size, Width>& weights, int count,
                                            Input input) {
  using Sum [[gnu::vector_size(32)]] = float;
  Sum sums[Width / 8];
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) sums[at / 8] = lanes(sum[at]);
  for (int next = 0; next < count; ++next) {
    const auto [number, value] = input(next);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < Width; at += 8) sums[at / 8] += lanes(weights[number][at]) * value;
  }
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(sum[at]) = sums[at / 8];
}

template <std::size_t Size, std::size_t Width>
[[gnu::always_inline]] inline void add_product(Values<Width>& sum, const Matrix<Size, Width>& weights,
                                               const Inputs<Size>& in) {
  add_rows(sum, weights, in.count, [&](int at) { return std::pair(in.numbers[at], in.values[at]); });
}

template <std::size_t Size, std::size_t Width>
[[gnu::always_inline]] inline void add_product(Values<Width>& sum, const Matrix<Size, Width>& weights,
                                               const Values<Size>& in) {
  add_rows(sum, weights, Size, [&](int at) { return std::pair(at, in[at]); });
}

template <std::size_t Width>
[[gnu::always_inline]] inline void add_scaled(Values<Width>& sum, const Values<Width>& values, float scale) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(sum[at]) += lanes(values[at]) * scale;
}

// Adds each of `Width` values, from `values` on, times its gate to the sums from `sums` on.
template <std::size_t Width>
[[gnu::always_inline]] inline void add_gated(float& sums, const float& values, const float& gates) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes((&sums)[at]) += lanes((&values)[at]) * lanes((&gates)[at]);
}

template <std::size_t Width>
[[gnu::always_inline]] inline void clear(Values<Width>& values) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(values[at]) = Lanes{};
}

template <std::size_t Width>
[[gnu::always_inline]] inline void rectify(Values<Width>& values) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) lanes(values[at]) = lanes(values[at]) > 0 ? lanes(values[at]) : 0;
}

// A rectifier that lets a little through, for layers whose units would otherwise fall silent for good.
inline constexpr float kLeak = 0.1F;

template <std::size_t Width>
[[gnu::always_inline]] inline void rectify_leakily(Values<Width>& values) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8)
    lanes(values[at]) = lanes(values[at]) > 0 ? lanes(values[at]) : lanes(values[at]) * kLeak;
}

template <std::size_t Width>
[[gnu::always_inline]] inline float dot(const Values<Width>& left, const Values<Width>& right) {
  Lanes sum{};
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8) sum += lanes(left[at]) * lanes(right[at]);
  return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
}

}  // namespace vedette::ai
