// Picks the best of several candidates whose worth can only be sampled, by successive halving (Karnin, Koren and
// Somekh).
#pragma once

#include <algorithm>
#include <bit>
#include <numeric>

#include "ai/player.hpp"

namespace vedette::ai {

// Counted in work rather than time, so that a seed gives the same choice on any machine.
struct Budget {
  std::int64_t left = 0;
  Interrupt interrupt;

  bool spent() const { return left <= 0 || interrupt.due(); }
};

// `sample(candidate, seed)` gives one sample of its worth, and takes its cost from `budget`. Candidates meet the same
// seeds. The first is the favourite: the others must beat it by `margin`, so that noise alone does not unseat it.
template <class Sample>
std::size_t successive_halving(std::size_t candidates, Budget& budget, Rng& rng, double margin, Sample sample) {
  std::vector<std::size_t> running(candidates);
  std::iota(running.begin(), running.end(), 0);
  std::vector<double> totals(candidates);
  while (running.size() > 1 && !budget.spent()) {
    const std::int64_t keep = budget.left - budget.left / static_cast<int>(std::bit_width(running.size() - 1));
    do {
      const std::uint64_t seed = rng.next();
      for (const std::size_t one : running) totals[one] += sample(one, seed) + (one == 0 ? margin : 0);
    } while (budget.left > keep && !budget.interrupt.due());
    std::ranges::stable_sort(running, std::greater(), [&](std::size_t one) { return totals[one]; });
    running.resize((running.size() + 1) / 2);
  }
  return running[0];
}

}  // namespace vedette::ai
