#include "games/caricat/ai/network/value_network.hpp"

#include <cmath>

#include "ai/network.hpp"

namespace vedette::caricat {
namespace {

[[gnu::always_inline]] inline std::array<Wide, 2> from_sides(const ai::Matrix<kSideInputs, kWide>& weights,
                                                             const Features& features) {
  std::array<Wide, 2> sums{};
  for (const Side side : kSides) ai::add_product(sums[side], weights, features.sides[side]);
  return sums;
}

template <std::size_t Width, std::size_t Size>
[[gnu::always_inline]] inline void pass_signals(const std::vector<Features::Pair>& pairs,
                                                const ai::Matrix<Size, Width>& gates, std::size_t layer,
                                                std::size_t from, std::vector<Judgement::Unit>& units) {
  for (const auto [one, other, on_one, on_other] : pairs) {
    ai::add_gated<Width>(units[one].heard[layer][from], units[other].layers[layer][from], gates[on_one][0]);
    ai::add_gated<Width>(units[other].heard[layer][from], units[one].layers[layer][from], gates[on_other][0]);
  }
}

[[gnu::always_inline]] inline void read_units(const ValueNetwork& network, const Features& features,
                                              std::vector<Judgement::Unit>& units) {
  const std::array<Wide, 2> sides = from_sides(network.side_to_unit, features);
  for (std::size_t row = 0; row < units.size(); ++row) {
    Wide& first = units[row].layers[0] = sides[features.units[row].side];
    ai::add_product(first, network.unit, features.units[row].in);
    ai::rectify(first);
  }
  for (std::size_t layer = 0; layer < kHearings; ++layer) {
    const Hearing& hearing = network.hearings[layer];
    for (Judgement::Unit& unit : units) ai::clear(unit.heard[layer]);
    pass_signals(features.enemies, hearing.from_enemy, layer, 0, units);
    pass_signals(features.friends, hearing.from_friend, layer, kToEnemies, units);
    for (Judgement::Unit& unit : units) {
      Wide& next = unit.layers[layer + 1] = hearing.bias;
      ai::add_product(next, hearing.own, unit.layers[layer]);
      ai::add_product(next, hearing.heard, unit.heard[layer]);
      ai::rectify(next);
    }
  }
  for (Judgement::Unit& unit : units) {
    for (int fate = 0; fate < kFates; ++fate)
      unit.fates[fate] = network.fate_bias[fate] + ai::dot(network.fate[fate], unit.layers.back());
  }
}

[[gnu::always_inline]] inline void read_objectives(const ValueNetwork& network, const Features& features,
                                                   Judgement& judgement) {
  const std::array<Wide, 2> sides = from_sides(network.side_to_objective, features);
  const std::size_t count = features.objectives.size();
  for (std::size_t index = 0; index < count; ++index) {
    Judgement::Objective& objective = judgement.objectives[index];
    objective.pressure = {};
    for (std::size_t row = 0; row < features.units.size(); ++row) {
      const ai::Values<kToObjectives> reach = reach_of(features.approaches[row * count + index]);
      ai::add_gated<kToObjectives>(objective.pressure[features.units[row].side][0],
                                   judgement.units[row].layers.back()[0], reach[0]);
    }
    for (const Side side : kSides) {
      Wide& first = objective.first[side] = sides[side];
      ai::add_product(first, network.objective, features.objectives[index].in[side]);
      ai::add_product(first, network.pressure[0], objective.pressure[side]);
      ai::add_product(first, network.pressure[1], objective.pressure[enemy_of(side)]);
      ai::rectify(first);
      ObjectiveLayer& second = objective.second[side] = network.objective_bias;
      ai::add_product(second, network.objective_second, first);
      ai::rectify_leakily(second);
    }
    objective.held = ai::dot(network.holder, objective.second[0]) - ai::dot(network.holder, objective.second[1]);
  }
}

// Turns what is foretold into chances, and those into the final margin that they promise, on several scales.
void foretell_margin(const Features& features, Judgement& judgement) {
  float margin = features.settled_lead;
  float variance = 4;
  for (std::size_t row = 0; row < features.units.size(); ++row) {
    const Features::Unit& unit = features.units[row];
    std::array<float, kFates>& fates = judgement.units[row].fates;
    fates[kIsEliminated] = ai::squash(fates[kIsEliminated]);
    fates[kLeavesByExit] = unit.exit_points > 0 ? ai::squash(fates[kLeavesByExit]) : 0;
    const float points = unit.exit_points * fates[kLeavesByExit] - unit.points * fates[kIsEliminated];
    margin += unit.side == 0 ? points : -points;
    variance += 3 * unit.points * unit.points * fates[kIsEliminated] * (1 - fates[kIsEliminated]);
  }
  for (std::size_t index = 0; index < features.objectives.size(); ++index) {
    const auto [first, second] = features.objectives[index].points;
    const float held = judgement.objectives[index].held = ai::squash(judgement.objectives[index].held);
    margin += held * first - (1 - held) * second;
    variance += (first + second) * (first + second) * held * (1 - held);
  }
  const float spread = std::sqrt(variance);
  const auto bounded = [](float value) { return value / (1 + std::abs(value) / 3); };
  for (const Side side : kSides) {
    const float own = side == 0 ? margin : -margin;
    judgement.margins[side] = {{bounded(own / 20), bounded(own / spread), bounded(own) / 3, bounded(spread / 15)}};
  }
}

[[gnu::always_inline]] inline void read_result(const ValueNetwork& network, const Features& features,
                                               Judgement& judgement) {
  judgement.armies = {};
  judgement.ground = {};
  for (std::size_t row = 0; row < features.units.size(); ++row)
    ai::add_scaled(judgement.armies[features.units[row].side], judgement.units[row].layers.back(),
                   features.unit_weight);
  for (std::size_t index = 0; index < features.objectives.size(); ++index) {
    for (const Side side : kSides)
      ai::add_scaled(judgement.ground[side], judgement.objectives[index].second[side],
                     features.objectives[index].weight);
  }
  judgement.head = from_sides(network.side_to_head, features);
  std::array<float, 2> leads{};
  for (const Side side : kSides) {
    Wide& head = judgement.head[side];
    for (const Side whose : kSides) {
      ai::add_product(head, network.armies[whose ^ side], judgement.armies[whose]);
      ai::add_product(head, network.objectives[whose ^ side], judgement.ground[whose]);
    }
    ai::add_product(head, network.margin, judgement.margins[side]);
    ai::rectify_leakily(head);
    leads[side] = ai::dot(network.result, head) + ai::dot(network.margin_to_result, judgement.margins[side]);
  }
  judgement.lead = leads[0] - leads[1];
}

}  // namespace

WIDE_IF_POSSIBLE void judge_position(const ValueNetwork& network, const Features& features, Judgement& judgement) {
  judgement.units.resize(features.units.size());
  judgement.objectives.resize(features.objectives.size());
  read_units(network, features, judgement.units);
  read_objectives(network, features, judgement);
  foretell_margin(features, judgement);
  read_result(network, features, judgement);
}

}  // namespace vedette::caricat
