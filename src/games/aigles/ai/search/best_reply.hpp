// Learns a best reply unit by unit. Every trial changes many units at once, and each unit is judged by what happened on
// its own part of the field. So one playout informs the choice of every unit, however large the battle.
#pragma once

#include <functional>

#include "ai/budget.hpp"
#include "games/aigles/ai/search/choices.hpp"

namespace vedette::aigles {

class BestReply {
 public:
  // A sample of what each site is worth after a set, which takes its cost from the budget. The seed picks the dice and
  // the enemy's set.
  using Sampler = std::function<std::span<const float>(const MarkerSet&, std::uint64_t seed)>;
  // How much a unit answers for a site. It is negative for the second side's units.
  struct Concern {
    int site = 0;
    float weight = 0;
  };
  using Concerns = std::vector<std::vector<Concern>>;  // for each menu

  // Each of the `menus` starts with the marker in `script`, which is kept unless another proves better. A unit's own
  // site is its index.
  BestReply(MarkerSet script, Menus menus, Concerns concerns);

  bool has_choice() const { return !choosers_.empty(); }
  // Runs trials until `work` is spent. What it learned before still counts, but for less.
  void study(const Sampler& sample, ai::Budget& budget, std::int64_t work, Rng& rng);
  MarkerSet best() const;
  // A set that may well be the best, for all that the trials show.
  MarkerSet plausible(Rng& rng) const;

 private:
  struct Effect {
    double mean = 0;
    double doubt = 1;  // a standard deviation
  };
  struct Neighbour {
    std::size_t chooser = 0;
    double share = 0;  // of its effect, that shows in this unit's gains
  };
  // A unit with more than one marker to choose from.
  struct Chooser {
    std::size_t slot = 0;
    std::vector<Concern> concerns;
    std::vector<Neighbour> neighbours;
    std::vector<Effect> effects;      // of each marker on its menu
    std::vector<std::uint8_t> picks;  // by trial
    std::vector<double> gains;
  };

  static std::uint8_t pick(const Chooser& chooser, Rng& rng, double spread);
  void fit(Chooser& chooser);

  MarkerSet script_;
  Menus menus_;
  std::vector<Chooser> choosers_;
  std::vector<double> weights_;  // of each trial. They come in batches that share a seed
};

}  // namespace vedette::aigles
