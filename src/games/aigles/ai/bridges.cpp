// A14: only one column at a time fits on a bridge. Battalions queue for it, and whoever is not crossing stands aside.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// A battalion joins the queue from this far off, and keeps this far behind the one ahead.
constexpr Length kQueuesFrom = paces(420);
constexpr Length kInQueue = paces(40);
// The ground that is kept clear: to each side of the road, and beyond each bank.
constexpr Length kLaneWidth = paces(42);
constexpr Length kLaneLength = paces(110);
// With the enemy this near, a unit has other things to do than make way.
constexpr Length kTooBusy = paces(90);

// Seen from the near bank, so that y is the way past the middle of the bridge.
Box lane_of(const Terrain& terrain, int crossing) {
  const Bridge& bridge = terrain.bridges()[crossing / 2];
  return {bridge.at, crossing % 2 == 0 ? -bridge.road : bridge.road, kLaneWidth, bridge.half_span + kLaneLength};
}

bool is_standing(const SidePlan& plan, Index index) { return !has_destination(plan[index].marker.kind); }

void stand_aside(SidePlan& plan, Index index, const Box& lane) {
  const Box& box = plan.unit(index).box;
  const Vec at = lane.local(box.centre);
  const Angle onward = bearing_of(lane.forward);
  if (plan.terrain.is_in_water(box)) {
    march_to(plan, index, lane.world({0, lane.half_depth}), onward);
    return;
  }
  const Length aside = (lane.half_width + box.radius() + paces(10)) * (at.x < 0 ? -1 : 1);
  const Length ahead = at.y + (at.y < 0 ? -paces(15) : paces(40));
  for (const Vec place : {lane.world({aside, ahead}), lane.world({-aside, ahead})}) {
    if (plan.terrain.holds(place) && !is_cut_off(plan.terrain, box.centre, place) &&
        march_to(plan, index, place, plan.unit(index).facing))
      return;
  }
}

// `ahead` has its marker.
void follow(SidePlan& plan, Index index, Index ahead, const Box& lane) {
  const Box& box = plan.unit(index).box;
  const Box& end = plan[ahead].end;
  const Vec leader = lane.local(end.centre);
  const Length gap = end.half_depth + box.half_depth + kInQueue;
  const Length place = (leader.y < 0 ? -length_of(leader) : leader.y) - gap;
  const bool is_on_bridge = plan.terrain.is_in_water(box);
  if (is_on_bridge || place > -kLaneLength / 2 || plan[index].gap < kTooBusy) return handle_infantry(plan, index);
  const bool is_near_enough = is_within(box.centre - lane.centre, -place + paces(10));
  if (is_near_enough || !go_to(plan, index, lane.world({0, place}), bearing_of(lane.forward)))
    plan.give(index, {.kind = MarkerKind::Hold});
}

void cross(SidePlan& plan, UnitList queue, const Box& lane) {
  const auto way_left = [&](Index index) {
    const Vec at = lane.local(plan.unit(index).box.centre);
    return std::pair(std::abs(at.x) - at.y, index);
  };
  std::ranges::sort(queue, {}, way_left);
  for (const Index index : plan.own) {
    const Unit& unit = plan.unit(index);
    if (!plan.is_undecided(index) || !overlap(unit.box, lane) || std::ranges::count(queue, index) > 0 ||
        plan[index].gap < kTooBusy || unit.troops.formation == Formation::OpenOrder)
      continue;
    if (is_infantry(unit) && plan[index].task.attacks && !plan[index].task.occupies) handle_infantry(plan, index);
    if (is_standing(plan, index)) stand_aside(plan, index, lane);
  }
  Index ahead = kNobody;
  for (const Index index : queue) {
    const bool keeps_its_place = ahead != kNobody && plan.unit(index).troops.formation == Formation::Column &&
                                 plan.unit(index).troops.cohesion < Cohesion::Unformed;
    keeps_its_place ? follow(plan, index, ahead, lane) : handle_infantry(plan, index);
    ahead = index;
  }
}

}  // namespace

void cross_bridges(SidePlan& plan) {
  std::map<int, UnitList> queues;
  for (const Index index : plan.own) {
    const Unit& unit = plan.unit(index);
    const Task& task = plan[index].task;
    if (!is_infantry(unit) || !task.attacks || !plan.is_undecided(index) ||
        unit.troops.formation == Formation::OpenOrder)
      continue;
    const std::optional<int> crossing = plan.ground.crossing_for(unit.box, task.post);
    if (crossing && is_within(lane_of(plan.terrain, *crossing).centre - unit.box.centre, kQueuesFrom))
      queues[*crossing].add(index);
  }
  for (const auto& [crossing, queue] : queues) cross(plan, queue, lane_of(plan.terrain, crossing));
}

}  // namespace vedette::aigles
