// An evaluation that is a sum. Each unit, objective and command is a row of features, which a small network values by
// itself, so a search can tell on which part of the field a gain was made. It uses only +, - and *, in a fixed order,
// so it gives the same result on any processor.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vedette::ai {

inline constexpr int kKindsOfRow = 3;
inline constexpr int kAllInputs = 128;  // of all the kinds together

class RowFeatures {
 public:
  struct Input {
    int number = 0;
    float value = 0;
  };
  struct Row {
    int kind = 0;
    int site = 0;      // what it describes, in the game's own numbering
    float weight = 0;  // negative for the second side
    int first = 0;     // of its inputs
    int count = 0;
  };

  void clear() {
    rows_.clear();
    inputs_.clear();
  }
  // The row's inputs are numbered from `first_input`, in the order in which they are added. The first is always 1.
  void begin_row(int kind, int first_input, int site, float weight) {
    rows_.push_back({kind, site, weight, static_cast<int>(inputs_.size())});
    next_ = first_input;
    add(true);
  }
  // Zeros take no room.
  void add(float value) {
    if (value != 0) {
      inputs_.push_back({next_, value});
      ++rows_.back().count;
    }
    ++next_;
  }
  void add(bool value) { add(value ? 1.0F : 0.0F); }
  void add(int value, float unit) { add(static_cast<float>(value) / unit); }
  // `choices` inputs, of which this one is 1.
  void add_choice(int chosen, int choices) {
    next_ += chosen;
    add(true);
    next_ += choices - chosen - 1;
  }

  std::span<const Row> rows() const { return rows_; }
  std::span<const Input> inputs_of(const Row& row) const { return std::span(inputs_).subspan(row.first, row.count); }

 private:
  std::vector<Row> rows_;
  std::vector<Input> inputs_;
  int next_ = 0;
};

struct alignas(16) RowNetwork {
  static constexpr int kFirstWidth = 32;
  static constexpr int kSecondWidth = 16;
  using First = std::array<float, kFirstWidth>;
  using Second = std::array<float, kSecondWidth>;
  struct Head {
    std::array<Second, kFirstWidth> weights;
    Second bias;
    Second out;
  };

  std::array<First, kAllInputs> first;
  std::array<Head, kKindsOfRow> heads;

  static constexpr std::size_t kParameters = (sizeof(first) + sizeof(heads)) / sizeof(float);

  // Positive when the first side is ahead; `squash` makes it a chance.
  float value(const RowFeatures& features) const;
  // Adds each row's part of that, times `scale`, to its site.
  void add_values(const RowFeatures& features, float scale, std::span<float> by_site) const;
  // Adds to `gradient` the slope of the cross-entropy against `target`, a chance, times `scale`.
  void add_gradient(const RowFeatures& features, float target, float scale, RowNetwork& gradient) const;
};

}  // namespace vedette::ai
