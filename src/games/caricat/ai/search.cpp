#include "games/caricat/ai/search.hpp"

#include "games/caricat/ai/deployment.hpp"
#include "games/caricat/ai/orders.hpp"
#include "games/caricat/ai/outline.hpp"

namespace vedette::caricat {
namespace {

// What a candidate must gain over the favourite in rollouts.
constexpr double kMargin = 0.001;
// Rollouts are spent only on what the value network puts this near the best.
constexpr float kInDoubt = 0.025F;
constexpr std::size_t kMostRolledOut = 8;
// The work for each plan and for each of a unit's choices, beyond which a great battle gets fewer of them.
constexpr std::int64_t kWorkOfPlan = 6000;
constexpr std::int64_t kWorkOfDeployment = 4000;

bool same_ending(const Plan& one, const Plan& other) {
  return one.charge == other.charge &&
         std::ranges::equal(one.after.units, other.after.units, {}, &UnitState::hex, &UnitState::hex);
}

bool is_given(const ai::Brief& brief, int command) {
  return std::ranges::count(brief.given, command, &battle::Task::command) > 0;
}

}  // namespace

// Leaders are taken in turn, so those before the last to have tried were already left as they are.
Action Search::choose_order(const ai::Situation<Game>& now) {
  State state = now.state;
  const std::vector<LeaderId>& leaders = now.scenario.sides[now.side].leaders;
  bool is_settled = false;
  for (auto leader = leaders.rbegin(); leader != leaders.rend(); ++leader) {
    is_settled = is_settled || (state.leaders[*leader].tried_order && effort_.work > 0);
    if (now.brief.only_given ? !is_given(now.brief, *leader) : is_settled) state.leaders[*leader].tried_order = true;
  }
  OrderChoice choice = choose_orders(now.scenario, state, tactics_, board_);
  for (const LeaderId leader : leaders) {
    std::vector<Actions> sets{choice.wanted};
    const auto wanted = std::ranges::find(choice.wanted, leader, &Action::piece);
    for (const OrderOption& option : choice.options) {
      if (option.action.piece != leader || std::abs(option.gain) > kInDoubt || effort_.work == 0) continue;
      Actions& other = sets.emplace_back(choice.wanted);
      std::erase_if(other, [&](const Action& order) { return order.piece == leader; });
      if (wanted == choice.wanted.end() || *wanted != option.action) other.insert(other.begin(), option.action);
    }
    allow(200 / static_cast<int>(leaders.size()));
    Horizon horizon = effort_.horizon;
    horizon.activations *= 2;
    horizon.fade = (1 + horizon.fade) / 2;
    const auto sample = [&](std::size_t one, std::uint64_t seed) {
      return rollouts_.worth_after_orders(now.scenario, now.state, sets[one], horizon, seed);
    };
    choice.wanted = sets[ai::successive_halving(sets.size(), evaluator_.budget, now.rng, kMargin, sample)];
    if (!choice.wanted.empty() && choice.wanted[0].piece == leader) return choice.wanted[0];
  }
  return {Verb::Done};
}

Action Search::choose_activation(const ai::Situation<Game>& now) {
  Actions offered;
  {
    State state = now.state;
    LowDice dice;
    Play play(now.scenario, state, dice, nullptr, &board_);
    list_actions(play, offered);
    std::iter_swap(offered.begin(), std::ranges::find(offered, tactics_.decide(play)));
    // A try costs nothing, so none is given up.
    if (offered.size() > 1) std::erase(offered, Action{Verb::Done});
    if (effort_.work == 0 || offered.size() == 1) return offered[0];
    tactics_.survey(play);
  }
  offered.resize(std::min(offered.size(), kMostRolledOut));
  allow(15);
  const auto sample = [&](std::size_t one, std::uint64_t seed) {
    return rollouts_.worth_after_activating(now.scenario, now.state, offered[one], effort_.horizon, seed);
  };
  return offered[ai::successive_halving(offered.size(), evaluator_.budget, now.rng, 4 * kMargin, sample)];
}

// To follow up or to stay; to withdraw or to hold.
Action Search::choose_answer(const ai::Situation<Game>& now) {
  Actions offered;
  list_actions(Position(now.scenario, now.state, &board_), offered);
  std::pair<double, Action> best{-1, {}};
  for (const Action& action : offered) {
    EveryRoll dice;
    double worth = 0;
    do {
      State state = now.state;
      Play play(now.scenario, state, dice, nullptr, &board_);
      apply(play, action);
      if (state.step == Step::Follow) apply(play, {Verb::Follow});
      worth += dice.chance() * evaluator_.worth(play, now.side, Moment::Attacking);
    } while (dice.next() && !now.interrupt.due());
    if (worth > best.first) best = {worth, action};
  }
  return best.second;
}

Action Search::choose_attack(const Scenario& scenario, const State& state) {
  return planner_.best_attack(scenario, state, {std::max(effort_.breadth, 1)});
}

// The best by the value network comes first.
std::vector<Plan> Search::candidate_plans(const ai::Situation<Game>& now) {
  std::vector<Plan> started;
  std::vector<Plan> plans;
  const auto add = [](std::vector<Plan>& list, Plan plan) {
    const bool is_new = std::ranges::none_of(list, [&](const Plan& other) { return same_ending(plan, other); });
    if (is_new) list.push_back(std::move(plan));
    return is_new;
  };
  evaluator_.budget.left = kWorkOfPlan * effort_.plans;
  for (int count = 0; count == 0 || (count < effort_.plans && !evaluator_.budget.spent()); ++count) {
    const Variety variety{&now.rng, static_cast<float>(now.rng.between(1, 5)),
                          static_cast<float>(now.rng.between(-6, 6))};
    if (!add(started, planner_.policy_plan(now.scenario, now.state, count == 0 ? Variety{} : variety))) continue;
    const bool is_light = count % 2 == 0 && count > 0 && effort_.work > 0;
    add(plans, planner_.improved(now.scenario, now.state, started.back(), {is_light ? 0 : effort_.breadth}));
  }
  std::ranges::stable_sort(plans, std::greater(), &Plan::worth);
  return plans;
}

Plan Search::choose_moves(const ai::Situation<Game>& now) {
  if (effort_.breadth == 0) return planner_.policy_plan(now.scenario, now.state);
  std::vector<Plan> plans = candidate_plans(now);
  const float least = plans[0].worth - kInDoubt;
  std::erase_if(plans, [&](const Plan& plan) { return plan.worth < least; });
  plans.resize(std::min(plans.size(), kMostRolledOut));
  const bool is_replanning =
      std::ranges::any_of(now.state.units, [](const UnitState& unit) -> bool { return unit.moved; });
  allow(is_replanning ? 20 : now.state.active_leader == kNobody ? 40 : 85);
  const auto sample = [&](std::size_t one, std::uint64_t seed) {
    return rollouts_.worth_after_moves(now.scenario, now.state, plans[one], effort_.horizon, seed) + plans[one].favour;
  };
  return std::move(plans[ai::successive_halving(plans.size(), evaluator_.budget, now.rng, kMargin, sample)]);
}

void Search::decide(const ai::Situation<Game>& now, Actions& plan) {
  if (now.state.step == Step::Orders) return plan.push_back(choose_order(now));
  if (now.state.step == Step::Choose) return plan.push_back(choose_activation(now));
  if (now.state.step == Step::Withdraw || now.state.step == Step::Follow) return plan.push_back(choose_answer(now));
  tactics_.survey(Position(now.scenario, now.state, &board_));
  if (now.state.step == Step::Attack) return plan.push_back(choose_attack(now.scenario, now.state));
  const Plan best = choose_moves(now);
  plan = best.moves;
  if (best.after.step != Step::Move) return;
  plan.push_back(now.state.active_cavalry != kNobody ? best.charge : choose_attack(now.scenario, best.after));
}

void Search::plan(const ai::Situation<Game>& now, Actions& plan) {
  evaluator_.budget.interrupt = now.interrupt;
  if (now.state.step == Step::Deploy) {
    Rng rng(now.brief.temper);
    evaluator_.budget.left = now.brief.only_given ? 0 : kWorkOfDeployment * effort_.breadth;
    plan = choose_deployment(now.scenario, now.state, now.side, evaluator_, rng);
    return;
  }
  const bool is_moving = now.state.step == Step::Move;
  const Guidance guidance = guidance_for(now, evaluator_.marches(now.scenario), is_moving ? effort_.lean : 0);
  tactics_.guidance = &guidance;
  decide(now, plan);
  tactics_.guidance = nullptr;
}

}  // namespace vedette::caricat
