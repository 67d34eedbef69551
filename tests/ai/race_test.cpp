#include "ai/race.hpp"

#include <gtest/gtest.h>

namespace vedette::ai {
namespace {

struct Raced {
  std::size_t winner;
  std::int64_t samples;
};

// Each sample is up to 0.05 from the truth.
Raced raced(const std::vector<float>& estimates, const std::vector<float>& truths, std::uint64_t seed,
            std::int64_t work = 5000) {
  Budget budget{work};
  Rng rng(seed);
  const std::size_t winner = race(estimates, {1e-5F, 4, 0.04F}, budget, rng, [&](std::size_t one, std::uint64_t dice) {
    --budget.left;
    return truths[one] + static_cast<float>(Rng(stream_seed(dice, one)).between(-50, 50)) / 1000;
  });
  return {winner, work - budget.left};
}

TEST(Race, OverturnsAWrongEstimate) {
  int right = 0;
  for (int seed = 0; seed < 100; ++seed)
    right += raced({0.51F, 0.5F, 0.5F}, {0.5F, 0.49F, 0.53F}, seed).winner == 2 ? 1 : 0;
  EXPECT_GE(right, 90);
}

TEST(Race, SpendsNothingOnAPlainDecisionAndMostOnACloseOne) {
  const Raced plain = raced({0.3F, 0.7F}, {0.3F, 0.7F}, 1);
  EXPECT_EQ(plain.winner, 1U);
  EXPECT_EQ(plain.samples, 0);
  std::int64_t close = 0;
  std::int64_t clear = 0;
  for (int seed = 0; seed < 20; ++seed) {
    close += raced({0.5F, 0.5F}, {0.5F, 0.502F}, seed).samples;
    clear += raced({0.5F, 0.5F}, {0.5F, 0.56F}, seed).samples;
  }
  EXPECT_GT(close, 2 * clear);
}

TEST(Race, KeepsToItsBudget) {
  EXPECT_EQ(raced({0.5F, 0.5F}, {0.5F, 0.5F}, 1, 4).samples, 4);
  EXPECT_EQ(raced({0.5F, 0.51F}, {0.9F, 0.1F}, 1, 0).winner, 1U);
}

}  // namespace
}  // namespace vedette::ai
