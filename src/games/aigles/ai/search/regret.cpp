#include "games/aigles/ai/search/regret.hpp"

#include <algorithm>
#include <numeric>

namespace vedette::aigles {
namespace {

void normalise(Mix& weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight = total > 0 ? weight / total : 1.0 / static_cast<double>(weights.size());
}

struct RegretMatcher {
  explicit RegretMatcher(std::size_t choices) : regrets(choices), mix(choices), average(choices) { normalise(mix); }

  // `gain(choice)` is against the other's present mix. Later rounds count for more in the average.
  template <class Gain>
  void learn(int round, Gain gain) {
    double expected = 0;
    for (std::size_t at = 0; at < mix.size(); ++at) {
      const double gained = gain(at);
      expected += mix[at] * gained;
      regrets[at] += gained;
    }
    for (double& regret : regrets) regret = std::max(regret - expected, 0.0);
    mix = regrets;
    normalise(mix);
    for (std::size_t at = 0; at < mix.size(); ++at) average[at] += round * mix[at];
  }

  std::vector<double> regrets;
  Mix mix;
  Mix average;
};

}  // namespace

Solution solve(const Payoffs& payoffs, int rounds) {
  RegretMatcher rows(payoffs.size());
  RegretMatcher columns(payoffs.front().size());
  for (int round = 1; round <= rounds; ++round) {
    rows.learn(round, [&](std::size_t row) {
      return std::inner_product(payoffs[row].begin(), payoffs[row].end(), columns.mix.begin(), 0.0);
    });
    columns.learn(round, [&](std::size_t column) {
      double gain = 0;
      for (std::size_t row = 0; row < payoffs.size(); ++row) gain -= rows.mix[row] * payoffs[row][column];
      return gain;
    });
  }
  normalise(rows.average);
  normalise(columns.average);
  return {rows.average, columns.average};
}

std::size_t draw(std::span<const double> mix, Rng& rng) {
  constexpr int kGrain = 1 << 24;
  double left = (rng.below(kGrain) + 0.5) / kGrain;
  std::size_t at = 0;
  for (; at + 1 < mix.size() && left > mix[at]; ++at) left -= mix[at];
  return at;
}

}  // namespace vedette::aigles
