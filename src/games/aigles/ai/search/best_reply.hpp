// Learns a best reply unit by unit. Every trial changes many units at once, and a regression tells apart what each
// marker did, so that one playout informs the choice of every unit.
#pragma once

#include <functional>

#include "ai/successive_halving.hpp"
#include "games/aigles/ai/search/choices.hpp"

namespace vedette::aigles {

class BestReply {
 public:
  // A sample of a set's worth, which takes its cost from the budget. The seed picks the dice and the enemy's set.
  using Sampler = std::function<double(const MarkerSet&, std::uint64_t seed)>;

  // Each of the `menus` starts with the marker in `script`, which is kept unless another proves better.
  BestReply(MarkerSet script, Menus menus);

  bool has_choice() const;
  // Runs trials until `work` is spent. What it learned before still counts.
  void study(const Sampler& sample, ai::Budget& budget, std::int64_t work, Rng& rng);
  MarkerSet best() const;
  // A set that may well be the best, for all that the trials show.
  MarkerSet plausible(Rng& rng) const;

 private:
  using Picks = std::vector<std::uint8_t>;  // from each menu
  struct Effect {
    double mean = 0;
    double doubt = 1;  // a standard deviation
  };

  Picks pick(Rng& rng, int daring_percent, double spread) const;
  MarkerSet set_of(const Picks& picks) const;
  void fit();
  void fit_unit(std::size_t slot, std::vector<double>& residuals, double noise);

  MarkerSet script_;
  Menus menus_;
  std::vector<std::vector<Effect>> effects_;  // of each marker on the menus
  std::vector<Picks> tried_;                  // in batches that share a seed
  std::vector<double> worths_;
};

}  // namespace vedette::aigles
