#include "games/aigles/ai/search/evaluator.hpp"

#include "ai/evaluate.hpp"
#include "games/aigles/ai/search/features.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {
namespace {

constexpr std::array<float, ai::Network::kParameters> kWeights{{
#include "games/aigles/ai/weights.inc"
}};

// Each purpose has its own dice in each phase, so that lines of play that differ elsewhere meet much the same luck.
class MatchedDice final : public Dice {
 public:
  MatchedDice(const State& state, std::uint64_t seed) : state_(state), seed_(seed) {}

  Rolled roll(const Roll& roll) override {
    const std::uint64_t phase = 2 * state_.turn + (state_.phase == Phase::Markers ? 0 : 1);
    if (phase != phase_) rolled_ = {};
    phase_ = phase;
    const std::string_view purpose = roll.purpose;
    const std::uint64_t stream = purpose == "fire" ? 0 : purpose == "morale" ? 1 : purpose == "melee" ? 2 : 3;
    // Losses to fire are in proportion to the die, so middling dice give the same mean with less noise.
    Rng rng(stream_seed(seed_, (phase << 32U) + (stream << 24U) + (stream == 0 ? 0 : rolled_[stream]++)));
    Rolled rolled;
    for (int die = 0; die < roll.count; ++die) rolled.add(stream == 0 ? rng.between(3, 4) : rng.between(1, roll.sides));
    return rolled;
  }

 private:
  const State& state_;
  std::uint64_t seed_;
  std::uint64_t phase_ = 0;
  std::array<std::uint64_t, 4> rolled_{};
};

}  // namespace

const ai::Network& trained_network() {
  static const ai::Network network = ai::Network::from(kWeights);
  return network;
}

std::int64_t script_work(const State& state) {
  const std::int64_t units = std::ranges::count_if(state.units, &Unit::present);
  return 6 + 3 * units / 2 + units * units / 40;
}

std::int64_t playout_work(const State& state, int periods) { return script_work(state) * (7 * periods - 2) / 2; }

void Evaluator::play_script(const Scenario& scenario, Dice& dice) {
  const ToAct to_act = Game::to_act(state_);
  budget.left -= state_.phase == Phase::Markers ? 3 * script_work(state_) : script_work(state_) / 2;
  for (const Side side : kSides) {
    if (!to_act[side]) continue;
    lieutenant_.command(scenario, state_, side, {}, commands_, budget.interrupt);
    for (const Command& command : commands_) Game::apply(scenario, state_, side, {command}, dice, nullptr);
  }
}

double Evaluator::worth_after(const Scenario& scenario, const State& state, Side side, const MarkerSet& ours,
                              const MarkerSet& theirs, int periods, std::uint64_t seed) {
  constexpr double kUnknown = 0.5;
  if (budget.interrupt.due()) return kUnknown;
  state_ = state;
  MatchedDice dice(state_, seed);
  for (const Side whose : kSides) {
    const MarkerSet& set = whose == side ? ours : theirs;
    for (const Command& command : set.markers) place(scenario, state_, whose, command);
    for (const Command& command : set.staff) place(scenario, state_, whose, command);
    Game::apply(scenario, state_, whose, {}, dice, nullptr);
  }
  budget.left -= script_work(state);
  // An early verdict has less noise, and a late one leans less on the network, so each is averaged with the next.
  double first = 0;
  for (int period = 1; period <= periods; ++period) {
    while (state_.phase != Phase::Over && state_.turn < state.turn + period) {
      if (budget.interrupt.due()) return kUnknown;
      play_script(scenario, dice);
    }
    first += (period == 1 ? 1 : 0.5) * (worth(scenario) - first);
  }
  return side == 0 ? first : 1 - first;
}

double Evaluator::worth(const Scenario& scenario) {
  if (state_.phase == Phase::Over) return ai::worth_of(final_score(scenario, state_));
  budget.left -= script_work(state_) / 2;
  describe_position(scenario, state_, features_);
  return ai::squash(trained_network().value(features_));
}

}  // namespace vedette::aigles

template <>
float vedette::ai::evaluate<vedette::aigles::Game>(const aigles::Scenario& scenario, const aigles::State& state) {
  Features features;
  aigles::describe_position(scenario, state, features);
  return aigles::trained_network().value(features);
}
