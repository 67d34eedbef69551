// Movement away from the fighting: marching up by road, waiting in reserve, and drawing off.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// A march column is out of it before the enemy is this near, or its post.
constexpr Length kDeployBy = paces(540);
constexpr Length kDeployBeforeHorse = paces(620);
constexpr Length kDeployBeforePost = paces(120);
// A reserve keeps this far from the enemy, and shifts only if it is this far from its post.
constexpr Length kReserveGap = paces(420);
constexpr Length kReserveSlack = paces(130);
// A unit that draws off halts this far from the enemy or, if it was told to, this near the table's edge.
constexpr Length kClearAway = paces(650);
constexpr Length kAtTheRear = paces(220);

// How far it can march in safety.
Length clear_march(const SidePlan& plan, Index index) {
  const UnitNotes& notes = plan[index];
  const Vec from = plan.unit(index).box.centre;
  if (notes.gap < kDeployBy) return 0;
  Length way = between(from, notes.task.post);
  if (notes.task.objective >= 0)
    way += std::max(plan.ground.way_to(notes.task.objective, from) - between(from, notes.task.anchor), 0);
  way -= notes.task.leaves ? 0 : kDeployBeforePost;
  const Vec heading = direction_of(notes.task.post - from);
  for (const Index enemy : plan.enemies) {
    const Unit& other = plan.unit(enemy);
    const Vec to_him = other.box.centre - from;
    const Length room = length_of(to_him) - (is_cavalry(other.troops.arm) ? kDeployBeforeHorse : kDeployBy);
    // One that is off to a side is neared more slowly.
    const int closing = std::max(component(direction_of(to_him), heading), kOne / 3);
    way = std::min(way, scaled(room, kOne, closing));
  }
  return way;
}

Length to_the_rear(const SidePlan& plan, Vec from) {
  const Vec far = from + along(rear_of(plan.scenario, plan.side), kFarAway);
  return between(from, {std::clamp(far.x, 0, plan.terrain.size().x), std::clamp(far.y, 0, plan.terrain.size().y)});
}

}  // namespace

bool pays_to_take_the_road(const SidePlan& plan, Index index, int changes) {
  const Troops& troops = plan.unit(index).troops;
  const Tables::Movement& speeds = plan.tables.movement;
  const double quickest =
      paces(std::max({speeds.forced_march, speeds.speed[Arm::Infantry][Formation::MarchColumn], 1}));
  const double way = clear_march(plan, index);
  return way / marching_stride(plan.tables, troops) - way / quickest > changes + (troops.class_b ? 0.6 : 0.1);
}

bool march_up(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const Task& task = plan[index].task;
  if (unit.troops.cohesion >= Cohesion::Unformed) return false;
  if (unit.troops.formation != Formation::MarchColumn) {
    // A line would have to form column in any case.
    return plan.periods_left() > 4 && unit.troops.formation != Formation::Square &&
           pays_to_take_the_road(plan, index, unit.troops.formation == Formation::Column ? 2 : 1) &&
           plan.form(index, Formation::MarchColumn);
  }
  // A4: it will be unformed when it stops, but re-forms in the same period in which it leaves march column.
  const Length stride = reach(plan.tables, unit.troops, MarkerKind::ForcedMarch);
  const Length clear = clear_march(plan, index);
  if (clear < stride / 2) return false;
  const bool forced = unit.force_marching || clear > stride;
  return march_to(plan, index, task.post, task.front, forced ? MarkerKind::ForcedMarch : MarkerKind::Advance) ||
         (!unit.force_marching && march_to(plan, index, task.post, task.front));
}

bool wait_in_reserve(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Vec way = notes.task.post - unit.box.centre;
  const bool nears_enemy =
      notes.nearest != kNobody && dot(way, plan.unit(notes.nearest).box.centre - unit.box.centre) > 0;
  if (notes.gap < kReserveGap / 2 && notes.task.is_given && draw_off(plan, index)) return true;
  if (!notes.task.is_given && is_within(notes.task.anchor - unit.box.centre, kReserveGap)) return false;
  if (is_within(way, kReserveSlack) || (nears_enemy && notes.gap < kReserveGap)) return false;
  return go_to(plan, index, notes.task.post, notes.task.front);
}

bool withdraw(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Length to_go = to_the_rear(plan, unit.box.centre) - kAtTheRear;
  if (notes.gap > kClearAway && (to_go <= 0 || !notes.task.is_given)) return false;
  if (unit.troops.formation == Formation::Unlimbered) return plan.form(index, Formation::Limbered);
  // A17.4: Leave goes at full speed and keeps its front to the enemy. It is used to leave only under his eyes.
  const bool may_leave = has_way_out(plan.scenario, plan.side) && (to_go > 0 || notes.gap < kClearAway / 2);
  if (may_leave && plan.give(index, {.kind = MarkerKind::Leave})) return true;
  if (notes.gap < kClearAway / 3) return draw_off(plan, index);
  const Vec rear = rear_of(plan.scenario, plan.side);
  return to_go > 0 && go_to(plan, index, unit.box.centre + along(rear, to_go), bearing_of(-rear));
}

}  // namespace vedette::aigles
