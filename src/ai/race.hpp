// Picks the best of several candidates whose worth can only be sampled. Each is sampled for as long as that is likely
// to pay, so a plain decision is quick and a close one gets the time.
#pragma once

#include <functional>
#include <span>

#include "ai/budget.hpp"

namespace vedette::ai {

struct RaceTerms {
  float price = 0;  // the worth that one more sample must promise
  float trust = 1;  // the number of samples that a first estimate counts for
  float noise = 0;  // the spread to expect of the difference between two candidates on one seed
};

// `sample(candidate, seed)` gives one sample of its worth, and takes its cost from `budget`. Candidates meet the same
// seeds.
std::size_t race(std::span<const float> estimates, const RaceTerms& terms, Budget& budget, Rng& rng,
                 const std::function<float(std::size_t, std::uint64_t)>& sample);

}  // namespace vedette::ai
