// What the marshal's network sees beyond the colonel's: the odds of each contact, lines of retreat and marching times.
#pragma once

#include "ai/network.hpp"
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {

// The cost of the cheapest march from each hex to each objective, on an empty map.
class MarchCosts {
 public:
  // Does nothing when it already has this battle's.
  void measure(const Scenario& scenario);
  int cost(std::size_t objective, Hex from) const { return costs_[from * goals_.size() + objective]; }

 private:
  std::shared_ptr<const Map> map_;
  std::vector<Hex> goals_;
  std::vector<std::uint8_t> costs_;
};

// `features` are those of describe_position.
void add_deep_features(const Position& at, MarchCosts& marches, ai::Features& features);

}  // namespace vedette::caricat
