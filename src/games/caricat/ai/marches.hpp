// What the ground makes of a march: the movement points from every hex to every objective, by the cheapest route.
#pragma once

#include "games/caricat/rules/scenario.hpp"

namespace vedette::caricat {

class Marches {
 public:
  // It stands for any greater cost, and for no route at all.
  static constexpr int kLongest = 250;

  struct Ground {
    std::uint8_t lower_neighbours = 0;
    bool is_on_road = false;
    std::int16_t objective = -1;
  };

  // Does nothing if it has this scenario's already.
  void measure(const Scenario& scenario);

  int cost(std::size_t objective, Hex from) const { return costs_[from * goals_.size() + objective]; }
  const Ground& ground(Hex hex) const { return ground_[hex]; }

 private:
  void measure_to(std::size_t objective);

  std::shared_ptr<const Map> map_;
  std::vector<Hex> goals_;
  std::vector<std::uint8_t> costs_;
  std::vector<Ground> ground_;
};

}  // namespace vedette::caricat
