// Solves a zero-sum game given as a table, by regret matching (Hart and Mas-Colell) in Tammelin's "plus" form.
#pragma once

#include <span>
#include <vector>

#include "core/rng.hpp"

namespace vedette::aigles {

// By row, then column: what the row player gets. Neither is empty.
using Payoffs = std::vector<std::vector<double>>;
// Chances that sum to 1.
using Mix = std::vector<double>;

struct Solution {
  Mix rows;
  Mix columns;
};

Solution solve(const Payoffs& payoffs, int rounds);
std::size_t draw(std::span<const double> mix, Rng& rng);

}  // namespace vedette::aigles
