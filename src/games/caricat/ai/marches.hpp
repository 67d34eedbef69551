// What the ground makes of a march: the movement points from every hex to every objective, by the cheapest route.
#pragma once

#include "games/caricat/rules/scenario.hpp"

namespace vedette::caricat {

class Marches {
 public:
  // It stands for any greater cost, and for no route at all.
  static constexpr int kLongest = 250;

  static constexpr int kNear = 7;

  struct Ground {
    std::uint8_t lower_neighbours = 0;
    bool is_on_road = false;
    std::int16_t objective = -1;
  };

  // Does nothing if it has this scenario's already.
  void measure(const Scenario& scenario);

  int cost(std::size_t objective, Hex from) const { return costs_[from * goals_.size() + objective]; }
  const Ground& ground(Hex hex) const { return ground_[hex]; }
  // To come next to `target`, which is no more than kNear away. Each hex's costs are worked out when first wanted.
  int cost_to_close(Hex from, Hex target) const {
    if (closing_[from].empty()) measure_closing(from);
    return closing_[from][target - from + window_];
  }

 private:
  void measure_to(std::size_t objective);
  void measure_closing(Hex from) const;

  std::shared_ptr<const Map> map_;
  std::vector<Hex> goals_;
  std::vector<std::uint8_t> costs_;
  std::vector<Ground> ground_;
  int window_ = 0;  // the most by which the numbers of two near hexes differ
  mutable std::vector<std::vector<std::uint8_t>> closing_;
};

}  // namespace vedette::caricat
