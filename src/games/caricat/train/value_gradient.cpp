// The loss is the cross-entropy of each thing foretold. Nothing flows back through the foretold margin.
#include "ai/network.hpp"
#include "games/caricat/train/lessons.hpp"
#include "games/caricat/train/slopes.hpp"

namespace vedette::caricat {
namespace {

// Against the result's 1.
constexpr float kHolderWeight = 0.6F;
constexpr std::array<float, kFates> kFateWeights{1, 1, 1, 0.4F};

struct Backward {
  const ValueNetwork& network;
  const PositionLesson& lesson;
  const Features& features;
  const Judgement& judgement;
  ValueNetwork& gradient;
  std::vector<Judgement::Unit> units;  // the slopes at their layers
  std::array<Wide, 2> armies{};
  std::array<ObjectiveLayer, 2> ground{};

  [[gnu::always_inline]] void through_result(float error) {
    for (const Side side : kSides) {
      const float sign = side == 0 ? error : -error;
      ai::add_scaled(gradient.result, judgement.head[side], sign);
      ai::add_scaled(gradient.margin_to_result, judgement.margins[side], sign);
      Wide slope{};
      ai::add_scaled(slope, network.result, sign);
      gate(slope, judgement.head[side], ai::kLeak);
      back(features.sides[side], slope, gradient.side_to_head);
      for (const Side whose : kSides) {
        back(network.armies[whose ^ side], judgement.armies[whose], slope, gradient.armies[whose ^ side],
             armies[whose]);
        back(network.objectives[whose ^ side], judgement.ground[whose], slope, gradient.objectives[whose ^ side],
             ground[whose]);
      }
      ai::Values<kMarginInputs> unused{};
      back(network.margin, judgement.margins[side], slope, gradient.margin, unused);
    }
  }

  [[gnu::always_inline]] void through_objective(std::size_t index, std::array<Wide, 2>& sides) {
    const Judgement::Objective& objective = judgement.objectives[index];
    const float weight = features.objectives[index].weight;
    const float error = kHolderWeight * (weight + 0.1F) * (objective.held - lesson.held[index]);
    std::array<ai::Values<kToObjectives>, 2> pressure{};
    for (const Side side : kSides) {
      const float sign = side == 0 ? error : -error;
      ai::add_scaled(gradient.holder, objective.second[side], sign);
      ObjectiveLayer second{};
      ai::add_scaled(second, network.holder, sign);
      ai::add_scaled(second, ground[side], weight);
      gate(second, objective.second[side], ai::kLeak);
      ai::add_scaled(gradient.objective_bias, second, 1);
      Wide first{};
      back(network.objective_second, objective.first[side], second, gradient.objective_second, first);
      ai::add_scaled(sides[side], first, 1);
      back(features.objectives[index].in[side], first, gradient.objective);
      for (const Side whose : kSides)
        back(network.pressure[whose ^ side], objective.pressure[whose], first, gradient.pressure[whose ^ side],
             pressure[whose]);
    }
    for (std::size_t row = 0; row < units.size(); ++row) {
      const ai::Values<kToObjectives> reach = reach_of(features.approaches[row * features.objectives.size() + index]);
      ai::add_gated<kToObjectives>(units[row].layers.back()[0], pressure[features.units[row].side][0], reach[0]);
    }
  }

  [[gnu::always_inline]] void through_fates(std::size_t row) {
    const Judgement::Unit& unit = judgement.units[row];
    Wide& slope = units[row].layers.back();
    ai::add_scaled(slope, armies[features.units[row].side], features.unit_weight);
    for (int fate = 0; fate < kFates; ++fate) {
      if (fate == kLeavesByExit && features.units[row].exit_points == 0) continue;
      const float chance = fate < kIsSoonHit ? unit.fates[fate] : ai::squash(unit.fates[fate]);
      const float error = features.unit_weight * kFateWeights[fate] * (chance - lesson.fates[row][fate]);
      gradient.fate_bias[fate] += error;
      ai::add_scaled(gradient.fate[fate], unit.layers.back(), error);
      ai::add_scaled(slope, network.fate[fate], error);
    }
  }

  template <std::size_t Width, std::size_t Size>
  [[gnu::always_inline]] void through_pairs(const std::vector<Features::Pair>& pairs, std::size_t layer,
                                            std::size_t from, const ai::Matrix<Size, Width>& gates,
                                            ai::Matrix<Size, Width>& slopes) {
    for (const auto [one, other, on_one, on_other] : pairs) {
      for (const auto [hearer, sender, bearing] : {std::array{one, other, on_one}, std::array{other, one, on_other}}) {
        const float& heard = units[hearer].heard[layer][from];
        ai::add_gated<Width>(units[sender].layers[layer][from], heard, gates[bearing][0]);
        ai::add_gated<Width>(slopes[bearing][0], heard, judgement.units[sender].layers[layer][from]);
      }
    }
  }

  [[gnu::always_inline]] void through_hearing(std::size_t layer) {
    const Hearing& hearing = network.hearings[layer];
    Hearing& slopes = gradient.hearings[layer];
    for (std::size_t row = 0; row < units.size(); ++row) {
      const Judgement::Unit& unit = judgement.units[row];
      Wide& slope = units[row].layers[layer + 1];
      gate(slope, unit.layers[layer + 1]);
      ai::add_scaled(slopes.bias, slope, 1);
      back(hearing.own, unit.layers[layer], slope, slopes.own, units[row].layers[layer]);
      back(hearing.heard, unit.heard[layer], slope, slopes.heard, units[row].heard[layer]);
    }
    through_pairs(features.enemies, layer, 0, hearing.from_enemy, slopes.from_enemy);
    through_pairs(features.friends, layer, kToEnemies, hearing.from_friend, slopes.from_friend);
  }

  [[gnu::always_inline]] void through_first_layer() {
    std::array<Wide, 2> sides{};
    for (std::size_t row = 0; row < units.size(); ++row) {
      gate(units[row].layers[0], judgement.units[row].layers[0]);
      ai::add_scaled(sides[features.units[row].side], units[row].layers[0], 1);
      back(features.units[row].in, units[row].layers[0], gradient.unit);
    }
    for (const Side side : kSides) back(features.sides[side], sides[side], gradient.side_to_unit);
  }
};

}  // namespace

WIDE_IF_POSSIBLE float add_gradient(const ValueNetwork& network, const PositionLesson& lesson, Judgement& judgement,
                                    ValueNetwork& gradient) {
  const Features& features = lesson.features;
  judge_position(network, features, judgement);
  const float error = ai::squash(judgement.lead) - lesson.worth;
  Backward backward{network,   lesson,   features,
                    judgement, gradient, std::vector<Judgement::Unit>(features.units.size())};
  backward.through_result(error);
  std::array<Wide, 2> sides{};
  for (std::size_t index = 0; index < features.objectives.size(); ++index) backward.through_objective(index, sides);
  for (const Side side : kSides) back(features.sides[side], sides[side], gradient.side_to_objective);
  for (std::size_t row = 0; row < features.units.size(); ++row) backward.through_fates(row);
  for (std::size_t layer = kHearings; layer-- > 0;) backward.through_hearing(layer);
  backward.through_first_layer();
  return error * error;
}

}  // namespace vedette::caricat
