#include "ai/race.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::ai {
namespace {

// The samples that the expected noise counts for.
constexpr float kNoiseTrust = 1.5F;

struct Runner {
  std::size_t number;
  float total;
  std::vector<float> samples;
};

// Roughly what a rival may yet gain over the leader, shared among the samples that it would take to know.
float promise_of(const Runner& rival, const Runner& leader, const RaceTerms& terms) {
  const auto count = static_cast<float>(rival.samples.size());
  float sum = 0;
  float squares = 0;
  for (std::size_t at = 0; at < rival.samples.size(); ++at) {
    const float difference = rival.samples[at] - leader.samples[at];
    sum += difference;
    squares += difference * difference;
  }
  const float scatter = std::max(squares - sum * sum / (count + 1), 0.0F);
  const float weight = count + terms.trust;
  const float error = std::sqrt((scatter + kNoiseTrust * terms.noise * terms.noise) / (count + kNoiseTrust) / weight);
  const float nearness = std::max(1 - (leader.total - rival.total) / weight / (3 * error), 0.0F);
  return 0.4F * error * nearness * nearness * nearness / weight;
}

}  // namespace

std::size_t race(std::span<const float> estimates, const RaceTerms& terms, Budget& budget, Rng& rng,
                 const std::function<float(std::size_t, std::uint64_t)>& sample) {
  std::vector<Runner> runners;
  runners.reserve(estimates.size());
  for (std::size_t number = 0; number < estimates.size(); ++number)
    runners.push_back({number, terms.trust * estimates[number]});
  for (;;) {
    std::ranges::stable_sort(runners, std::greater(), &Runner::total);
    const auto has_lost = [&](const Runner& rival) { return promise_of(rival, runners[0], terms) <= terms.price; };
    runners.erase(std::remove_if(runners.begin() + 1, runners.end(), has_lost), runners.end());
    const std::size_t leader = runners[0].number;
    if (runners.size() == 1 || budget.spent()) return leader;
    const std::uint64_t seed = rng.next();
    for (Runner& runner : runners) {
      runner.total += runner.samples.emplace_back(sample(runner.number, seed));
      if (budget.interrupt.due()) return leader;
    }
  }
}

}  // namespace vedette::ai
