#include "games/caricat/ai/rollout.hpp"

#include "games/caricat/ai/orders.hpp"

namespace vedette::caricat {

void KeyedPlay::take(const Action& action) {
  const std::uint64_t turn = play.state.turn;
  const std::uint64_t kind = action.is_attack() ? 0xff : static_cast<std::uint64_t>(action.verb);
  dice_ = FastDice(stream_seed(seed_, (turn << 24U) + (kind << 16U) + action.piece));
  apply(play, action);
  has_rolled_ = has_rolled_ || dice_.rolls() > 0;
}

void KeyedPlay::attack(Tactics& tactics, const Action& charge) {
  if (play.state.active_cavalry != kNobody) {
    if (charge.is_attack() && !objection_to(play, charge)) take(charge);
    return;
  }
  while (play.state.step != Step::Over) {
    const Action action = tactics.decide(play);
    if (action.verb == Verb::Done) return;
    take(action);
  }
}

void KeyedPlay::try_orders(const Actions& orders) {
  for (const Action& order : orders) take(order);
  take({Verb::Done});
}

void Rollouts::begin(const Scenario& scenario, const State& state, const Horizon& horizon, std::uint64_t seed) {
  scenario_ = &scenario;
  state_ = state;
  horizon_ = horizon;
  seed_ = seed;
  side_ = state.acting;
  later_.guidance = first_.guidance;
}

template <class Stage>
float Rollouts::played(Stage stage) {
  KeyedPlay keyed(*scenario_, state_, seed_, board_);
  stage(keyed);
  return first_.evaluator.worth(keyed.play, side_, Moment::Between);
}

float Rollouts::attacks(Tactics& tactics, const Action& charge) {
  return played([&](KeyedPlay& keyed) { keyed.attack(tactics, charge); });
}

// The evaluator's last judgement is always of the present position, or of one with the same units.
float Rollouts::next_stage(float before, bool& is_activation) {
  is_activation = false;
  if (state_.step == Step::Orders) {
    const Actions orders = choose_orders(*scenario_, state_, later_, board_).wanted;
    return played([&](KeyedPlay& keyed) { keyed.try_orders(orders); });
  }
  Action charge;
  {
    KeyedPlay keyed(*scenario_, state_, seed_, board_);
    first_.evaluator.budget.left -= 2;
    if (state_.step != Step::Choose) keyed.take({Verb::Done});
    while (state_.step == Step::Choose) keyed.take(later_.decide(keyed.play));
    if (state_.step == Step::Orders) return before;
    is_activation = true;
    if (state_.step == Step::Move) {
      later_.take_last_judgement(keyed.play);
      charge = later_.move(keyed.play, nullptr);
    }
  }
  return attacks(later_, charge);
}

float Rollouts::play_on(float last, int activations) {
  float total = last;
  float weight = 1;
  bool is_activation = true;
  while (activations > 0 && state_.step != Step::Over && !first_.evaluator.budget.interrupt.due()) {
    if (is_activation) weight *= horizon_.fade;
    const float next = next_stage(last, is_activation);
    total += weight * (next - last);
    last = next;
    activations -= is_activation ? 1 : 0;
  }
  return total;
}

float Rollouts::worth_after_moves(const Scenario& scenario, const State& state, const Plan& plan,
                                  const Horizon& horizon, std::uint64_t seed) {
  begin(scenario, state, horizon, seed);
  const float first = played([&](KeyedPlay& keyed) {
    for (const Action& move : plan.moves) {
      const int hits = move.verb == Verb::MoveUnit ? keyed.play.hits(move.piece) : 0;
      keyed.take(move);
      if (move.verb != Verb::MoveUnit || keyed.play.hits(move.piece) == hits) continue;
      // Fire has upset the plan.
      if (state_.step == Step::Move) first_.move(keyed.play, nullptr);
      break;
    }
    keyed.attack(first_, plan.charge);
  });
  return play_on(first, horizon.activations - 1);
}

float Rollouts::worth_after_activating(const Scenario& scenario, const State& state, const Action& action,
                                       const Horizon& horizon, std::uint64_t seed) {
  begin(scenario, state, horizon, seed);
  Action charge;
  {
    KeyedPlay keyed(scenario, state_, seed, board_);
    keyed.take(action);
    if (state_.step == Step::Move) charge = first_.move(keyed.play, nullptr);
  }
  if (state_.step == Step::Move) return play_on(attacks(first_, charge), horizon.activations - 1);
  return play_on(played([](KeyedPlay&) {}), horizon.activations - 1);
}

float Rollouts::worth_after_orders(const Scenario& scenario, const State& state, const Actions& orders,
                                   const Horizon& horizon, std::uint64_t seed) {
  begin(scenario, state, horizon, seed);
  for (const Action& order : orders) state_.leaders[order.piece].order = order.order;
  return play_on(played([](KeyedPlay& keyed) { keyed.try_orders({}); }), horizon.activations);
}

}  // namespace vedette::caricat
