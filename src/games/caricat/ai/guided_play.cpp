#include "games/caricat/ai/guided_play.hpp"

namespace vedette::caricat {
namespace {

constexpr float kWorthOrdering = 0.001F;
// Each later activation counts for this much of the last, since it tells less of the opening and more of chance.
constexpr float kFade = 0.85F;

}  // namespace

void Guide::move(const Scenario& scenario, State& state, std::uint64_t seed) {
  Line line(scenario, state, seed, judge_.budget);
  if (state.step == Step::Choose) line.take(script_.decide(line.play()));
  if (state.step != Step::Move) return;
  judge_.budget.left -= 6 + 4 * std::ssize(line.play().active_units());
  const Plan start = scripted_plan(scenario, state, guidance_.style, kNoHex);
  for (const Action& action : improved_plan(scenario, state, start, judge_, guidance_.breadth).moves) {
    if (state.step == Step::Move && !objection_to(line.play(), action)) line.take(action);
  }
  script_.pay_debts(line.play(), nullptr);
}

// Each is judged as if it were obtained, and the enemy kept his.
void Guide::choose_orders(const Scenario& scenario, const State& state) {
  orders_.clear();
  start_ = state;
  start_.step = Step::Choose;
  const Position at(scenario, start_);
  float worth = judge_.worth(at, 0);
  for (const Side side : kSides) {
    for (const LeaderId leader : scenario.sides[side].leaders) {
      if (state.leaders[leader].tried_order || !at.in_play(leader) || (side == 1 && state.acting == 0)) continue;
      const Order held = state.leaders[leader].order;
      std::pair<float, Order> best{held == Order::Reserve ? -1 : kWorthOrdering, held};
      for (const Order order : kOrders) {
        if (order == Order::Reserve || steps_between(held, order) != 1) continue;
        start_.leaders[leader].order = order;
        best = std::max(best, {(judge_.worth(at, 0) - worth) * (side == 0 ? 1.0F : -1.0F), order});
      }
      start_.leaders[leader].order = held;
      if (best.second != held) orders_.push_back({Verb::Order, best.second, leader});
    }
  }
}

// Both return whether any dice were rolled.
bool Guide::play_orders(Line& line) {
  Play& play = line.play();
  bool rolled = false;
  for (const int turn = play.state.turn; play.state.step == Step::Orders && play.state.turn == turn;) {
    for (const Action& order : orders_) {
      if (play.scenario.leaders[order.piece].side == play.state.acting) rolled = line.take(order) || rolled;
    }
    rolled = line.take(guidance_.gives_orders ? Action{Verb::Done} : script_.decide(play)) || rolled;
  }
  return rolled;
}

bool Guide::play_attacks(Line& line) {
  const State& state = line.play().state;
  bool rolled = false;
  while (state.step != Step::Choose && state.step != Step::Orders && state.step != Step::Over) {
    rolled = line.take(script_.decide(line.play())) || rolled;
  }
  return rolled;
}

Stretch Guide::finish(const Scenario& scenario, State& state, Side side, std::uint64_t seed) {
  const bool ordering = state.step == Step::Orders;
  if (ordering && guidance_.gives_orders) choose_orders(scenario, state);
  start_ = state;
  Stretch stretch;
  for (int sample = 1; sample <= guidance_.samples; ++sample) {
    if (sample > 1) state = start_;
    Line line(scenario, state, seed + sample, judge_.budget);
    const bool rolled = ordering ? play_orders(line) : play_attacks(line);
    stretch.actual = judge_.worth(line.play(), side);
    stretch.mean += (stretch.actual - stretch.mean) / static_cast<float>(sample);
    if (!rolled) break;
  }
  return stretch;
}

float Guide::worth_after(const Scenario& scenario, const State& state, const Actions& opening, int activations,
                         std::uint64_t seed) {
  if (judge_.budget.interrupt.due()) return 0;
  imagined_ = state;
  bool has_moved = Line(scenario, imagined_, seed, judge_.budget).take_opening(opening);
  float total = 0;
  float before = 0;
  float weight = 1;
  for (;; has_moved = false) {
    if (judge_.budget.interrupt.due()) return 0;
    if (!has_moved && (imagined_.step == Step::Choose || imagined_.step == Step::Move)) move(scenario, imagined_, seed);
    const bool active = imagined_.active_leader != kNobody || imagined_.active_cavalry != kNobody;
    const Stretch stretch = finish(scenario, imagined_, state.acting, seed);
    total += weight * (stretch.mean - before);
    before = stretch.actual;
    if (imagined_.step == Step::Over || (active && --activations == 0)) return total;
    if (active) weight *= kFade;
  }
}

}  // namespace vedette::caricat
