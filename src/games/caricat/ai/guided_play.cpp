#include "games/caricat/ai/guided_play.hpp"

namespace vedette::caricat {
namespace {

constexpr float kWorthOrdering = 0.001F;
// Each later activation counts for this much of the last, since it tells less of the opening and more of chance.
constexpr float kFade = 0.85F;

}  // namespace

void GuidedPlay::move(const Scenario& scenario, State& state, std::uint64_t seed) {
  Rollout rollout(scenario, state, seed, evaluator_.budget, board_);
  if (state.step == Step::Choose) rollout.take(script_.decide(rollout.play()));
  if (state.step != Step::Move) return;
  evaluator_.budget.left -= 6 + 4 * std::ssize(rollout.play().active_units());
  const Plan start = scripted_plan(scenario, state, options_.style, kNoHex);
  for (const Action& action : improved_plan(scenario, state, start, evaluator_, options_.breadth).moves) {
    if (state.step == Step::Move && !objection_to(rollout.play(), action)) rollout.take(action);
  }
  script_.make_owed_moves(rollout.play(), nullptr);
}

// Each is judged as if it were obtained, and the enemy kept his.
void GuidedPlay::choose_orders(const Scenario& scenario, const State& state) {
  orders_.clear();
  start_ = state;
  start_.step = Step::Choose;
  const Position at(scenario, start_, &board_);
  float worth = evaluator_.worth(at, 0);
  for (const Side side : kSides) {
    for (const LeaderId leader : scenario.sides[side].leaders) {
      if (state.leaders[leader].tried_order || !at.in_play(leader) || (side == 1 && state.acting == 0)) continue;
      const Order held = state.leaders[leader].order;
      std::pair<float, Order> best{held == Order::Reserve ? -1 : kWorthOrdering, held};
      for (const Order order : kOrders) {
        if (order == Order::Reserve || steps_between(held, order) != 1) continue;
        start_.leaders[leader].order = order;
        best = std::max(best, {(evaluator_.worth(at, 0) - worth) * (side == 0 ? 1.0F : -1.0F), order});
      }
      start_.leaders[leader].order = held;
      if (best.second != held) orders_.push_back({Verb::Order, best.second, leader});
    }
  }
}

// Both return whether any dice were rolled.
bool GuidedPlay::play_orders(Rollout& rollout) {
  Play& play = rollout.play();
  bool rolled = false;
  for (const int turn = play.state.turn; play.state.step == Step::Orders && play.state.turn == turn;) {
    for (const Action& order : orders_) {
      if (play.scenario.leaders[order.piece].side == play.state.acting) rolled = rollout.take(order) || rolled;
    }
    rolled = rollout.take(options_.gives_orders ? Action{Verb::Done} : script_.decide(play)) || rolled;
  }
  return rolled;
}

bool GuidedPlay::play_attacks(Rollout& rollout) {
  const State& state = rollout.play().state;
  bool rolled = false;
  while (state.step != Step::Choose && state.step != Step::Orders && state.step != Step::Over) {
    rolled = rollout.take(script_.decide(rollout.play())) || rolled;
  }
  return rolled;
}

StageWorth GuidedPlay::finish(const Scenario& scenario, State& state, Side side, std::uint64_t seed) {
  const bool ordering = state.step == Step::Orders;
  if (ordering && options_.gives_orders) choose_orders(scenario, state);
  start_ = state;
  StageWorth stage;
  for (int sample = 1; sample <= options_.samples; ++sample) {
    if (sample > 1) state = start_;
    Rollout rollout(scenario, state, seed + sample, evaluator_.budget, board_);
    const bool rolled = ordering ? play_orders(rollout) : play_attacks(rollout);
    stage.actual = evaluator_.worth(rollout.play(), side);
    stage.mean += (stage.actual - stage.mean) / static_cast<float>(sample);
    if (!rolled) break;
  }
  return stage;
}

float GuidedPlay::worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                              std::uint64_t seed) {
  if (evaluator_.budget.interrupt.due()) return 0;
  imagined_ = state;
  bool has_moved = Rollout(scenario, imagined_, seed, evaluator_.budget, board_).take_opening(opening);
  float total = 0;
  float before = 0;
  float weight = 1;
  for (;; has_moved = false) {
    if (evaluator_.budget.interrupt.due()) return 0;
    if (!has_moved && (imagined_.step == Step::Choose || imagined_.step == Step::Move)) move(scenario, imagined_, seed);
    const bool active = imagined_.active_leader != kNobody || imagined_.active_cavalry != kNobody;
    const StageWorth stage = finish(scenario, imagined_, state.acting, seed);
    total += weight * (stage.mean - before);
    before = stage.actual;
    if (imagined_.step == Step::Over || (active && --activations == 0)) return total;
    if (active) weight *= kFade;
  }
}

}  // namespace vedette::caricat
