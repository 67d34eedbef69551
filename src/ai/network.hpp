// The evaluation of any game: a small network over rows of features, one row to a unit or an objective. Rows are
// summed by side, so it fits any map and any armies, and it is antisymmetric, so it favours neither side. It uses only
// +, -, * and /, in a fixed order, so it gives the same result on any processor.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "core/side.hpp"

namespace vedette::ai {

inline constexpr int kRowKinds = 2;
inline constexpr int kRowInputs = 72;
inline constexpr int kGlobalInputs = 12;
inline constexpr int kWidth = 32;

struct Row {
  Row(int row_kind, Side of, float scale) : kind(row_kind), side(of), weight(scale) {}
  // Inputs are numbered in the order that they are added, and zeros take no room.
  void add(float value) {
    inputs[count] = next++;
    values[count] = value;
    count += value != 0 ? 1 : 0;
  }
  void add(bool value) { add(value ? 1.0F : 0.0F); }
  void add(int value, float unit) { add(static_cast<float>(value) / unit); }
  // `choices` inputs, of which this one is 1.
  void add_choice(int chosen, int choices) {
    inputs[count] = next + chosen;
    values[count++] = 1;
    next += choices;
  }

  std::uint8_t kind;
  Side side;
  std::uint8_t count = 0;
  std::uint8_t next = 0;
  float weight;
  std::array<std::uint8_t, kRowInputs> inputs;
  std::array<float, kRowInputs> values;
};

struct Features {
  std::vector<Row> rows;
  std::array<std::array<float, kGlobalInputs>, 2> globals{};  // as each side would put them
};

template <int Width>
using Layer = std::array<float, Width>;
// The weights of each input, and last the bias.
template <int Inputs, int Width>
using Weights = std::array<Layer<Width>, Inputs + 1>;

// With `Inner` above 0, a row passes through a layer of that width first.
template <int RowInputs, int Inner, int GlobalInputs, int HeadWidth>
struct alignas(64) Perceptron {
  static constexpr int kHeadInputs = 2 * kRowKinds * kWidth + GlobalInputs;
  struct DeepRow {
    Weights<RowInputs, Inner> inner;
    Weights<Inner, kWidth> outer;
  };
  using RowWeights = std::conditional_t<Inner == 0, Weights<RowInputs, kWidth>, DeepRow>;

  std::array<RowWeights, kRowKinds> row{};
  Weights<kHeadInputs, HeadWidth> head{};
  Layer<HeadWidth> out{};

  static constexpr std::size_t kParameters = (sizeof(row) + sizeof(head) + sizeof(out)) / sizeof(float);
  static Perceptron from(std::span<const float, kParameters> parameters);

  // Positive when the first side is ahead; `squash` makes it a chance.
  float value(const Features& features) const;
  // Adds to `gradient` the slope of the cross-entropy against `target`, a chance, times `scale`.
  void add_gradient(const Features& features, float target, float scale, Perceptron& gradient) const;
};

// The deep one costs several times as much, which only a marshal can afford.
using Network = Perceptron<48, 0, 8, kWidth>;
using DeepNetwork = Perceptron<kRowInputs, 64, kGlobalInputs, 64>;

// Rises from 0 to 1, much as the logistic function does.
float squash(float lead);
// What a final score is worth to the first side: mostly the win, and a little the margin, so that play stays sensible
// when the result is no longer in doubt.
float worth_of(Score score);

}  // namespace vedette::ai
