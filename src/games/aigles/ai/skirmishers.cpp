// A1.4: light infantry in open order. It goes ahead of its brigade, fires from the edge of its range, and gives way.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// It opens out between these distances from the enemy, and closes up when his horse is nearer than the last.
constexpr Length kOpensFrom = paces(650);
constexpr Length kOpensBy = paces(330);
constexpr Length kFearsHorse = paces(380);
// It falls back from a formed enemy who is this near, and leaves the field to friends who are.
constexpr Length kPressedAt = paces(90);
constexpr Length kAssaultAt = paces(130);

Length gap_to_horse(const SidePlan& plan, const Box& box) {
  Length least = kFarAway;
  for (const Index enemy : plan.enemies) {
    const Unit& other = plan.unit(enemy);
    if (is_cavalry(other.troops.arm) && !other.draws_off) least = std::min(least, distance(box, other.box.centre));
  }
  return least;
}

bool has_assault_begun(const SidePlan& plan, Index index) {
  return std::ranges::any_of(plan.own, [&](Index other) {
    return plan[other].gap < kAssaultAt && plan[other].task.objective == plan[index].task.objective &&
           is_infantry(plan.unit(other)) && !plan[other].task.skirmishes;
  });
}

bool close_in(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Length range = long_range(plan.tables, unit.troops) - paces(15);
  if (notes.gap > range + paces(250)) {
    const bool is_placed = !notes.task.attacks && is_within(notes.task.post - unit.box.centre, paces(100));
    return !is_placed && march_to(plan, index, notes.task.post, notes.task.front);
  }
  const Vec way = plan.unit(notes.nearest).box.nearest_point(unit.box.centre) - unit.box.centre;
  if (!notes.task.attacks) return face_enemy(plan, index, notes.nearest, degrees(25));
  const Length step = std::max(length_of(way) - unit.box.half_depth - range, paces(20));
  return march_to(plan, index, unit.box.centre + along(direction_of(way), step), bearing_of(way));
}

}  // namespace

bool may_open_out(const SidePlan& plan, Index index) {
  return plan[index].task.skirmishes && plan.periods_left() > 5 && plan[index].gap > kOpensBy &&
         gap_to_horse(plan, plan.unit(index).box) > kFearsHorse * 3 / 2 && !has_assault_begun(plan, index);
}

bool skirmish(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  if (!notes.task.skirmishes) return false;
  if (unit.troops.formation != Formation::OpenOrder) {
    // An attacker that stopped to open out would only fall behind the columns that it is to cover.
    const bool has_time = !notes.task.attacks || unit.troops.formation != Formation::Column;
    return has_time && notes.gap < kOpensFrom && may_open_out(plan, index) && plan.form(index, Formation::OpenOrder);
  }
  if (notes.gap < kPressedAt && draw_off(plan, index)) return true;
  const bool is_sheltered = notes.cover != Cover::None;
  const bool is_relieved = notes.task.kind != battle::TaskKind::Screen && has_assault_begun(plan, index);
  if (unit.troops.cohesion >= Cohesion::Unformed || is_relieved ||
      (!is_sheltered && gap_to_horse(plan, unit.box) < kFearsHorse))
    return false;
  if (const Shot shot = best_shot(plan, index); shot.target != kNobody)
    return plan.give(index, {.kind = MarkerKind::Hold, .target = shot.target});
  return close_in(plan, index) || plan.give(index, {.kind = MarkerKind::Hold});
}

}  // namespace vedette::aigles
