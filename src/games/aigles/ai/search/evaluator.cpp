#include "games/aigles/ai/search/evaluator.hpp"

#include <bit>

#include "ai/evaluate.hpp"
#include "ai/network.hpp"
#include "games/aigles/game.hpp"

namespace vedette::aigles {
namespace {

constexpr std::array<float, ai::RowNetwork::kParameters> kWeights{{
#include "games/aigles/ai/weights.inc"
}};

// The rows judge the score, but a win by one point is still a win.
constexpr float kForWinning = 0.6F;

// Each unit has its own dice in each period, so that lines of play that differ elsewhere meet the same luck.
class MatchedDice final : public Dice {
 public:
  MatchedDice(const Scenario& scenario, const State& state, std::uint64_t seed)
      : scenario_(scenario), state_(state), seed_(seed) {}

  Rolled roll(const Roll& roll) override {
    const std::string_view purpose = roll.purpose;
    if (turn_ != state_.turn) rolled_ = {};
    turn_ = state_.turn;
    const std::uint64_t stream = purpose == "morale"  ? unit_of(roll)
                                 : purpose == "melee" ? kMaxUnits + 1 + unit_of(roll)
                                                      : kOthers;
    Rolled rolled;
    // Losses to fire are in proportion to the die, so middling dice give the same mean with less noise.
    const bool is_fire = purpose == "fire";
    Rng rng(stream_seed(
        seed_, (static_cast<std::uint64_t>(turn_) << 32U) + (is_fire ? 0 : (stream << 8U) + ++rolled_[stream])));
    for (int die = 0; die < roll.count; ++die) rolled.add(is_fire ? rng.between(3, 4) : rng.between(1, roll.sides));
    return rolled;
  }

 private:
  static constexpr std::uint64_t kOthers = 2 * kMaxUnits + 2;

  // Units are in order of id.
  std::uint64_t unit_of(const Roll& roll) const {
    if (roll.by.piece == nullptr) return kMaxUnits;
    return std::ranges::lower_bound(scenario_.units, *roll.by.piece, {}, &UnitSpec::id) - scenario_.units.begin();
  }

  const Scenario& scenario_;
  const State& state_;
  std::uint64_t seed_;
  int turn_ = 0;
  std::array<std::uint8_t, kOthers + 1> rolled_{};
};

}  // namespace

const ai::RowNetwork& trained_network() {
  static const auto network = std::bit_cast<ai::RowNetwork>(kWeights);
  return network;
}

std::int64_t script_work(const State& state) {
  const std::int64_t units = std::ranges::count_if(state.units, &Unit::present);
  return 6 + 3 * units / 2 + units * units / 40;
}

std::int64_t rehearsal_work(const State& state, int periods) { return 4 * periods * script_work(state); }

void Evaluator::play_script(const Scenario& scenario, Directives directives, Dice& dice) {
  const ToAct to_act = Game::to_act(state_);
  budget.left -= state_.phase == Phase::Markers ? 3 * script_work(state_) : script_work(state_) / 4;
  for (const Side side : kSides) {
    if (!to_act[side]) continue;
    lieutenant_.command(scenario, state_, side, *directives[side], {}, commands_, budget.interrupt);
    for (const Command& command : commands_) Game::apply(scenario, state_, side, {command}, dice, nullptr);
  }
}

std::span<const float> Evaluator::worths_after(const Scenario& scenario, const State& state, Directives directives,
                                               std::array<const MarkerSet*, 2> sets, int periods, std::uint64_t seed) {
  worths_.assign(Sites(scenario).count(), 0);
  if (budget.interrupt.due()) return worths_;
  state_ = state;
  MatchedDice dice(scenario, state_, seed);
  for (const Side side : kSides) {
    for (const Command& command : sets[side]->markers) place(scenario, state_, side, command);
    for (const Command& command : sets[side]->staff) place(scenario, state_, side, command);
    Game::apply(scenario, state_, side, {}, dice, nullptr);
  }
  budget.left -= script_work(state);
  // An early verdict has less noise, and a late one leans less on the network, so they are averaged.
  for (int period = 1; period <= periods; ++period) {
    while (state_.phase != Phase::Over && state_.turn < state.turn + period) {
      if (budget.interrupt.due()) return worths_;
      play_script(scenario, directives, dice);
    }
    judge(scenario, directives, 1 / static_cast<float>(periods));
  }
  return worths_;
}

float Evaluator::chance_after(const Scenario& scenario, const State& state, Directives directives, int periods,
                              std::uint64_t seed) {
  state_ = state;
  MatchedDice dice(scenario, state_, seed);
  while (state_.phase != Phase::Over && state_.turn < state.turn + periods && !budget.interrupt.due())
    play_script(scenario, directives, dice);
  if (state_.phase == Phase::Over) return ai::worth_of(final_score(scenario, state_));
  describe_position(scenario, state_, directives, features_);
  return ai::squash(trained_network().value(features_));
}

void Evaluator::judge(const Scenario& scenario, Directives directives, float share) {
  budget.left -= script_work(state_) / 2;
  describe_position(scenario, state_, directives, features_);
  trained_network().add_values(features_, share, worths_);
  const Result result = Game::result(scenario, state_);
  worths_.back() += share * (result == Result::FirstWins    ? kForWinning
                             : result == Result::SecondWins ? -kForWinning
                                                            : 0);
}

}  // namespace vedette::aigles

template <>
float vedette::ai::evaluate<vedette::aigles::Game>(const aigles::Scenario& scenario, const aigles::State& state) {
  const auto directive = [&](Side side) {
    return aigles::directive_for(scenario, state, side, {}, Forethought::Glance);
  };
  const std::array directives{directive(0), directive(1)};
  RowFeatures features;
  aigles::describe_position(scenario, state, {directives.data(), &directives[1]}, features);
  return aigles::trained_network().value(features);
}
