#include "games/caricat/ai/orders.hpp"

namespace vedette::caricat {
namespace {

// Further from the enemy than this, Attack does nothing that Advance cannot.
constexpr int kWithinAssault = 6;
// A change must promise this much, or orders would change for nothing.
constexpr float kWorthOrdering = 0.0003F;

Order next_toward(Order held, Order wanted) { return kOrders[static_cast<int>(held) + (wanted > held ? 1 : -1)]; }

// Reserve does nothing that Stand cannot.
std::vector<Order> orders_to_weigh(const Position& at, LeaderId leader, const Guidance* guidance) {
  const LeaderState& state = at.state.leaders[leader];
  if (state.order == Order::Reserve) return {Order::Stand};
  const bool is_bound = guidance != nullptr && guidance->is_bound(leader);
  const bool is_far = enemy_distance(at, at.scenario.leaders[leader].side, state.hex) > kWithinAssault;
  std::vector<Order> orders;
  for (const Order order : {Order::Attack, Order::Advance, Order::Stand}) {
    if ((order == Order::Attack && is_far) || (is_bound && !guidance->allows(at, leader, order))) continue;
    if (order == state.order) {
      orders.insert(orders.begin(), order);
    } else if (steps_between(state.order, order) == 1) {
      orders.push_back(order);
    }
  }
  if (orders.empty()) orders.push_back(next_toward(state.order, Order::Advance));
  return orders;
}

}  // namespace

OrderChoice choose_orders(const Scenario& scenario, const State& state, Tactics& tactics, Board& board) {
  const Side side = state.acting;
  State settled = state;
  settled.acting = 0;
  if (side == 0) settled.step = Step::Choose;
  const Position at(scenario, settled, &board);
  OrderChoice choice;
  float worth = -1;  // of `settled`, unless it is negative
  for (const LeaderId leader : scenario.sides[side].leaders) {
    if (state.leaders[leader].tried_order || !at.in_play(leader)) continue;
    const Order held = state.leaders[leader].order;
    const std::vector<Order> orders = orders_to_weigh(at, leader, tactics.guidance);
    Order best = orders[0];
    if (orders.size() > 1 && !tactics.evaluator.budget.interrupt.due()) {
      const float before = worth >= 0 ? worth : tactics.evaluator.worth(at, side, Moment::Between);
      worth = best == held ? before : 0;
      for (const Order order : orders) {
        if (order == held) continue;
        settled.leaders[leader].order = order;
        const float after = tactics.evaluator.worth(at, side, Moment::Between);
        choice.options.push_back({{Verb::Order, order, leader}, after - before});
        if (after < worth + kWorthOrdering) continue;
        best = order;
        worth = after;
      }
    } else if (best != held) {
      worth = -1;
    }
    settled.leaders[leader].order = best;
    if (best != held) choice.wanted.push_back({Verb::Order, best, leader});
  }
  return choice;
}

}  // namespace vedette::caricat
