// A18.1: units that score by leaving the field.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// Periods in hand, for changing formation and for rough ground.
constexpr int kSparePeriods = 3;
// An enemy this near must be beaten, if he stands in the way.
constexpr Length kInTheWay = paces(250);

// None if the side has no exit that scores.
int nearest_exit(const SidePlan& plan, Vec from) {
  int nearest = -1;
  for (int at = 0; at < std::ssize(plan.scenario.objectives); ++at) {
    const Objective& exit = plan.scenario.objectives[at];
    if (exit.points == 0 || !battle::is_exit_for(plan.scenario.terms.objectives[at], plan.side)) continue;
    if (nearest < 0 || between(from, exit.at) < between(from, plan.scenario.objectives[nearest].at)) nearest = at;
  }
  return nearest;
}

int periods_to(const SidePlan& plan, const Unit& unit, int exit) {
  const Length way = std::max(plan.ground.way_to(exit, unit.box.centre) - plan.scenario.objectives[exit].radius, 0);
  return divided_up(way, marching_stride(plan.tables, unit.troops));
}

bool is_way_barred(const SidePlan& plan, const Unit& unit, Vec exit) {
  const Vec ahead = along(direction_of(exit - unit.box.centre), std::min(between(exit, unit.box.centre), kInTheWay));
  return std::ranges::any_of(plan.enemies, [&](Index enemy) {
    return !plan.unit(enemy).draws_off && sweep(unit.box, ahead, plan.unit(enemy).box) < kOne;
  });
}

}  // namespace

// A command goes when it is sent. Any other unit goes at the last moment, if the exit is worth more than its post.
void choose_leavers(SidePlan& plan) {
  int ground = 0;
  int kept = 0;
  for (std::size_t at = 0; at < plan.scenario.objectives.size(); ++at) {
    ground += stake_at(plan.scenario, plan.state, at);
    kept += plan.state.holders[at] == plan.side ? stake_at(plan.scenario, plan.state, at) : 0;
  }
  for (const Index index : plan.own) {
    const Unit& unit = plan.unit(index);
    Task& task = plan[index].task;
    const bool is_sent = task.attacks && task.objective >= 0 &&
                         battle::is_exit_for(plan.scenario.terms.objectives[task.objective], plan.side);
    const int at = is_sent ? task.objective : nearest_exit(plan, unit.box.centre);
    if (at < 0 || (task.is_given && !is_sent)) continue;
    const Objective& exit = plan.scenario.objectives[at];
    const int spare = plan.periods_left() - periods_to(plan, unit, at);
    const int army = exit.points * plan.own.size();
    const bool is_needed = task.occupies && stake_at(plan.scenario, plan.state, task.objective) >
                                                exit.points + plan.scenario.units[index].points;
    // One that has set out does not turn back on finding that it has time in hand.
    const bool has_set_out = unit.last.kind == MarkerKind::Leave && leaves_for_exit(plan.scenario, unit);
    const bool is_due = has_set_out || (spare <= kSparePeriods && 2 * army >= ground);
    // While there is ground to keep, even a command that is sent waits by the exit until its time is short.
    const bool may_wait = !task.is_given && kept > 0 && spare > 2 * kSparePeriods && plan[index].gap > 2 * kInTheWay;
    if (is_sent ? may_wait : is_needed || spare < 0 || !is_due) continue;
    task = {.kind = battle::TaskKind::Take,
            .is_given = task.is_given,
            .attacks = true,
            .leaves = !is_way_barred(plan, unit, exit.at),
            .objective = at,
            .anchor = exit.at,
            .post = exit.at};
  }
}

bool make_for_exit(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const Vec exit = plan[index].task.anchor;
  if (unit.troops.formation == Formation::Unlimbered) return plan.form(index, Formation::Limbered);
  if (is_infantry(unit) && guard_against_cavalry(plan, index)) return true;
  // Leave would take it to its own edge for as long as that is the nearer.
  if (leaves_for_exit(plan.scenario, unit) && !is_cut_off(plan.terrain, unit.box.centre, exit))
    return plan.give(index, {.kind = MarkerKind::Leave});
  if (!fits_on_bridges(unit.troops.formation) && plan.form(index, Formation::Column)) return true;
  return march_to(plan, index, exit, bearing_of(exit - unit.box.centre));
}

}  // namespace vedette::aigles
