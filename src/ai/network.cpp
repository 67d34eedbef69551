#include "ai/network.hpp"

#include <cmath>

namespace vedette::ai {

float squash(float lead) {
  const float size = std::abs(lead);
  const float odds = 1 + size * (1 + size * (0.5F + size / 6));
  return lead >= 0 ? odds / (1 + odds) : 1 / (1 + odds);
}

float worth_of(Score score) {
  const int margin = score[0] - score[1];
  const float result = margin > 0 ? 1 : margin < 0 ? 0 : 0.5F;
  return 0.5F * result + 0.5F * squash(static_cast<float>(margin) / 20);
}

}  // namespace vedette::ai
