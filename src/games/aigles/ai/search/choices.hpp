// What a search has to choose from: whole marker sets from the script, and other markers for single units.
#pragma once

#include "core/rng.hpp"
#include "games/aigles/ai/lieutenant.hpp"

namespace vedette::aigles {

// All that a side says in a phase, but for its seal. No marker's legality depends on another's.
struct MarkerSet {
  std::vector<Command> markers;  // one for each free unit that the player may mark, in order of id
  std::vector<Command> staff;    // the officers' rides and orders

  bool operator==(const MarkerSet&) const = default;
};

Style random_style(Rng& rng);
MarkerSet scripted_set(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                       const Style& style, const ai::Interrupt& interrupt = {});
Action sealed(const MarkerSet& set);

// For each free unit in order of id, legal markers, all different: first those that it has in `sets`, in their order,
// and then others that are worth a try.
using Menus = std::vector<std::vector<Marker>>;
Menus menus_for(const Scenario& scenario, const State& state, Side side, const Directive& directive,
                std::span<const MarkerSet> sets, const ai::Interrupt& interrupt = {});

}  // namespace vedette::aigles
