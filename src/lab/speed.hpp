// Engine speed on one core, in that core's own time, and a signature of play.
#pragma once

#include <ctime>
#include <string>

#include "ai/play_out.hpp"
#include "ai/simple_players.hpp"
#include "core/crypto.hpp"

namespace vedette::lab {

// Calls `work(round)`, which returns how much it did, for at least `seconds`, and gives the amount a second.
template <class Work>
double rate_of(double seconds, Work work) {
  const std::clock_t start = std::clock();
  double done = 0;
  for (std::uint64_t round = 0;; ++round) {
    done += static_cast<double>(work(round));
    const double took = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    if (took >= seconds) return done / took;
  }
}

// Each decision lists every offered action and applies one.
template <Rules G>
double random_decisions_a_second(const typename G::Scenario& scenario, double seconds) {
  ai::RandomPlayer<G> player;
  ai::Stepper<G> stepper;
  std::vector<typename G::Action> plan;
  return rate_of(seconds, [&](std::uint64_t seed) {
    FastDice dice(stream_seed(seed, 0));
    Rng rng(seed);
    int decisions = 0;
    for (auto state = G::start(scenario, dice, nullptr); G::to_act(state) != ToAct{}; ++decisions) {
      const Side side = G::to_act(state)[0] ? 0 : 1;
      plan.clear();
      player.plan({scenario, state, side, rng, {}}, plan);
      stepper.apply(scenario, state, side, plan[0], dice, nullptr);
    }
    return decisions;
  });
}

template <Rules G>
double games_a_second(const typename G::Scenario& scenario, std::string_view name, double seconds) {
  const auto player = ai::require_player<G>(name);
  return rate_of(seconds, [&](std::uint64_t seed) {
    ai::play_out<G>(scenario, {player.get(), player.get()}, seed, [](auto&&...) {});
    return 1;
  });
}

template <Rules G>
double copies_a_second(const typename G::Scenario& scenario, double seconds) {
  constexpr int kCopies = 10'000;
  FastDice dice(0);
  std::vector<typename G::State> ring(8, G::start(scenario, dice, nullptr));
  return rate_of(seconds, [&](std::uint64_t) {
    for (int copy = 0; copy < kCopies; ++copy) ring[(copy + 1) % ring.size()] = ring[copy % ring.size()];
    return kCopies;
  });
}

// A hash of every state of some seeded games of one player against itself.
template <Rules G>
std::string signature_of(const typename G::Scenario& scenario, std::string_view name, int games) {
  const auto player = ai::require_player<G>(name);
  Encoding states;
  for (int seed = 0; seed < games; ++seed) {
    ai::play_out<G>(scenario, {player.get(), player.get()}, seed,
                    [&](Side, const auto&, const auto& state) { G::encode(state, states); });
  }
  return to_hex(sha256(states.bytes())).substr(0, 16);
}

}  // namespace vedette::lab
