#include "games/aigles/ai/march.hpp"

namespace vedette::aigles {
namespace {

constexpr Length kNearEnough = paces(12);
// Kept between a marching unit and an enemy that it does not mean to touch.
constexpr Length kBerth = paces(15);
// And between friends, so that both have room to wheel.
constexpr Length kInterval = paces(5);
constexpr Length kLookAhead = paces(200);
constexpr Length kLineStays = paces(420);
// A line forms column to go further than these, if no enemy is within the others.
constexpr Length kFarAhead = paces(200);
constexpr Length kFarAslant = paces(100);
constexpr Length kDefendersRoom = paces(260);
constexpr Length kRoomToChange = paces(160);

// One unit's march. It tries markers out with the game's own steering, against friends where their markers will leave
// them and enemies where they stand.
class RouteFinder {
 public:
  RouteFinder(const SidePlan& plan, Index index) : plan_(plan), index_(index), unit_(plan.unit(index)) {
    const Length around = reach(plan.tables, unit_.troops, MarkerKind::Advance) + unit_.box.radius() + kLookAhead;
    const auto note = [&](const Box& box, Length berth, bool stays) {
      if (obstacles_.full() || !is_within(box.centre - unit_.box.centre, around + box.radius())) return;
      // It may come no nearer to one that it is close to already, and may leave one that it is among.
      for (const Length margin : {berth, 0, -kPace}) {
        if (overlap(unit_.box, box.grown(margin))) continue;
        obstacles_.add({box.grown(margin), stays});
        return;
      }
    };
    for (const Index enemy : plan.enemies) note(plan.unit(enemy).box, kBerth, true);
    for (const Index other : plan.own) {
      if (other == index || plan.unit(other).routing()) continue;
      // A1.4: skirmishers and their friends pass through each other.
      if (relation_to_friend(plan.tables, unit_, plan.unit(other), plan.unit(other).in_melee(), AtFriends::StopShort) ==
          Relation::Ignored)
        continue;
      note(plan[other].end, kInterval, !has_destination(plan[other].marker.kind));
    }
  }

  // Where the marker leaves it, or none if something would stop it.
  std::optional<Box> end_of(const Marker& marker) const {
    constexpr int kSteps = 4;
    Unit ghost = unit_;
    ghost.marker = marker;
    const Length stride = reach(plan_.tables, unit_.troops, marker.kind) / kSteps;
    const bool bridges = fits_on_bridges(unit_.troops.formation);
    for (int count = 0; count < kSteps; ++count) {
      Step step = steer(plan_.tables, ghost, stride, 0);
      if (step.empty()) break;
      if (const int percent = going_for(plan_.scenario, ghost, step.shift).speed_percent; percent != 100)
        step = steer(plan_.tables, ghost, scaled(stride, percent, 100), 0);
      if (would_enter_barred_woods(plan_.terrain, ghost, ghost.box.centre + step.shift)) return std::nullopt;
      if (plan_.terrain.sweep_to_water(ghost.box, step.shift, bridges) < kOne) return std::nullopt;
      const Box before = ghost.box;
      ghost.box.centre = ghost.box.centre + step.shift;
      ghost.face(ghost.facing + step.turn);
      const auto is_met = [&](const Blocker& obstacle) {
        return is_within(obstacle.box.centre - before.centre, obstacle.box.radius() + before.radius() + stride) &&
               (overlap(ghost.box, obstacle.box) || sweep(before, step.shift, obstacle.box) < kOne);
      };
      if (std::ranges::any_of(obstacles_, is_met)) return std::nullopt;
    }
    const bool barred = plan_.terrain.overhang(ghost.box) > plan_.terrain.overhang(unit_.box);
    return barred ? std::nullopt : std::optional(ghost.box);
  }

  // What it adds to the rest of the way to stop there: going round whatever is ahead, and being in a friend's path.
  Length hindrance(const Box& box, Vec goal) const {
    const Box ahead{box.centre, direction_of(goal - box.centre)};
    const Length way = std::min(between(goal, box.centre), kLookAhead);
    Length cost = is_behind_the_firing_line(plan_, index_, box) ? paces(100) : 0;
    for (const Blocker& obstacle : obstacles_) {
      const Vec at = ahead.local(obstacle.box.centre);
      if (!obstacle.stays || at.y <= 0 || at.y > way) continue;
      cost += 2 * std::max(obstacle.box.extent(ahead.right()) + box.half_width - std::abs(at.x), 0);
    }
    return cost;
  }

  Length way_left(const Box& box, Vec goal) const {
    const Length way = between(goal, box.centre);
    const Angle off = std::abs(turn_between(bearing_of(box.forward), bearing_of(goal - box.centre)));
    const Length wheel = arc_of(box.half_width, std::max(off - plan_.tables.movement.incline, 0));
    return way + std::min(wheel, way) + hindrance(box, goal);
  }

 private:
  struct Blocker {
    Box box;
    bool stays = false;
  };

  const SidePlan& plan_;
  Index index_;
  const Unit& unit_;
  SmallList<Blocker, 32> obstacles_;
};

Marker move(MarkerKind kind, Vec to, Angle facing) {
  return {.kind = kind, .facing = degrees(in_degrees(facing)), .to = to_whole_paces(to)};
}

bool set_out(SidePlan& plan, Index index, const Marker& marker, const std::optional<Box>& end) {
  if (!end || !plan.give(index, marker)) return false;
  plan[index].end = *end;
  return true;
}

// The straight way is not clear, so it tries others, and at worst a step back or to the side.
bool work_round(SidePlan& plan, Index index, const RouteFinder& march, Vec goal, Angle facing, MarkerKind kind) {
  const Unit& unit = plan.unit(index);
  const Vec from = unit.box.centre;
  const Length way = between(goal, from);
  const Angle bearing = bearing_of(goal - from);
  Marker best;
  std::optional<Box> best_end;
  Length least = march.way_left(unit.box, goal) - kNearEnough;
  const auto consider = [&](const Marker& marker, Length reluctance) {
    if (between(marker.to, goal) + reluctance >= least || !plan.terrain.holds(marker.to)) return;
    const std::optional<Box> end = march.end_of(marker);
    const Length left = end ? march.way_left(*end, goal) + reluctance : kFarAway;
    if (left >= least) return;
    least = left;
    best = marker;
    best_end = end;
  };
  const Length stride = std::min(reach(plan.tables, unit.troops, kind), way);
  const Angle incline = plan.tables.movement.incline - kDegree;
  for (const Length length : {stride, stride / 2}) {
    const bool arrives = way - length < stride / 2;
    for (const Angle turn : {0, degrees(25), degrees(-25), degrees(50), degrees(-50), degrees(80), degrees(-80)}) {
      const Angle heading = bearing + turn;
      const bool may_face = arrives && std::abs(turn_between(heading, facing)) <= incline;
      consider(move(kind, from + along(direction_of(heading), length), may_face ? facing : heading), 0);
    }
    for (const Angle turn : {0, incline, -incline}) {
      consider(move(kind, from + along(direction_of(unit.facing + turn), length), unit.facing), 0);
    }
  }
  for (const Angle turn : {degrees(100), degrees(-100), degrees(140), degrees(-140), kHalfTurn}) {
    const Vec step = along(direction_of(unit.facing + turn), reach(plan.tables, unit.troops, MarkerKind::FallBack));
    consider(move(MarkerKind::FallBack, from + step, unit.facing), paces(20));
  }
  return set_out(plan, index, best, best_end);
}

}  // namespace

bool is_standing_room(const SidePlan& plan, const Box& box) {
  const auto is_in_the_way = [&](Index enemy) {
    const Box& there = plan.unit(enemy).box;
    return is_within(there.centre - box.centre, there.radius() + box.radius() + kBerth) &&
           overlap(box.grown(kBerth), there);
  };
  return plan.terrain.overhang(box) == 0 && !plan.terrain.is_in_water(box) &&
         std::ranges::none_of(plan.enemies, is_in_the_way);
}

bool is_behind_the_firing_line(const SidePlan& plan, Index index, const Box& box) {
  return std::ranges::any_of(plan.own, [&](Index other) {
    const UnitNotes& notes = plan[other];
    if (other == index || notes.gap >= std::min(plan[index].gap, paces(170)) || plan.unit(other).routing() ||
        plan.unit(other).troops.formation == Formation::OpenOrder ||
        !is_within(notes.end.centre - box.centre, paces(300))) {
      return false;
    }
    const Vec back = direction_of(notes.end.centre - plan.unit(notes.nearest).box.centre);
    const Length retreat = reach(plan.tables, formed_as(plan.unit(other).troops, Formation::Line), MarkerKind::Retreat);
    return overlap(notes.end, box) || sweep(notes.end, along(back, retreat + kNearEnough), box) < kOne;
  });
}

bool is_masked(const SidePlan& plan, Index index, Index foe) {
  const Box& box = plan.unit(index).box;
  const Vec from = box.front();
  const Vec to = plan.unit(foe).box.nearest_point(from);
  return std::ranges::any_of(plan.own, [&](Index other) {
    return other != index && plan.unit(other).troops.formation != Formation::OpenOrder &&
           crosses(plan[other].end.grown(paces(10)), from, to);
  });
}

bool march_to(SidePlan& plan, Index index, Vec to, Angle facing, MarkerKind kind) {
  const Unit& unit = plan.unit(index);
  const Formation formation = unit.troops.formation;
  const Length stride = reach(plan.tables, unit.troops, kind);
  // A line would lose more by wheeling than it could gain by going round bad ground, and open order is not slowed.
  const bool goes_straight = (!fits_on_bridges(formation) || formation == Formation::OpenOrder) &&
                             !is_cut_off(plan.terrain, unit.box.centre, to);
  const Vec goal = goes_straight ? to : plan.ground.next_point(unit.box, to, travel_of(unit.troops), stride);
  const Length way = between(goal, unit.box.centre);
  if (goal == to && way <= kNearEnough) return false;
  const Angle bearing = bearing_of(goal - unit.box.centre);
  const Angle off = std::abs(turn_between(unit.facing, bearing));
  if (goal != to && formation == Formation::Line && plan.form(index, Formation::Column)) return true;
  const RouteFinder march(plan, index);
  if (off > kRightAngle + degrees(10) && formation != Formation::Square) {
    const bool steps_back = goal == to && way <= stride && std::abs(turn_between(unit.facing, facing)) < kRightAngle;
    if (!steps_back) return plan.turn_to(index, bearing);
    const Marker back = move(MarkerKind::FallBack, goal, unit.facing);
    return set_out(plan, index, back, march.end_of(back));
  }
  const Marker straight = move(kind, goal, goal == to ? facing : bearing);
  const std::optional<Box> end = march.end_of(straight);
  if (end && march.hindrance(*end, goal) <= kNearEnough && set_out(plan, index, straight, end)) return true;
  return work_round(plan, index, march, goal, goal == to ? facing : bearing, kind);
}

bool go_to(SidePlan& plan, Index index, Vec to, Angle facing) {
  const Unit& unit = plan.unit(index);
  const Vec way = to - unit.box.centre;
  const bool aslant = std::abs(turn_between(unit.facing, bearing_of(way))) > degrees(40);
  const bool far = !is_within(way, aslant ? kFarAslant : kFarAhead);
  if (is_infantry(unit) && unit.troops.formation == Formation::Line && far &&
      plan[index].gap > (plan[index].task.attacks ? kRoomToChange : kDefendersRoom) && plan.periods_left() > 2 &&
      plan.form(index, Formation::Column)) {
    return true;
  }
  return march_to(plan, index, to, facing);
}

bool keeps_its_line(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  return unit.troops.formation == Formation::Line && is_within(unit.box.centre - plan[index].task.anchor, kLineStays);
}

bool face_enemy(SidePlan& plan, Index index, Index enemy, Angle slack) {
  return enemy != kNobody && face_point(plan, index, plan.unit(enemy).box.centre, slack);
}

bool face_point(SidePlan& plan, Index index, Vec point, Angle slack) {
  const Unit& unit = plan.unit(index);
  const Vec local = unit.box.local(point);
  const Angle off = turn_between(unit.facing, bearing_of(point - unit.box.centre));
  if (std::abs(off) <= slack || (local.y > 0 && std::abs(local.x) <= unit.box.half_width)) return false;
  // It turns no further than it must, so as to keep the line.
  const Angle turn = off - (off > 0 ? slack : -slack) / 2;
  for (const Angle part : {turn, turn / 2}) {
    Box turned = unit.box;
    turned.forward = direction_of(unit.facing + part);
    const auto is_struck = [&](Index neighbour) {
      return neighbour != index && plan.unit(neighbour).troops.formation != Formation::OpenOrder &&
             overlap(turned.grown(-kPace), plan[neighbour].end);
    };
    if (std::ranges::any_of(plan.own, is_struck) || !plan.turn_to(index, unit.facing + part)) continue;
    plan[index].end = turned;
    return true;
  }
  return false;
}

bool draw_off(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  if (plan[index].nearest == kNobody) return false;
  const Vec away = direction_of(unit.box.centre - plan.unit(plan[index].nearest).box.centre);
  if (component(away, unit.box.forward) > 0) {
    return march_to(plan, index, unit.box.centre + along(away, paces(400)), bearing_of(away));
  }
  const RouteFinder march(plan, index);
  return std::ranges::any_of(std::array{0, 40, -40}, [&](int turn) {
    const Vec step = along(rotated(away, degrees(turn)), reach(plan.tables, unit.troops, MarkerKind::FallBack));
    const Marker back = move(MarkerKind::FallBack, unit.box.centre + step, unit.facing);
    return set_out(plan, index, back, march.end_of(back));
  });
}

}  // namespace vedette::aigles
