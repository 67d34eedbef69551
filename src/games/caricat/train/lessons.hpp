// What self-play gives the networks to learn from.
#pragma once

#include "games/caricat/ai/network/networks.hpp"

namespace vedette::caricat {

// What the value network should have foretold of a position.
struct PositionLesson {
  Features features;
  float worth = 0;                               // to the first side
  std::vector<float> held;                       // by objective
  std::vector<std::array<float, kFates>> fates;  // by row
};

// What the value network made of some of a decision's choices.
struct ChoiceLesson {
  std::shared_ptr<const Summary> summary;
  std::vector<ChoiceFeatures> choices;
  std::vector<float> scores;  // the best is 0
};

// Each adds to `gradient` the slope of its loss, and returns a measure of its error.
// The squared error of the worth.
float add_gradient(const ValueNetwork& network, const PositionLesson& lesson, Judgement& judgement,
                   ValueNetwork& gradient);
// The score lost by taking the policy's favourite.
float add_gradient(const PolicyNetwork& network, const ChoiceLesson& lesson, PolicyNetwork& gradient);

}  // namespace vedette::caricat
