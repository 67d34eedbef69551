// The orders that a side should try for, by the value network.
#pragma once

#include "games/caricat/ai/tactics.hpp"

namespace vedette::caricat {

struct OrderOption {
  Action action;
  float gain;  // in worth, over the order that the leader holds
};

struct OrderChoice {
  Actions wanted;
  std::vector<OrderOption> options;  // every change that was weighed
};

// For the side that is to act. A failed try changes nothing, so each order is judged as if it were obtained.
OrderChoice choose_orders(const Scenario& scenario, const State& state, Tactics& tactics, Board& board);

}  // namespace vedette::caricat
