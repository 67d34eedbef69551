// From each command's task to each unit's: who stands on an objective, who guards the rear, and who skirmishes.
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

using battle::TaskKind;

// All in periods. An objective is guarded if the enemy could be there this soon after its guard, or this soon at all.
constexpr double kGuardsMargin = 2.1;
constexpr double kGuardsWatch = 5.1;
// The longest errand to an objective that is no command's, and what it adds to take a unit from another task.
constexpr double kLongestErrand = 4.5;
constexpr double kFromOtherTask = 1.5;
// Cavalry is wasted on standing still.
constexpr double kForHorse = 1.2;
constexpr double kNever = 1000;
// A unit this near the enemy is not called away, and an objective with him this near is not picked up in passing.
constexpr Length kBusy = paces(150);
constexpr Length kWatched = paces(120);
constexpr int kBattalionsForSkirmishers = 3;

Task task_of_command(const SidePlan& plan, Index index) {
  const CommandTask& given = plan.directive.of_unit(plan.scenario, index);
  Task task{.kind = given.kind,
            .is_given = given.is_given,
            .objective = given.objective,
            .anchor = plan.unit(index).box.centre};
  if (task.kind == TaskKind::DrawOff) task.objective = battle::kNone;
  if (task.objective >= 0) {
    task.anchor = plan.scenario.objectives[task.objective].at;
    const bool is_exit = battle::is_exit_for(plan.scenario.terms.objectives[task.objective], plan.side);
    const bool is_ours = plan.state.holders[task.objective] == plan.side;
    if (task.kind == TaskKind::Take && is_ours && !is_exit) task.kind = TaskKind::Hold;
  } else if (task.kind == TaskKind::Take && plan[index].nearest != kNobody) {
    task.anchor = plan.unit(plan[index].nearest).box.centre;
  }
  task.attacks = task.kind == TaskKind::Take;
  task.post = task.anchor;
  return task;
}

double periods_to_reach(const SidePlan& plan, Index index, int at) {
  const Unit& unit = plan.unit(index);
  const Objective& objective = plan.scenario.objectives[at];
  if (lie_within(unit.box, objective.at, objective.radius)) return 0;
  const Length way = plan.ground.way_to(at, unit.box.centre) - objective.radius - unit.box.half_depth;
  return static_cast<double>(std::max(way, kPace)) / marching_stride(plan.tables, unit.troops);
}

struct Menace {
  double soonest = kNever;  // periods
  Length nearest = kFarAway;
};

Menace menace_to(const SidePlan& plan, int at) {
  const Objective& objective = plan.scenario.objectives[at];
  Menace menace;
  for (const Index enemy : plan.enemies) {
    const Unit& unit = plan.unit(enemy);
    if (unit.draws_off) continue;
    const Length away = distance(unit.box, objective.at) - objective.radius;
    menace.nearest = std::min(menace.nearest, away);
    if (!is_artillery(unit.troops.arm) && away < menace.soonest * marching_stride(plan.tables, unit.troops))
      menace.soonest = std::min(menace.soonest, periods_to_reach(plan, enemy, at));
  }
  return menace;
}

// Whether a unit of another task may be sent there, in so many periods.
bool is_worth_an_errand(const SidePlan& plan, Index index, bool is_ours, const Menace& menace, double periods) {
  const UnitNotes& notes = plan[index];
  if (notes.task.is_given || (periods > 0 && notes.gap < kBusy) || periods > kLongestErrand) return false;
  if (!is_ours) return menace.nearest > kWatched || (periods <= 1 && menace.nearest > 0);
  const bool is_in_time = periods <= menace.soonest + 0.5;
  return menace.soonest <= plan.periods_left() && is_in_time &&
         menace.soonest <= (periods > 0 ? periods + kGuardsMargin : kGuardsWatch);
}

// The one unit that must stand on the objective. With `errands`, it may come from any task.
void choose_occupier(SidePlan& plan, int at, bool errands) {
  const Objective& objective = plan.scenario.objectives[at];
  const bool is_ours = plan.state.holders[at] == plan.side;
  const Menace menace = menace_to(plan, at);
  if (!is_ours && menace.nearest <= 0) return;
  Index best = kNobody;
  double least = kNever;
  for (const Index index : plan.own) {
    const Unit& unit = plan.unit(index);
    const Task& task = plan[index].task;
    const bool is_its_own =
        task.objective == at && (task.kind <= TaskKind::Hold || (task.kind == TaskKind::Screen && !task.is_given));
    if (is_artillery(unit.troops.arm) || unit.compelled() || unit.draws_off || task.occupies ||
        (!is_its_own && !errands) || task.kind == TaskKind::DrawOff || !plan[index].is_ours) {
      continue;
    }
    const double periods = periods_to_reach(plan, index, at);
    if (periods > plan.periods_left() || (!is_its_own && !is_worth_an_errand(plan, index, is_ours, menace, periods)))
      continue;
    // One that is in melee may be gone by the end of the period.
    const double cost = periods + in_paces(between(unit.box.centre, objective.at)) / 1000.0 +
                        (is_its_own ? 0 : kFromOtherTask) + (is_cavalry(unit.troops.arm) ? kForHorse : 0) +
                        (unit.in_melee() ? 0.8 : 0) + (unit.troops.formation == Formation::OpenOrder ? 1 : 0);
    if (cost >= least) continue;
    least = cost;
    best = index;
  }
  if (best == kNobody) return;
  Task& task = plan[best].task;
  task = {.kind = is_ours ? TaskKind::Hold : TaskKind::Take,
          .is_given = task.is_given,
          .attacks = !is_ours,
          .occupies = true,
          .objective = at,
          .anchor = objective.at,
          .post = objective.at};
}

// The objectives of the commands come first, and then the greatest.
void choose_occupiers(SidePlan& plan) {
  struct Wanted {
    int rank = 0;
    int objective = 0;
  };
  SmallList<Wanted, kMaxObjectives> wanted;
  for (int at = 0; at < std::ssize(plan.scenario.objectives); ++at) {
    const battle::Objective& terms = plan.scenario.terms.objectives[at];
    const int stake = stake_at(plan.scenario, plan.state, at) + (terms.ends_battle ? 1000 : 0);
    const bool is_a_task = std::ranges::any_of(plan.own, [&](Index index) { return plan[index].task.objective == at; });
    if (terms.scores != battle::Scoring::Exit && (stake > 0 || is_a_task))
      wanted.insert_by({-stake - (is_a_task ? 100'000 : 0), at}, [](const Wanted& one) { return one.rank; });
  }
  for (const Wanted& one : wanted) {
    // A lead is not thrown away by ending the battle when behind.
    const battle::Objective& terms = plan.scenario.terms.objectives[one.objective];
    const bool would_lose =
        terms.ends_battle && plan.state.holders[one.objective] != plan.side && plan.lead + 2 * terms.points <= 0;
    choose_occupier(
        plan, one.objective,
        !would_lose && stake_at(plan.scenario, plan.state, one.objective) + (terms.ends_battle ? 1 : 0) > 0);
  }
}

// One light battalion of a brigade that can spare it, and all those of a screen.
void choose_skirmishers(SidePlan& plan) {
  std::array<std::uint8_t, 2 * kNobody> battalions{};
  std::array<Index, 2 * kNobody> chosen;
  chosen.fill(kNobody);
  for (const Index index : plan.own) {
    const Unit& unit = plan.unit(index);
    const int command = plan.scenario.units[index].command;
    if (!is_infantry(unit) || unit.routing()) continue;
    ++battalions[command];
    Task& task = plan[index].task;
    // A7.2: nobody could pass through the elite.
    if (!plan.scenario.units[index].light || unit.troops.status <= Status::Elite || task.occupies ||
        task.kind > TaskKind::Screen)
      continue;
    task.skirmishes = task.kind == TaskKind::Screen || unit.troops.formation == Formation::OpenOrder;
    const auto rank = [&](Index one) {
      return std::pair(plan.unit(one).troops.formation != Formation::OpenOrder, one);
    };
    if (chosen[command] == kNobody || rank(index) < rank(chosen[command])) chosen[command] = index;
  }
  for (const Index index : plan.own) {
    const int command = plan.scenario.units[index].command;
    if (chosen[command] == index && battalions[command] >= kBattalionsForSkirmishers)
      plan[index].task.skirmishes = true;
  }
}

}  // namespace

void share_out_tasks(SidePlan& plan) {
  for (const Index index : plan.own) plan[index].task = task_of_command(plan, index);
  choose_occupiers(plan);
  choose_leavers(plan);
  choose_skirmishers(plan);
  choose_posts(plan);
}

}  // namespace vedette::aigles
