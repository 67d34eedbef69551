// The policy plays both sides. Now and then the value network weighs its choices, which is what it learns from.
#include "games/caricat/train/self_play.hpp"

#include "games/caricat/ai/deployment.hpp"
#include "games/caricat/ai/orders.hpp"
#include "games/caricat/ai/rollout.hpp"
#include "games/caricat/game.hpp"
#include "games/caricat/train/targets.hpp"

namespace vedette::caricat {
namespace {

constexpr int kGamesOfEvenBattle = 4;
constexpr int kReplays = 2;
// Each of these happens one time in so many.

constexpr int kLessonFromBrigade = 7;
constexpr int kLessonFromCavalry = 7;
constexpr int kLessonFromAttack = 7;
constexpr int kWildMoves = 16;
constexpr int kWildOrders = 10;
constexpr int kScriptedOpening = 3;

class SelfPlay {
 public:
  SelfPlay(const Scenario& scenario, Evaluator& evaluator, std::uint64_t seed, Lessons& lessons)
      : scenario_(scenario),
        rng_(seed),
        dice_(rng_.next()),
        state_(Game::start(scenario, dice_, nullptr)),
        evaluator_(evaluator),
        targets_(scenario, evaluator_),
        lessons_(lessons) {}

  void run(const Schooling& schooling) {
    is_scripted_ = rng_.below(100) < schooling.scripted_percent;
    deploy();
    if (rng_.one_in(kScriptedOpening)) play_by_script_until(rng_.between(2, scenario_.turns));
    if (state_.step == Step::Over) return;
    targets_.add(Position(scenario_, state_, &board_), Moment::Between);
    while (state_.step != Step::Over) state_.step == Step::Orders ? give_orders() : activate();
    targets_.finish(schooling.lambda, lessons_.positions);
  }

 private:
  void deploy() {
    Play play(scenario_, state_, dice_, nullptr, &board_);
    while (state_.step == Step::Deploy) {
      for (int shifts = rng_.one_in(2) ? rng_.below(12) : 0; shifts > 0; --shifts)
        shift_command(play, state_.acting, rng_);
      apply(play, {Verb::Done});
    }
  }

  // It brings positions that the networks would not reach by themselves, but that a person may.
  void play_by_script_until(int turn) {
    std::array scripts{Script(varied({}, 1.5F, rng_)), Script(varied({}, 1.5F, rng_))};
    Play play(scenario_, state_, dice_, nullptr, &board_);
    while (state_.step != Step::Over && state_.turn < turn) {
      if (state_.step == Step::Move) scripts[state_.acting].manoeuvre(play, nullptr);
      if (state_.step != Step::Over) apply(play, scripts[state_.acting].decide(play));
    }
  }

  // Plays a stage with no moves in it, and again on other dice. `stage(play, is_real)`.
  template <class Stage>
  void play_stage(Stage stage) {
    const State start = state_;
    for (int run = 0; run <= kReplays; ++run) {
      state_ = start;
      KeyedPlay keyed(scenario_, state_, rng_.next(), board_);
      stage(keyed, run == kReplays);
      if (!keyed.has_rolled() || run == kReplays) return targets_.add(keyed.play, Moment::Between);
      targets_.add_replay(keyed.play, Moment::Between);
    }
  }

  Action any_action(const Position& at) {
    Actions offered;
    list_actions(at, offered);
    return offered[rng_.below(static_cast<int>(offered.size()))];
  }

  void give_orders() {
    if (is_scripted_) {
      return play_stage([&](KeyedPlay& keyed, bool) {
        for (const Side side = state_.acting; state_.step == Step::Orders && state_.acting == side;)
          keyed.take(script_.decide(keyed.play));
      });
    }
    Actions orders = choose_orders(scenario_, state_, tactics_, board_).wanted;
    if (rng_.one_in(kWildOrders)) {
      const Action wild = any_action(Position(scenario_, state_, &board_));
      const bool was_wanted = std::erase_if(orders, [&](const Action& order) { return order.piece == wild.piece; }) > 0;
      if (wild.verb == Verb::Order && !was_wanted && (wild.order != Order::Reserve || rng_.one_in(4)))
        orders.push_back(wild);
      targets_.cut();
    }
    play_stage([&](KeyedPlay& keyed, bool) { keyed.try_orders(orders); });
  }

  Breadth breadth(int best, int others) {
    return {best, others, &rng_, [this](const Position& at, const Choices& choices, std::span<const float> worths) {
              if (!summary_) summary_ = std::make_shared<Summary>(tactics_.summary());
              ChoiceLesson& lesson = lessons_.choices.emplace_back(ChoiceLesson{summary_});
              const float most = std::ranges::max(worths);
              for (std::size_t index = 0; index < choices.size(); ++index) {
                tactics_.score(at, choices[index]);
                lesson.choices.push_back(tactics_.choice_features());
                lesson.scores.push_back((worths[index] - most) / slope_at(most) / kScoreUnit);
              }
            }};
  }

  // Returns the charge that is to follow.
  Action move() {
    const bool is_cavalry = state_.active_cavalry != kNobody;
    std::optional<Plan> plan;
    if (rng_.one_in(is_cavalry ? kLessonFromCavalry : kLessonFromBrigade)) {
      plan = planner_.improved(scenario_, state_, planner_.policy_plan(scenario_, state_),
                               is_cavalry ? breadth(5, 4) : breadth(3, 2));
    }
    Play play(scenario_, state_, dice_, nullptr, &board_);
    if (is_scripted_) {
      script_.manoeuvre(play, nullptr);
      return is_cavalry && state_.step == Step::Move ? script_.decide(play) : Action{};
    }
    if (!plan && rng_.one_in(kWildMoves)) {
      targets_.cut();
      if (const Action wild = any_action(play); wild.verb == Verb::MoveLeader && rng_.one_in(4)) apply(play, wild);
      return tactics_.move(play, nullptr,
                           {&rng_, static_cast<float>(rng_.between(3, 15)), static_cast<float>(rng_.between(-6, 6))});
    }
    if (!plan) return tactics_.move(play, nullptr, {&rng_, 0.4F});
    for (const Action& action : plan->moves) {
      if (state_.step == Step::Move && !objection_to(play, action)) apply(play, action);
    }
    tactics_.make_owed_moves(play, nullptr);
    return plan->charge;
  }

  void attack(KeyedPlay& keyed, const Action& charge, bool is_real) {
    if (state_.active_cavalry != kNobody) return keyed.attack(tactics_, charge);
    while (state_.step != Step::Over) {
      const bool is_attacking = state_.step == Step::Move || state_.step == Step::Attack;
      if (is_real && is_attacking && rng_.one_in(kLessonFromAttack))
        planner_.best_attack(scenario_, state_, breadth(3, 1));
      const Action action = is_scripted_ ? script_.decide(keyed.play) : tactics_.decide(keyed.play);
      if (action.verb == Verb::Done) return;
      keyed.take(action);
    }
  }

  // The evaluator's last judgement is of the last position that the targets were given.
  void activate() {
    {
      Play play(scenario_, state_, dice_, nullptr, &board_);
      while (state_.step == Step::Choose) {
        const Action any = any_action(play);
        apply(play, any.verb != Verb::Done && rng_.one_in(12) ? any : script_.decide(play));
      }
      if (state_.step != Step::Move) return targets_.add(play, Moment::Between);
      tactics_.take_last_judgement(play);
      summary_.reset();
    }
    const Action charge = move();
    {
      const Position at(scenario_, state_, &board_);
      if (std::ranges::any_of(at.active_units(), [&](UnitId unit) { return has_attack_to_come(at, unit); }))
        targets_.add(at, Moment::Attacking);
    }
    play_stage([&](KeyedPlay& keyed, bool is_real) { attack(keyed, charge, is_real); });
    if (state_.step == Step::Over) return;
    State after = state_;
    KeyedPlay(scenario_, after, 0, board_).take({Verb::Done});
    if (after.step != Step::Choose) return play_stage([](KeyedPlay& keyed, bool) { keyed.take({Verb::Done}); });
    state_ = std::move(after);
  }

  const Scenario& scenario_;
  Rng rng_;
  FastDice dice_;
  State state_;
  Board board_;
  Evaluator& evaluator_;
  Tactics tactics_{evaluator_};
  Planner planner_{tactics_};
  Script script_;
  Targets targets_;
  Lessons& lessons_;
  std::shared_ptr<const Summary> summary_;  // of this activation, once a lesson needs it
  bool is_scripted_ = false;
};

}  // namespace

int play_training_games(const Scenario& scenario, const Networks& networks, const Schooling& schooling,
                        std::uint64_t seed, Lessons& lessons) {
  Evaluator evaluator(networks);
  LowDice dice;
  const State opening = Game::start(scenario, dice, nullptr);
  const float worth = evaluator.worth(Position(scenario, opening), 0, Moment::Between);
  const int games = std::abs(worth - 0.5F) > 0.25F ? 1 : kGamesOfEvenBattle;
  for (int game = 0; game < games; ++game)
    SelfPlay(scenario, evaluator, stream_seed(seed, game), lessons).run(schooling);
  return games;
}

}  // namespace vedette::caricat
