// Caricat self-play on generated battles: scripts first, then more and more of the network's own moves, so that it
// learns what comes of the moves that it likes.
#include "ai/training_run.hpp"
#include "games/caricat/ai/features.hpp"
#include "games/caricat/ai/plans.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/train/battles.hpp"
#include "games/caricat/train/networks.hpp"

namespace vedette::train {
namespace {

using namespace caricat;

constexpr int kBattles = 1500;

class SelfPlay {
 public:
  SelfPlay(const Scenario& scenario, const ai::Network& network, std::uint64_t seed)
      : rng_(stream_seed(seed, 1)),
        dice_(stream_seed(seed, 2)),
        state_(caricat::Game::start(scenario, dice_, nullptr)),
        play_(scenario, state_, dice_, nullptr),
        evaluator_(network),
        styles_{varied({}, 0.6F, rng_), varied({}, 0.6F, rng_)} {}

  // `own_percent` of the activations are moved by the network.
  Score run(int own_percent, std::vector<ai::Features>& positions) {
    std::array scripts{Script(styles_[0]), Script(styles_[1])};
    while (state_.step != Step::Over) {
      if (state_.step == Step::Move) move(rng_.below(100) < own_percent);
      if (state_.step == Step::Over) break;
      // Search asks about positions after the moves and between activations.
      const bool engaged =
          std::ranges::any_of(play_.active_units(), [&](UnitId unit) { return play_.next_to_enemy(unit); });
      if (state_.step == Step::Choose || (state_.step == Step::Move && engaged) ||
          (state_.step == Step::Orders && rng_.one_in(4))) {
        describe_position(play_, positions.emplace_back());
      }
      const bool explores = state_.step != Step::Move && rng_.one_in(state_.step == Step::Orders ? 14 : 40);
      apply(play_, explores ? any_action() : scripts[state_.acting].decide(play_));
    }
    return caricat::Game::score(play_.scenario, state_);
  }

 private:
  Action any_action() {
    offered_.clear();
    list_actions(play_, offered_);
    return offered_[rng_.below(static_cast<int>(offered_.size()))];
  }

  void move(bool by_network) {
    const Script script(rng_.one_in(5) ? varied({}, 3, rng_) : styles_[state_.acting]);
    if (rng_.one_in(6)) {
      const Action stray = any_action();
      if (stray.verb == Verb::MoveUnit || (stray.verb == Verb::MoveLeader && rng_.one_in(8))) apply(play_, stray);
    }
    if (state_.step != Step::Move) return;
    if (!by_network) return script.manoeuvre(play_, nullptr);
    const Plan start = scripted_plan(play_.scenario, state_, styles_[state_.acting], kNoHex);
    for (const Action& action : improved_plan(play_.scenario, state_, start, evaluator_).moves) {
      if (state_.step == Step::Move && !objection_to(play_, action)) apply(play_, action);
    }
    script.make_owed_moves(play_, nullptr);
  }

  Rng rng_;
  FastDice dice_;
  State state_;
  Play play_;
  Evaluator evaluator_;
  std::array<Style, 2> styles_;
  Actions offered_;
};

void learn_from_game(ai::Trainer<ai::Network>& trainer, int index, int games) {
  const float progress = static_cast<float>(index) / static_cast<float>(games);
  std::vector<ai::Features> positions;
  const int own_percent = progress < 0.4F ? 0 : progress < 0.7F ? 10 : 30;
  const Score score = SelfPlay(caricat_battle(index % kBattles), trainer.network, index).run(own_percent, positions);
  trainer.learn(positions, score, progress < 0.1F ? 0.95F : 0.8F, 0.0012F * (1.03F - progress), 1);
}

}  // namespace
}  // namespace vedette::train

std::string vedette::caricat::train_network(int games) { return ai::train(train::learn_from_game, games); }
