// The marshal's network, by self-play that it guides itself. A position's target is the mean over several sets of dice
// of what follows it, so a game teaches far more than its one result could.
#include "ai/training_run.hpp"
#include "games/caricat/ai/guided_play.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/train/battles.hpp"
#include "games/caricat/train/networks.hpp"

namespace vedette::train {
namespace {

using namespace caricat;

constexpr int kBattles = 4000;

struct Moment {
  ai::Features features;
  float worth;
  std::optional<float> next;  // none if what was played was only an experiment
};

class SelfPlay {
 public:
  SelfPlay(const Scenario& scenario, const ai::DeepNetwork& network, std::uint64_t seed)
      : scenario_(scenario), rng_(stream_seed(seed, 1)), dice_(stream_seed(seed, 2)), evaluator_(network) {
    state_ = caricat::Game::start(scenario, dice_, nullptr);
  }

  // Scripts play the rest, which is quicker while the network knows little.
  std::vector<Moment> run(int guided_percent) {
    std::vector<Moment> moments;
    float worth = look();
    while (state_.step != Step::Over) {
      // A battle that is as good as decided has little left to teach.
      if (state_.step == Step::Orders && std::abs(worth - 0.5F) > 0.42F && rng_.one_in(3)) break;
      Moment& moment = moments.emplace_back(evaluator_.features(), worth);
      const bool guided = rng_.below(100) < guided_percent;
      const GuidedOptions options = any_options(guided);
      GuidedPlay guided_play(evaluator_, options);
      if (state_.step == Step::Choose) {
        const bool strayed = activate();
        if (state_.step == Step::Move)
          guided ? guided_play.move(scenario_, state_, rng_.next()) : move_by_script(options.style);
        worth = look();
        if (!strayed) moment.next = worth;
        continue;
      }
      const bool ordering = state_.step == Step::Orders;
      const StageWorth stage = guided_play.finish(scenario_, state_, 0, rng_.next());
      moment.next = stage.mean;
      worth = ordering && state_.step == Step::Choose && rng_.one_in(3) ? upset_an_order() : stage.actual;
    }
    return moments;
  }

 private:
  float look() { return evaluator_.worth(caricat::Position(scenario_, state_), 0); }

  GuidedOptions any_options(bool guided) {
    GuidedOptions options{.samples = 4};
    options.breadth = guided && rng_.one_in(12) ? 0 : 4;
    options.gives_orders = guided && !rng_.one_in(10);
    options.style = varied({}, rng_.one_in(6) ? 3 : 0.4F, rng_);
    return options;
  }

  void move_by_script(const Style& style) {
    FastDice dice(rng_.next());
    Play play(scenario_, state_, dice, nullptr);
    Script(style).manoeuvre(play, nullptr);
  }

  // Returns whether it also made a move at random.
  bool activate() {
    Play play(scenario_, state_, dice_, nullptr);
    apply(play, rng_.one_in(6) ? any_action(play) : Script().decide(play));
    if (state_.step != Step::Move || !rng_.one_in(8)) return false;
    const Action stray = any_action(play);
    const bool moves = stray.verb == Verb::MoveUnit || (stray.verb == Verb::MoveLeader && rng_.one_in(6));
    if (moves) apply(play, stray);
    return moves;
  }

  float upset_an_order() {
    Order& order = state_.leaders[rng_.below(state_.leaders.size())].order;
    order = order != Order::Advance ? Order::Advance : rng_.one_in(2) ? Order::Attack : Order::Stand;
    return look();
  }

  Action any_action(const caricat::Position& at) {
    Actions offered;
    list_actions(at, offered);
    return offered[rng_.below(static_cast<int>(offered.size()))];
  }

  const Scenario& scenario_;
  Rng rng_;
  FastDice dice_;
  State state_;
  Evaluator evaluator_;
};

void learn_from_game(ai::Trainer<ai::DeepNetwork>& trainer, int index, int games) {
  const float progress = static_cast<float>(index) / static_cast<float>(games);
  std::vector<Moment> moments =
      SelfPlay(caricat_battle(index % kBattles), trainer.network, index).run(progress < 0.25F ? 0 : 100);
  const float lambda = index < 500 ? 0.99F : 0.85F;
  float surprise = 0;
  for (auto moment = moments.rbegin(); moment != moments.rend(); ++moment) {
    surprise = lambda * surprise + moment->next.value_or(moment->worth) - moment->worth;
    if (!moment->next) continue;
    trainer.learn(std::move(moment->features), moment->worth, std::clamp(moment->worth + surprise, 0.0F, 1.0F),
                  0.001F * (1.02F - progress), 2);
  }
}

}  // namespace
}  // namespace vedette::train

std::string vedette::caricat::train_deep_network(int games) { return ai::train(train::learn_from_game, games); }
