// The loss is the cross-entropy between the softmax of the policy's scores and that of the lesson's.
#include <cmath>

#include "games/caricat/train/lessons.hpp"
#include "games/caricat/train/slopes.hpp"

namespace vedette::caricat {
namespace {

std::vector<float> softmax(std::vector<float> scores) {
  const float best = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) total += score = std::exp(std::max(score - best, -30.0F));
  for (float& score : scores) score /= total;
  return scores;
}

[[gnu::always_inline]] inline void through_choice(const PolicyNetwork& network, const Summary& summary,
                                                  const Signals& signals, const ChoiceFeatures& choice,
                                                  const ChoiceLayers& layers, float error, Signals& slopes,
                                                  PolicyNetwork& gradient) {
  ai::add_scaled(gradient.score, layers.second, error);
  ai::add_scaled(gradient.first_to_score, layers.first, error);
  ai::Values<kPolicyWidth> second{};
  ai::add_scaled(second, network.score, error);
  gate(second, layers.second);
  ai::add_scaled(gradient.second_bias, second, 1);
  Wide first{};
  ai::add_scaled(first, network.first_to_score, error);
  back(network.second, layers.first, second, gradient.second, first);
  gate(first, layers.first);
  back(choice.in, first, gradient.choice);
  back(summary.units[choice.mover].in, first, gradient.mover);
  if (choice.target != kNobody) back(summary.units[choice.target].in, first, gradient.target);
  for (const auto [row, kind] : choice.neighbours) {
    ai::add_gated<kWide>(slopes.units[row][0], first[0], network.from_neighbour[kind][0]);
    ai::add_gated<kWide>(gradient.from_neighbour[kind][0], first[0], signals.units[row][0]);
  }
  for (std::size_t index = 0; index < choice.progress.size(); ++index) {
    for (std::size_t at = 0; at < kWide; at += 8)
      ai::lanes(slopes.objectives[index][at]) += ai::lanes(first[at]) * choice.progress[index][2 * at / kWide];
  }
}

}  // namespace

WIDE_IF_POSSIBLE float add_gradient(const PolicyNetwork& network, const ChoiceLesson& lesson, PolicyNetwork& gradient) {
  const Summary& summary = *lesson.summary;
  Signals signals;
  find_signals(network, summary, signals);
  std::vector<ChoiceLayers> layers(lesson.choices.size());
  std::vector<float> scores;
  scores.reserve(layers.size());
  for (std::size_t at = 0; at < layers.size(); ++at)
    scores.push_back(score_choice(network, summary, signals, lesson.choices[at], layers[at]));
  const std::vector<float> ours = softmax(scores);
  const std::vector<float> wanted = softmax(lesson.scores);
  // A blunder counts for more than the cross-entropy alone would make it.
  float regret = 0;
  for (std::size_t at = 0; at < ours.size(); ++at) regret -= ours[at] * lesson.scores[at];
  Signals slopes{std::vector<Wide>(summary.units.size()), std::vector<Wide>(summary.objectives.size())};
  for (std::size_t at = 0; at < layers.size(); ++at) {
    const float error =
        ours[at] - wanted[at] + 0.3F * std::clamp(ours[at] * (-lesson.scores[at] - regret), -10.0F, 10.0F);
    if (lesson.choices[at].mover != kNobody && std::abs(error) > 1e-4F)
      through_choice(network, summary, signals, lesson.choices[at], layers[at], error, slopes, gradient);
  }
  for (std::size_t row = 0; row < summary.units.size(); ++row) {
    if (ai::dot(slopes.units[row], slopes.units[row]) > 0)
      back(summary.units[row].in, slopes.units[row], gradient.neighbour[summary.units[row].is_enemy ? 1 : 0]);
  }
  for (std::size_t index = 0; index < summary.objectives.size(); ++index)
    back(summary.objectives[index].in, slopes.objectives[index], gradient.objective);
  return -lesson.scores[std::ranges::max_element(scores) - scores.begin()];
}

}  // namespace vedette::caricat
