#include "games/caricat/ai/network/policy_network.hpp"

namespace vedette::caricat {

WIDE_IF_POSSIBLE void find_signals(const PolicyNetwork& network, const Summary& summary, Signals& signals) {
  signals.units.assign(summary.units.size(), {});
  signals.objectives.assign(summary.objectives.size(), {});
  signals.last_mover = kNobody;
  for (std::size_t row = 0; row < summary.units.size(); ++row)
    ai::add_product(signals.units[row], network.neighbour[summary.units[row].is_enemy ? 1 : 0], summary.units[row].in);
  for (std::size_t index = 0; index < summary.objectives.size(); ++index)
    ai::add_product(signals.objectives[index], network.objective, summary.objectives[index].in);
}

WIDE_IF_POSSIBLE float score_choice(const PolicyNetwork& network, const Summary& summary, Signals& signals,
                                    const ChoiceFeatures& features, ChoiceLayers& layers) {
  if (features.mover == kNobody) return 0;
  if (signals.last_mover != features.mover) {
    signals.last_mover = features.mover;
    signals.of_last_mover = {};
    ai::add_product(signals.of_last_mover, network.mover, summary.units[features.mover].in);
  }
  Wide first = signals.of_last_mover;
  ai::add_product(first, network.choice, features.in);
  if (features.target != kNobody) ai::add_product(first, network.target, summary.units[features.target].in);
  for (const auto [row, kind] : features.neighbours)
    ai::add_gated<kWide>(first[0], signals.units[row][0], network.from_neighbour[kind][0]);
  for (std::size_t index = 0; index < features.progress.size(); ++index) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < kWide; at += 8)
      ai::lanes(first[at]) += ai::lanes(signals.objectives[index][at]) * features.progress[index][2 * at / kWide];
  }
  ai::rectify(first);
  layers = {first, network.second_bias};
  ai::add_product(layers.second, network.second, first);
  ai::rectify(layers.second);
  return ai::dot(network.score, layers.second) + ai::dot(network.first_to_score, first);
}

}  // namespace vedette::caricat
