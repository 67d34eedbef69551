#include <gtest/gtest.h>

#include <cmath>

#include "ai/trainer.hpp"

namespace vedette::ai {
namespace {

Features any_position(Rng& rng) {
  Features features;
  for (int count = 0; count < 6; ++count) {
    Row& row = features.rows.emplace_back(count % kRowKinds, count / 3, 0.5F);
    for (int input = 0; input < 20; ++input) row.add(rng.below(3), 2);
  }
  return features;
}

template <class Net>
class Networks : public testing::Test {};
using Shapes = testing::Types<Network, DeepNetwork>;
TYPED_TEST_SUITE(Networks, Shapes);

TYPED_TEST(Networks, FavourNeitherSide) {
  Rng rng(1);
  const Trainer<TypeParam> trainer(1);
  Features features = any_position(rng);
  const float lead = trainer.network.value(features);
  for (Row& row : features.rows) row.side = enemy_of(row.side);
  EXPECT_NE(lead, 0);
  EXPECT_EQ(trainer.network.value(features), -lead);
}

TYPED_TEST(Networks, LearnWhatTheyAreShown) {
  Rng rng(2);
  Trainer<TypeParam> trainer(1);
  const std::array positions{any_position(rng), any_position(rng), any_position(rng)};
  const std::array targets{0.2F, 0.9F, 0.4F};
  for (int lesson = 0; lesson < 300; ++lesson)
    trainer.learn(positions[lesson % 3], 0.5F, targets[lesson % 3], 0.003F, 64);
  for (int one = 0; one < 3; ++one) EXPECT_NEAR(squash(trainer.network.value(positions[one])), targets[one], 0.03F);
}

}  // namespace
}  // namespace vedette::ai
