#include "games/aigles/ai/search/best_reply.hpp"

#include <cmath>
#include <numeric>

namespace vedette::aigles {
namespace {

constexpr std::size_t kBatch = 6;
constexpr int kStages = 4;
// Before any trial, a marker counts as if it had had this many, and had come out below the script's by this share of
// one trial's noise.
constexpr double kPriorTrials = 6;
constexpr double kHandicap = 0.6;

// Roughly normal, with no call on a maths library that might differ between machines.
double bell(Rng& rng) { return (rng.between(-1000, 1000) + rng.between(-1000, 1000) + rng.between(-1000, 1000)) / 1e3; }

// Takes out what each batch owes to its seed.
void centre_batches(std::vector<double>& values) {
  for (auto batch = values.begin(); batch != values.end(); batch += kBatch) {
    const double mean = std::accumulate(batch, batch + kBatch, 0.0) / kBatch;
    std::for_each(batch, batch + kBatch, [&](double& value) { value -= mean; });
  }
}

}  // namespace

BestReply::BestReply(MarkerSet script, Menus menus) : script_(std::move(script)), menus_(std::move(menus)) {
  for (const std::vector<Marker>& menu : menus_) effects_.emplace_back(menu.size());
}

bool BestReply::has_choice() const {
  return std::ranges::any_of(menus_, [](const std::vector<Marker>& menu) { return menu.size() > 1; });
}

// Thompson sampling for some units, and the best so far for the others.
BestReply::Picks BestReply::pick(Rng& rng, int daring_percent, double spread) const {
  Picks picks;
  picks.reserve(effects_.size());
  for (const std::vector<Effect>& effects : effects_) {
    const bool dares = rng.below(100) < daring_percent;
    std::size_t best = 0;
    double most = 0;
    for (std::size_t at = 0; at < effects.size(); ++at) {
      const double hope = effects[at].mean + (dares ? spread * effects[at].doubt * bell(rng) : 0);
      if (at > 0 && hope <= most) continue;
      best = at;
      most = hope;
    }
    picks.push_back(static_cast<std::uint8_t>(best));
  }
  return picks;
}

MarkerSet BestReply::set_of(const Picks& picks) const {
  MarkerSet set = script_;
  for (std::size_t slot = 0; slot < picks.size(); ++slot) set.markers[slot].marker = menus_[slot][picks[slot]];
  return set;
}

MarkerSet BestReply::best() const {
  Rng unused(0);
  return set_of(pick(unused, 0, 0));
}

MarkerSet BestReply::plausible(Rng& rng) const { return set_of(pick(rng, 100, 0.6)); }

void BestReply::study(const Sampler& sample, ai::Budget& budget, std::int64_t work, Rng& rng) {
  const std::int64_t start = budget.left;
  for (int stage = 1; stage <= kStages && !budget.spent(); ++stage) {
    while (start - budget.left < work * stage / kStages && !budget.interrupt.due()) {
      const std::uint64_t seed = rng.next();
      for (std::size_t count = 0; count < kBatch; ++count) {
        tried_.push_back(pick(rng, 60, 1.5));
        worths_.push_back(sample(set_of(tried_.back()), seed));
      }
    }
    if (!tried_.empty()) fit();
  }
}

// Ridge regression, by refitting one unit at a time to what the others leave unexplained.
void BestReply::fit() {
  std::vector<double> residuals = worths_;
  for (std::size_t at = 0; at < tried_.size(); ++at) {
    for (std::size_t slot = 0; slot < effects_.size(); ++slot) residuals[at] -= effects_[slot][tried_[at][slot]].mean;
  }
  for (int pass = 0; pass < 3; ++pass) {
    centre_batches(residuals);
    const double squares = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
    const double noise = std::sqrt(squares / static_cast<double>(residuals.size())) + 1e-4;
    for (std::size_t slot = 0; slot < effects_.size(); ++slot) fit_unit(slot, residuals, noise);
  }
}

void BestReply::fit_unit(std::size_t slot, std::vector<double>& residuals, double noise) {
  std::vector<Effect>& effects = effects_[slot];
  std::vector<double> trials(effects.size(), kPriorTrials);
  std::vector<double> totals(effects.size(), -kPriorTrials * kHandicap * noise);
  totals[0] = 0;
  for (std::size_t at = 0; at < tried_.size(); ++at) {
    const std::size_t picked = tried_[at][slot];
    residuals[at] += effects[picked].mean;
    totals[picked] += residuals[at];
    ++trials[picked];
  }
  for (std::size_t at = 0; at < effects.size(); ++at)
    effects[at] = {totals[at] / trials[at], noise / std::sqrt(trials[at])};
  for (std::size_t at = 0; at < tried_.size(); ++at) residuals[at] -= effects[tried_[at][slot]].mean;
}

}  // namespace vedette::aigles
