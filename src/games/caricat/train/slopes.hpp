// The way back through a layer. Each takes the slope of the loss at the layer's sums.
#pragma once

#include "ai/layers.hpp"

namespace vedette::caricat {

// The slope that gets back through a rectifier.
template <std::size_t Width>
[[gnu::always_inline]] inline void gate(ai::Values<Width>& slope, const ai::Values<Width>& layer, float leak = 0) {
#pragma GCC unroll 8
  for (std::size_t at = 0; at < Width; at += 8)
    ai::lanes(slope[at]) = ai::lanes(layer[at]) > 0 ? ai::lanes(slope[at]) : ai::lanes(slope[at]) * leak;
}

template <std::size_t Size, std::size_t Width>
[[gnu::always_inline]] inline void back(const ai::Inputs<Size>& in, const ai::Values<Width>& slope,
                                        ai::Matrix<Size, Width>& gradient) {
  for (int at = 0; at < in.count; ++at) ai::add_scaled(gradient[in.numbers[at]], slope, in.values[at]);
}

// It adds to `below` the slope at each input that is not 0: the others were cut off by a rectifier.
template <std::size_t Size, std::size_t Width>
[[gnu::always_inline]] inline void back(const ai::Matrix<Size, Width>& weights, const ai::Values<Size>& in,
                                        const ai::Values<Width>& slope, ai::Matrix<Size, Width>& gradient,
                                        ai::Values<Size>& below) {
  std::array<std::uint16_t, Size> live;
  std::size_t count = 0;
  for (std::size_t at = 0; at < Size; ++at) {
    live[count] = at;
    count += in[at] != 0 ? 1 : 0;
  }
  for (const std::size_t at : std::span(live).first(count)) {
    ai::add_scaled(gradient[at], slope, in[at]);
    below[at] += ai::dot(weights[at], slope);
  }
}

}  // namespace vedette::caricat
