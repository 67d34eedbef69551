#include "games/caricat/ai/search.hpp"

#include "games/caricat/ai/deployment.hpp"
#include "games/caricat/ai/orders.hpp"
#include "games/caricat/ai/outline.hpp"

namespace vedette::caricat {
namespace {

// As measured against many rollouts. The prices are multiples of the effort's, since longer rollouts cost more.
constexpr ai::RaceTerms kForMoves{1, 4, 0.035F};
constexpr ai::RaceTerms kForOrders{2, 5, 0.07F};
constexpr ai::RaceTerms kForActivations{1.5F, 6, 0.05F};
// What the script's choice of activation is taken to be ahead by.
constexpr float kScriptsLead = 0.012F;
constexpr std::size_t kMostActivations = 4;
// A great battle gets fewer plans, and fewer trials of its deployment, since each costs more.
constexpr std::int64_t kWorkOfPlan = 6000;
constexpr std::int64_t kWorkOfDeployment = 4000;

bool same_ending(const Plan& one, const Plan& other) {
  return one.charge == other.charge &&
         std::ranges::equal(one.after.units, other.after.units, {}, &UnitState::hex, &UnitState::hex);
}

bool add_if_new(std::vector<Plan>& plans, Plan plan) {
  const bool is_new = std::ranges::none_of(plans, [&](const Plan& other) { return same_ending(plan, other); });
  if (is_new) plans.push_back(std::move(plan));
  return is_new;
}

bool is_given(const ai::Brief& brief, int command) {
  return std::ranges::count(brief.given, command, &battle::Task::command) > 0;
}

}  // namespace

std::size_t Search::race(const ai::Situation<Game>& now, std::span<const float> estimates, ai::RaceTerms terms,
                         const std::function<float(std::size_t, std::uint64_t)>& sample) {
  terms.price *= effort_.price;
  return ai::race(estimates, terms, evaluator_.budget, now.rng, sample);
}

// The value network's set of orders meets each that differs from it for one leader.
Action Search::choose_order(const ai::Situation<Game>& now) {
  State state = now.state;
  for (const LeaderId leader : now.scenario.sides[now.side].leaders) {
    if (now.brief.only_given && !is_given(now.brief, leader)) state.leaders[leader].tried_order = true;
  }
  const OrderChoice choice = choose_orders(now.scenario, state, tactics_, board_);
  std::vector<Actions> sets{choice.wanted};
  std::vector<float> estimates{0};
  for (const OrderOption& option : choice.options) {
    Actions& other = sets.emplace_back(choice.wanted);
    const bool is_wanted = std::ranges::count(other, option.action) > 0;
    std::erase_if(other, [&](const Action& order) { return order.piece == option.action.piece; });
    if (!is_wanted) other.insert(other.begin(), option.action);
    estimates.push_back(-std::abs(option.gain));
  }
  const Horizon horizon{2 * effort_.horizon.activations, (1 + effort_.horizon.fade) / 2};
  evaluator_.budget.left = effort_.work;
  const Actions& best = sets[race(now, estimates, kForOrders, [&](std::size_t one, std::uint64_t seed) {
    return rollouts_.worth_after_orders(now.scenario, now.state, sets[one], horizon, seed);
  })];
  return best.empty() ? Action{Verb::Done} : best[0];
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
  std::vector<float> estimates(std::min(offered.size(), kMostActivations));
  estimates[0] = kScriptsLead;
  evaluator_.budget.left = effort_.work / 3;
  return offered[race(now, estimates, kForActivations, [&](std::size_t one, std::uint64_t seed) {
    return rollouts_.worth_after_activating(now.scenario, now.state, offered[one], effort_.horizon, seed);
  })];
}

// To follow up or to stay; to withdraw or to hold.
Action Search::choose_answer(const ai::Situation<Game>& now) {
  Actions offered;
  list_actions(Position(now.scenario, now.state, &board_), offered);
  std::pair<double, Action> best{std::numeric_limits<double>::lowest(), {}};
  for (const Action& action : offered) {
    EveryRoll dice;
    double worth = 0;
    do {
      State state = now.state;
      Play play(now.scenario, state, dice, nullptr, &board_);
      apply(play, action);
      if (state.step == Step::Follow) apply(play, {Verb::Follow});
      const float judged = evaluator_.worth(play, now.side, Moment::Attacking);
      const float favour = tactics_.guidance->favour_of_guards(play, evaluator_.marches(now.scenario));
      worth += dice.chance() * (judged + slope_at(judged) * favour);
    } while (dice.next() && !now.interrupt.due());
    if (worth > best.first) best = {worth, action};
  }
  return best.second;
}

Action Search::choose_attack(const Scenario& scenario, const State& state) {
  return planner_.best_attack(scenario, state, {std::max(effort_.breadth, 1)});
}

// Every second one is left as the policy made it, since the value network would bring most back to its own favourite.
std::vector<Plan> Search::candidate_plans(const ai::Situation<Game>& now) {
  std::vector<Plan> plans;
  evaluator_.budget.left = kWorkOfPlan * effort_.plans;
  for (int count = 0; count == 0 || (count < effort_.plans && !evaluator_.budget.spent()); ++count) {
    const Variety variety{&now.rng, static_cast<float>(now.rng.between(1, 5)),
                          static_cast<float>(now.rng.between(-6, 6))};
    const Plan start = planner_.policy_plan(now.scenario, now.state, count < 2 ? Variety{} : variety);
    const int breadth = count % 2 == 1 ? 0 : count == 0 ? effort_.breadth : (effort_.breadth + 1) / 2;
    add_if_new(plans, planner_.improved(now.scenario, now.state, start, {breadth}));
  }
  return plans;
}

Plan Search::best_of(const ai::Situation<Game>& now, std::vector<Plan> plans) {
  std::vector<float> estimates(plans.size());
  std::ranges::transform(plans, estimates.begin(), &Plan::worth);
  return std::move(plans[race(now, estimates, kForMoves, [&](std::size_t one, std::uint64_t seed) {
    return rollouts_.worth_after_moves(now.scenario, now.state, plans[one], effort_.horizon, seed) + plans[one].favour;
  })]);
}

Plan Search::choose_moves(const ai::Situation<Game>& now) {
  if (effort_.breadth == 0) return planner_.policy_plan(now.scenario, now.state);
  std::vector<Plan> plans = candidate_plans(now);
  evaluator_.budget.left = effort_.work;
  Plan best = best_of(now, std::move(plans));
  const std::vector<UnitId> units = Tactics::marching_order(Position(now.scenario, now.state, &board_))[0];
  const std::size_t others = units.size() > 1 ? 2 : 6;
  for (std::size_t turn = 0; turn < effort_.passes * units.size() && !evaluator_.budget.spent(); ++turn) {
    Breadth breadth{.best = effort_.breadth, .only = units[turn % units.size()]};
    plans = {best};
    do {
      breadth.barred.push_back(plans.back().after.units[breadth.only].hex);
    } while (plans.size() <= others && add_if_new(plans, planner_.improved(now.scenario, now.state, best, breadth)));
    // The rollouts that it has already won count for something.
    for (const Plan& other : plans) plans[0].worth = std::max(plans[0].worth, other.worth);
    best = best_of(now, std::move(plans));
  }
  return best;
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
  const bool needs_tasks = now.state.step == Step::Move || now.state.step == Step::Orders;
  const Marches& marches = evaluator_.marches(now.scenario);
  Guidance guidance = guidance_for(now, marches, needs_tasks ? effort_.lean : 0);
  guidance.post_guards(Position(now.scenario, now.state, &board_), marches, now.side);
  tactics_.guidance = &guidance;
  decide(now, plan);
  tactics_.guidance = nullptr;
}

}  // namespace vedette::caricat
