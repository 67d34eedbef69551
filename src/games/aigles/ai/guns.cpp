// Batteries: they fire at what they will hurt most, and move only when they have nothing worth firing at.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// Guns do not unlimber, or go, nearer than this to an enemy.
constexpr Length kSafeGap = paces(170);
// Batteries this near each other are massed, and their fire counts for this much more, as does fire at one target.
constexpr Length kMassed = paces(170);
constexpr double kForMassing = 1.15;
// A battery with nothing to fire at follows its brigade if it is this far from its post.
constexpr Length kLeftBehind = paces(420);
// How much better a new position must be to limber for it, and the men a period that a defender counts on by staying.
constexpr double kWorthLimbering = 1.8;
constexpr double kTargetsWillCome = 8.0;
// On the move it is a dense target, and makes no reply.
constexpr double kRiskOfMoving = 1.5;

bool is_beside_guns(const SidePlan& plan, Index index, Vec point) {
  return std::ranges::any_of(plan.own, [&](Index other) {
    return other != index && is_artillery(plan.unit(other).troops.arm) &&
           is_within(plan[other].station.centre - point, kMassed);
  });
}

// What it would do in a period, unlimbered at that point and turned to its target.
Shot shot_from(const SidePlan& plan, Index index, Vec from, Angle most_turn) {
  const Unit& unit = plan.unit(index);
  const Troops guns = formed_as(unit.troops, Formation::Unlimbered);
  const int height = plan.terrain.height_at(from);
  Shot best;
  for (const Index target : plan.enemies) {
    const Unit& enemy = plan.unit(target);
    const Vec to = enemy.box.nearest_point(from);
    const Length range = between(from, to);
    const double men = men_lost(
        fire_strike(plan.tables,
                    {.firer = guns, .target = enemy.troops, .range = in_paces(range), .cover = plan[target].cover}),
        4);
    if (men <= best.men || enemy.in_melee() || std::abs(turn_between(unit.facing, bearing_of(to - from))) > most_turn) {
      continue;
    }
    const auto masks = [&](Index other) {
      return other != index && plan.unit(other).troops.formation != Formation::OpenOrder &&
             plan[other].height >= std::max(height, plan[target].height) && crosses(plan[other].end, from, to);
    };
    if (std::ranges::none_of(plan.own, masks) && plan.terrain.is_clear(from, to)) best = {target, men, range};
  }
  return best;
}

struct GunPosition {
  Vec at;
  Shot shot;
  double men = 0;  // over the rest of the battle
};

// It looks one and two moves ahead, towards its objective and to either side. `delay` is the periods spent limbering.
GunPosition best_gun_position(const SidePlan& plan, Index index, int delay) {
  const Unit& unit = plan.unit(index);
  const Length stride = reach(plan.tables, formed_as(unit.troops, Formation::Limbered), MarkerKind::Advance);
  const Task& task = plan[index].task;
  const Angle ahead = task.attacks || !is_within(task.post - unit.box.centre, stride)
                          ? bearing_of(task.post - unit.box.centre)
                          : task.front;
  // Friends will mask it before long, so the far future counts for nothing.
  const int horizon = std::min(plan.periods_left(), 7);
  GunPosition best;
  for (const int moves : {1, 2}) {
    for (const int turn : {0, 35, -35, 75, -75}) {
      const Box box = unit.box.moved(along(direction_of(ahead + degrees(turn)), moves * stride * 9 / 10));
      const auto is_too_near = [&](Index enemy) { return distance(plan.unit(enemy).box, box.centre) < kSafeGap; };
      const bool strays = !task.attacks && between(box.centre, task.post) >
                                               std::max(between(unit.box.centre, task.post), kLeftBehind / 2);
      if (strays || is_cut_off(plan.terrain, unit.box.centre, box.centre) || !is_standing_room(plan, box) ||
          plan.terrain.cover_at(box.centre) != Cover::None || std::ranges::any_of(plan.enemies, is_too_near)) {
        continue;
      }
      const Shot shot = shot_from(plan, index, box.centre, kHalfTurn);
      double men = shot.men * (horizon - delay - moves - 1);
      if (men * kForMassing > best.men && is_beside_guns(plan, index, box.centre)) men *= kForMassing;
      if (men > best.men) men -= fire_risk(plan, index, box) * moves * kRiskOfMoving;
      if (men > best.men) best = {box.centre, shot, men};
    }
  }
  return best;
}

Angle bearing_to(const SidePlan& plan, Index target, Vec from) {
  return bearing_of(plan.unit(target).box.centre - from);
}

void handle_limbered(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  if (notes.gap < kSafeGap * 2 / 3 && draw_off(plan, index)) return;
  const Shot here = shot_from(plan, index, unit.box.centre, kHalfTurn);
  const GunPosition site = best_gun_position(plan, index, 0);
  if (site.men > here.men * (std::min(plan.periods_left(), 7) - 1) * 1.1 &&
      march_to(plan, index, site.at, bearing_to(plan, site.shot.target, site.at))) {
    plan[index].station.centre = site.at;
    return;
  }
  if (here.target != kNobody) {
    if (!face_enemy(plan, index, here.target, degrees(60))) plan.form(index, Formation::Unlimbered);
  } else if (!notes.task.attacks && is_within(notes.task.post - unit.box.centre, kSafeGap / 2)) {
    const Vec ahead = unit.box.centre + along(direction_of(notes.task.front), kLeftBehind);
    if (!face_point(plan, index, ahead, degrees(40))) plan.form(index, Formation::Unlimbered);
  } else if (notes.gap > kSafeGap * 3 / 2) {
    march_to(plan, index, notes.task.post, notes.task.front);
  }
}

}  // namespace

Shot best_shot(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const Length range = long_range(plan.tables, unit.troops);
  Shot best;
  double most = 0;
  if (plan[index].gap > range) return best;
  for (const Index target : plan.enemies) {
    const Unit& enemy = plan.unit(target);
    if (enemy.in_melee() ||
        !is_within(enemy.box.centre - unit.box.centre, range + enemy.box.radius() + unit.box.radius())) {
      continue;
    }
    const std::optional<LineOfFire> line = line_of_fire(plan.scenario, plan.state, index, target);
    if (!line) continue;
    const double men = expected_loss(aimed_fire(plan.scenario, plan.state, index, target, *line), enemy.troops.men);
    // A loss tells more on a small unit.
    const double value = men * plan[target].worth / enemy.troops.men * (plan[target].callers > 0 ? kForMassing : 1);
    if (value <= most) continue;
    most = value;
    best = {target, men, line->range};
  }
  return best;
}

void handle_guns(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  if (unit.troops.formation == Formation::Limbered) return handle_limbered(plan, index);
  if (unit.troops.cohesion >= Cohesion::Unformed && plan.periods_left() > 2 && plan.form(index, Formation::Unlimbered))
    return;

  const Shot shot = best_shot(plan, index);
  // A3.2: a small pivot costs no fire.
  const Shot pivoted = shot_from(plan, index, unit.box.centre, plan.tables.movement.battery_pivot);
  if (pivoted.men > 1.4 * shot.men && pivoted.target != shot.target &&
      plan.turn_to(index, bearing_of(plan.unit(pivoted.target).box.nearest_point(unit.box.centre) - unit.box.centre))) {
    return;
  }
  const bool could_do_better =
      shot.target == kNobody || (notes.task.attacks && shot.range > short_range(plan.tables, unit.troops));
  if (could_do_better && notes.gap > kSafeGap && plan.periods_left() > 3) {
    const GunPosition site = best_gun_position(plan, index, 1);
    const bool out_of_it = site.men == 0 && shot.target == kNobody && notes.gap > 2 * kSafeGap &&
                           !is_within(notes.task.post - unit.box.centre, kLeftBehind);
    // A defending battery can count on targets coming to it.
    const double staying =
        std::max(shot.men, notes.task.attacks ? 0.0 : kTargetsWillCome) * std::min(plan.periods_left(), 7);
    if ((site.men > kWorthLimbering * staying || out_of_it) && plan.form(index, Formation::Limbered)) return;
  }
  if (shot.target != kNobody) {
    ++plan[shot.target].callers;
    plan.give(index, {.kind = MarkerKind::Hold, .target = shot.target});
  } else if (!face_enemy(plan, index, notes.nearest, degrees(20)) && unit.troops.cohesion != Cohesion::Formed) {
    plan.form(index, Formation::Unlimbered);
  }
}

}  // namespace vedette::aigles
