#include "games/aigles/ai/search/rehearsal.hpp"

#include "ai/race.hpp"
#include "games/aigles/ai/deployment.hpp"
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/search/evaluator.hpp"

namespace vedette::aigles {
namespace {

constexpr int kPeriodsRehearsed = 5;
constexpr std::int64_t kRehearsals = 30;
// A battle too great for two rehearsals of each plan is left to the general.
constexpr std::int64_t kMostWork = 250'000;
// What the general's own choice is taken to be ahead by.
constexpr float kLeadAtDeployment = 0.02F;
constexpr float kLeadInPlay = 0.04F;
constexpr ai::RaceTerms kTerms{1e-4F, 6, 0.2F};

// A side's plans, with the general's own first.
class Plans {
 public:
  Plans(const Scenario& scenario, const State& state, Side side, const ai::Brief& brief)
      : scenario_(scenario), state_(state), side_(side), brief_(brief) {
    const ai::Outline outline = outline_of(scenario, state, side, *GroundMap::of(in_force(scenario, state)));
    tasks_ = ai::plans_to_try(scenario.terms, state.progress, outline, side, brief);
    deployments_.resize(tasks_.size());
  }

  std::size_t count() const { return tasks_.size(); }
  const std::vector<battle::Task>& tasks(std::size_t plan) const { return tasks_[plan]; }
  Directive directive(std::size_t plan) const { return directive_of(scenario_, state_, tasks_[plan], brief_); }

  const MarkerSet& deployment(std::size_t plan, const ai::Interrupt& interrupt) {
    std::optional<MarkerSet>& known = deployments_[plan];
    if (!known) known = {deployment_for(scenario_, state_, side_, directive(plan), interrupt)};
    return *known;
  }

 private:
  const Scenario& scenario_;
  const State& state_;
  Side side_;
  ai::Brief brief_;
  std::vector<std::vector<battle::Task>> tasks_;
  std::vector<std::optional<MarkerSet>> deployments_;
};

}  // namespace

std::vector<battle::Task> rehearsed_plan(const ai::Situation<Game>& now) {
  State state = now.state;
  state.sealed = {};
  Plans ours(now.scenario, state, now.side, now.brief);
  const std::int64_t each = rehearsal_work(state, kPeriodsRehearsed);
  const bool is_affordable = 2 * static_cast<std::int64_t>(ours.count()) * each <= kMostWork;
  if (ours.count() == 1 || !is_affordable || state.phase == Phase::Reaction) return ours.tasks(0);

  Plans theirs(now.scenario, state, enemy_of(now.side), {});
  Evaluator evaluator;
  evaluator.budget.interrupt = now.interrupt;
  ai::Budget rehearsals{std::min(kRehearsals, kMostWork / each), now.interrupt};
  const auto rehearse = [&](std::size_t plan, std::uint64_t seed) {
    --rehearsals.left;
    Rng rng(seed);
    // The enemy follows his own general half of the time.
    const std::size_t reply = rng.below(100) < 50 ? 0 : rng.below(static_cast<int>(theirs.count()));
    std::array directives{ours.directive(plan), theirs.directive(reply)};
    if (now.side == 1) std::swap(directives[0], directives[1]);
    State start = state;
    if (state.phase == Phase::Deploy) {
      FastDice dice(seed);
      Game::apply(now.scenario, start, now.side, sealed(ours.deployment(plan, now.interrupt)), dice, nullptr);
      if (start.phase == Phase::Deploy)
        Game::apply(now.scenario, start, enemy_of(now.side), sealed(theirs.deployment(reply, now.interrupt)), dice,
                    nullptr);
    }
    const float chance =
        evaluator.chance_after(now.scenario, start, {directives.data(), &directives[1]}, kPeriodsRehearsed, seed);
    return now.side == 0 ? chance : 1 - chance;
  };
  std::vector<float> estimates(ours.count());
  estimates[0] = state.phase == Phase::Deploy ? kLeadAtDeployment : kLeadInPlay;
  // The same dice in each period make the same errors, which favour the same plan.
  Rng rng(now.brief.temper);
  return ours.tasks(ai::race(estimates, kTerms, rehearsals, rng, rehearse));
}

}  // namespace vedette::aigles
