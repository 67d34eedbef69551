#include "ai/row_network.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "ai/network.hpp"
#include "core/rng.hpp"

namespace vedette::ai {
namespace {

using Parameters = std::array<float, RowNetwork::kParameters>;

RowNetwork any_network(Rng& rng) {
  Parameters parameters{};
  for (float& weight : parameters) weight = static_cast<float>(rng.between(-250, 250)) / 1000;
  return std::bit_cast<RowNetwork>(parameters);
}

// A site has a row for each side, and `first` is the sign of the first side's.
RowFeatures any_position(std::uint64_t seed, float first = 1) {
  Rng rng(seed);
  RowFeatures features;
  for (int count = 0; count < 6; ++count) {
    features.begin_row(count % kKindsOfRow, 40 * (count % kKindsOfRow), count % 3, count < 3 ? first : -first);
    for (int input = 0; input < 20; ++input) features.add(rng.below(3), 2);
  }
  return features;
}

TEST(RowNetwork, FavoursNeitherSideAndIsTheSumOfItsSites) {
  Rng rng(1);
  const RowNetwork network = any_network(rng);
  const float lead = network.value(any_position(1));
  EXPECT_NE(lead, 0);
  EXPECT_EQ(network.value(any_position(1, -1)), -lead);
  std::array<float, 3> by_site{};
  network.add_values(any_position(1), 1, by_site);
  EXPECT_NEAR(by_site[0] + by_site[1] + by_site[2], lead, 1e-5);
}

TEST(RowNetwork, LearnsWhatItIsShown) {
  Rng rng(2);
  RowNetwork network = any_network(rng);
  const std::array targets{0.2F, 0.9F, 0.4F};
  for (int lesson = 0; lesson < 600; ++lesson) {
    const RowNetwork before = network;
    before.add_gradient(any_position(lesson % 3), targets[lesson % 3], -0.05F, network);
  }
  for (int one = 0; one < 3; ++one) EXPECT_NEAR(squash(network.value(any_position(one))), targets[one], 0.03F);
}

}  // namespace
}  // namespace vedette::ai
