#include "games/aigles/ai/search/best_reply.hpp"

#include <cmath>
#include <numeric>

namespace vedette::aigles {
namespace {

constexpr std::size_t kBatch = 6;
constexpr int kStages = 5;
// Before any trial, a marker counts as if it had had this many, and had come out below the script's by this share of
// one trial's noise.
constexpr double kPriorTrials = 2.0;
constexpr double kHandicap = 0.4;
// However many the trials, the network has errors of its own, so a marker must beat the script's by this.
constexpr double kLeastGain = 0.005;
// A trial counts for this much less with each stage, since the unit's neighbours have changed their minds.
constexpr double kFading = 0.8;
// How often a unit tries its luck in a trial, and by how many standard deviations.
constexpr double kDaring = 0.8;
constexpr double kSpread = 1.8;

// Roughly normal, with no call on a maths library that might differ between machines.
double bell(Rng& rng) {
  const std::uint64_t bits = rng.next();
  return static_cast<double>((bits & 0xffffU) + (bits >> 16U & 0xffffU) + (bits >> 32U & 0xffffU)) / 32768 - 3;
}

}  // namespace

BestReply::BestReply(MarkerSet script, Menus menus, Concerns concerns)
    : script_(std::move(script)), menus_(std::move(menus)) {
  for (std::size_t slot = 0; slot < menus_.size(); ++slot) {
    if (menus_[slot].size() > 1)
      choosers_.push_back(
          {.slot = slot, .concerns = std::move(concerns[slot]), .effects = std::vector<Effect>(menus_[slot].size())});
  }
  for (Chooser& chooser : choosers_) {
    for (std::size_t other = 0; other < choosers_.size(); ++other) {
      const int site = script_.markers[choosers_[other].slot].who;
      const auto found = std::ranges::find(chooser.concerns, site, &Concern::site);
      if (&choosers_[other] != &chooser && found != chooser.concerns.end())
        chooser.neighbours.push_back({other, std::abs(found->weight) * 0.8});
    }
  }
}

// Thompson sampling. With no spread, it is the best so far.
std::uint8_t BestReply::pick(const Chooser& chooser, Rng& rng, double spread) {
  std::size_t best = 0;
  double most = 0;
  for (std::size_t at = 0; at < chooser.effects.size(); ++at) {
    const double hope =
        chooser.effects[at].mean + spread * chooser.effects[at].doubt * bell(rng) + (at == 0 ? kLeastGain : 0);
    if (at > 0 && hope <= most) continue;
    best = at;
    most = hope;
  }
  return static_cast<std::uint8_t>(best);
}

MarkerSet BestReply::best() const {
  Rng unused(0);
  MarkerSet set = script_;
  for (const Chooser& chooser : choosers_)
    set.markers[chooser.slot].marker = menus_[chooser.slot][pick(chooser, unused, 0)];
  return set;
}

MarkerSet BestReply::plausible(Rng& rng) const {
  MarkerSet set = script_;
  for (const Chooser& chooser : choosers_)
    set.markers[chooser.slot].marker = menus_[chooser.slot][pick(chooser, rng, 0.7)];
  return set;
}

void BestReply::study(const Sampler& sample, ai::Budget& budget, std::int64_t work, Rng& rng) {
  const std::int64_t start = budget.left;
  MarkerSet set = script_;
  for (int stage = 1; stage <= kStages && has_choice(); ++stage) {
    if (start - budget.left >= work * stage / kStages) continue;
    for (double& weight : weights_) weight *= kFading;
    while (start - budget.left < work * stage / kStages) {
      const std::uint64_t seed = rng.next();
      for (std::size_t count = 0; count < kBatch; ++count) {
        for (Chooser& chooser : choosers_) {
          chooser.picks.push_back(pick(chooser, rng, rng.below(100) < 100 * kDaring ? kSpread : 0));
          set.markers[chooser.slot].marker = menus_[chooser.slot][chooser.picks.back()];
        }
        const std::span<const float> worths = sample(set, seed);
        for (Chooser& chooser : choosers_) {
          double& gain = chooser.gains.emplace_back();
          for (const auto [site, weight] : chooser.concerns) gain += weight * worths[site];
        }
        weights_.push_back(1);
      }
      // What was learned in the last stage stands, and nothing more is fitted.
      if (budget.interrupt.due()) return;
    }
    for (int pass = 0; pass < 2; ++pass) {
      for (Chooser& chooser : choosers_) fit(chooser);
    }
  }
}

// Ridge regression, on what the batch's seed and the unit's neighbours leave unexplained.
void BestReply::fit(Chooser& chooser) {
  std::vector<Effect>& effects = chooser.effects;
  std::vector<double> residuals = chooser.gains;
  for (const auto [other, share] : chooser.neighbours) {
    const Chooser& neighbour = choosers_[other];
    for (std::size_t at = 0; at < residuals.size(); ++at)
      residuals[at] -= share * neighbour.effects[neighbour.picks[at]].mean;
  }
  for (std::size_t at = 0; at < residuals.size(); ++at) residuals[at] -= effects[chooser.picks[at]].mean;
  for (auto batch = residuals.begin(); batch != residuals.end(); batch += kBatch) {
    const double mean = std::accumulate(batch, batch + kBatch, 0.0) / kBatch;
    std::for_each(batch, batch + kBatch, [&](double& value) { value -= mean; });
  }
  const double squares = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
  const double noise = std::sqrt(squares / static_cast<double>(residuals.size())) + 1e-4;
  std::vector<double> trials(effects.size(), kPriorTrials);
  std::vector<double> totals(effects.size(), -kPriorTrials * kHandicap * noise);
  totals[0] = 0;
  for (std::size_t at = 0; at < residuals.size(); ++at) {
    const std::size_t picked = chooser.picks[at];
    totals[picked] += weights_[at] * (residuals[at] + effects[picked].mean);
    trials[picked] += weights_[at];
  }
  for (std::size_t at = 0; at < effects.size(); ++at)
    effects[at] = {totals[at] / trials[at], noise / std::sqrt(trials[at])};
}

}  // namespace vedette::aigles
