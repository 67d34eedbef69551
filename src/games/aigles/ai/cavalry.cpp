// Cavalry that does not charge: it keeps out of the fire, and looks for ground from which it could.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// A defending regiment does not ride further from its objective than this.
constexpr Length kCavalryLeash = paces(480);
// With nothing to charge it follows an attack at this distance from the objective, and keeps this far from the enemy.
constexpr Length kHorseFollows = paces(250);
constexpr Length kHorseKeepsOff = paces(400);
constexpr Length kHorsePloys = paces(650);
constexpr Length kHorseSlack = paces(120);
// It turns aside from its task only for an enemy who is this near.
constexpr Length kHorseTempted = paces(410);
// What a charge must promise, in points, to bring it out of reserve.
constexpr double kWorthTheReserve = 0.4;
// The points that a period's ride, and a man lost to fire, are reckoned to cost.
constexpr double kCostOfRide = 0.3;
constexpr double kCostOfMan = 0.029;

struct CavalryPosition {
  Index victim = kNobody;
  Vec at;
  Angle facing = 0;
  double value = -100;
};

// What it could do to that enemy's face with an effective charge, if he stayed as he is.
double charge_worth_from(const SidePlan& plan, Index index, Index victim, Face face) {
  const Unit& enemy = plan.unit(victim);
  const ChargeRun run{
      .unit = index, .arrives = kHalf + kTick, .impetus = Impetus::Effective, .face = face, .end = enemy.box};
  const Defence defence{.troops = enemy.troops, .counter_charges = is_cavalry(enemy.troops.arm) && face == Face::Front};
  const double value = charge_value(plan, {&run, 1}, victim, defence);
  // Forcing a battalion into square is worth something, but less than riding it down.
  return is_infantry(enemy) ? value / 2 : value;
}

double danger_at(const SidePlan& plan, Index index, const Box& box) {
  double danger = kCostOfMan * fire_risk(plan, index, box) + (is_behind_the_firing_line(plan, index, box) ? 0.7 : 0);
  for (const Index other : plan.enemies) {
    const Unit& enemy = plan.unit(other);
    if (enemy.troops.formation > Formation::Column) continue;
    const Length within = reach(plan.tables, enemy.troops, MarkerKind::Charge) + enemy.box.half_depth;
    const bool mounted = is_cavalry(enemy.troops.arm);
    // His cavalry moves while this does, so it is a danger from further off.
    const Length around = (mounted ? within * 3 / 2 : within) + box.half_depth;
    if (!is_within(enemy.box.centre - box.centre, around) || enemy.box.local(box.centre).y < 0) continue;
    const bool shows_flank = component(direction_of(enemy.box.centre - box.centre), box.forward) < kOne * 3 / 4;
    danger += mounted ? (shows_flank ? 1.2 : 0.15) : 0.25;
  }
  return plan.style.caution * danger;
}

void weigh_positions(const SidePlan& plan, Index index, Index victim, CavalryPosition& best) {
  const Unit& unit = plan.unit(index);
  const Box& box = plan.unit(victim).box;
  const Task& task = plan[index].task;
  const Length stride = std::max(reach(plan.tables, unit.troops, MarkerKind::Advance), 1);
  // A5.3: far enough off for the charge to be effective, and too near for a column to answer it with a square.
  const Length run_up = reach(plan.tables, unit.troops, MarkerKind::Charge) * 5 / 8;
  const Vec direct = direction_of(unit.box.centre - box.centre);
  std::array<std::optional<double>, 2> promises;
  const Vec right_rear = rotated(box.right(), degrees(25));
  const Vec left_rear = rotated(-box.right(), degrees(-25));
  for (const Vec way : {direct, box.right(), -box.right(), right_rear, left_rear}) {
    // On a flank there is no fire to keep out of.
    const Length stand_off = way == direct ? run_up : run_up * 6 / 10;
    const Box there{box.centre + along(way, box.extent(way) + stand_off + unit.box.half_depth), -way,
                    unit.box.half_width, unit.box.half_depth};
    const Length ride = between(there.centre, unit.box.centre);
    if (component(way, direct) < -kOne / 3 ||
        (!task.attacks && !is_within(there.centre - task.anchor, kCavalryLeash)) ||
        ride > stride * std::min(plan.periods_left() - 1, 4) || !is_standing_room(plan, there) ||
        plan.terrain.going(there, {}) != nullptr || is_cut_off(plan.terrain, there.centre, box.centre)) {
      continue;
    }
    const Face face = face_towards(box, there);
    std::optional<double>& worth = promises[face == Face::Front ? 0 : 1];
    if (!worth) worth = charge_worth_from(plan, index, victim, face);
    double value = *worth - kCostOfRide * ride / stride + (face == Face::Front ? 0 : plan.style.flank_bias / 500.0);
    if (value <= best.value) continue;
    const Box lane = box_along(there.centre, box.nearest_point(there.centre), there.half_width);
    const Box road = box_along(unit.box.centre, there.centre, there.half_width / 2);
    const auto is_across = [&](Index other) {
      return other != index && (overlap(lane, plan[other].station) || overlap(there, plan[other].station) ||
                                (ride > stride / 4 && overlap(road, plan[other].end)));
    };
    if (std::ranges::any_of(plan.own, is_across) ||
        !plan.terrain.is_clear(there.centre, box.nearest_point(there.centre))) {
      continue;
    }
    const Vec heading = direction_of(there.centre - unit.box.centre);
    const Box on_the_way{unit.box.centre + along(heading, stride), heading, there.half_width, there.half_depth};
    value -= std::max(danger_at(plan, index, there), ride > stride ? danger_at(plan, index, on_the_way) : 0);
    if (plan.terrain.going(there, box.nearest_point(there.centre) - there.front()) != nullptr) value -= 0.3;
    if (value > best.value) best = {victim, there.centre, bearing_of(-way), value};
  }
}

// Before anything else, it must not be found with its flank to the enemy's horse.
bool face_cavalry(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  Index nearest = kNobody;
  Length least = kFarAway;
  for (const Index other : plan.enemies) {
    const Unit& enemy = plan.unit(other);
    if (!is_cavalry(enemy.troops.arm) || enemy.in_melee()) continue;
    const Length away = between(enemy.box.centre, unit.box.centre);
    if (away >= least || away > reach(plan.tables, enemy.troops, MarkerKind::Charge) * 3 / 2 ||
        enemy.box.local(unit.box.centre).y < 0) {
      continue;
    }
    least = away;
    nearest = other;
  }
  return plan.style.caution > 0 && face_enemy(plan, index, nearest, degrees(35));
}

// With nothing to charge it keeps within reach of its infantry, and behind it.
bool stay_in_reserve(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  if (notes.gap < paces(300) && danger_at(plan, index, unit.box) > 0.6 && draw_off(plan, index)) return true;
  if (!notes.task.attacks) {
    const bool is_placed = is_within(notes.task.post - unit.box.centre, kHorseSlack);
    return !is_placed && notes.gap > kHorseKeepsOff * 2 / 3 && march_to(plan, index, notes.task.post, notes.task.front);
  }
  // It goes no nearer than its infantry, if it has any.
  const Length way = between(unit.box.centre, notes.task.anchor);
  Length foot = kFarAway;
  for (const Index other : plan.own) {
    if (is_infantry(plan.unit(other)) && plan[other].task.objective == notes.task.objective &&
        !plan.unit(other).draws_off)
      foot = std::min(foot, between(plan.unit(other).box.centre, notes.task.anchor));
  }
  const Length keep = foot < kFarAway && !notes.task.is_given
                          ? std::clamp(foot + paces(100), kHorseFollows, 2 * kHorseFollows)
                          : kHorseFollows / 2;
  if (way < keep + paces(50) || (notes.gap < kHorseKeepsOff && foot < kFarAway)) return false;
  const Vec ahead = notes.task.post - unit.box.centre;
  const bool goes_round = is_cut_off(plan.terrain, unit.box.centre, notes.task.post);
  return march_to(plan, index, goes_round ? notes.task.post : unit.box.centre + along(direction_of(ahead), way - keep),
                  bearing_of(ahead));
}

// Behind its friends, or behind cover, a line would only block the way of those who are coming up.
bool is_in_reserve(const SidePlan& plan, Index index) {
  const UnitNotes& notes = plan[index];
  if (notes.nearest == kNobody || notes.gap < paces(200)) return false;
  return is_masked(plan, index, notes.nearest) ||
         is_hidden_by_terrain(plan.terrain, plan.unit(index).box, plan.unit(notes.nearest).box);
}

}  // namespace

void handle_cavalry(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Formation formation = unit.troops.formation;
  if (notes.task.occupies) {
    const Objective& objective = plan.scenario.objectives[notes.task.objective];
    const Vec to = objective.at + along(direction_of(unit.box.centre - objective.at), objective.radius * 2 / 3);
    if (distance(unit.box, objective.at) > objective.radius * 9 / 10 &&
        march_to(plan, index, to, bearing_of(to - unit.box.centre))) {
      return;
    }
  }
  if (face_cavalry(plan, index)) return;
  // Line puts every sabre to use, so it forms one before the enemy can interfere.
  const bool unmolested =
      std::ranges::none_of(plan.enemies, [&](Index enemy) { return run_at(plan, enemy, index).has_value(); });
  const bool ragged = unit.troops.cohesion >= Cohesion::Unformed || formation == Formation::MarchColumn;
  const bool deploys = formation == Formation::Column && notes.gap < paces(400) && plan.periods_left() > 2 &&
                       !is_in_reserve(plan, index) && !is_cut_off(plan.terrain, unit.box.centre, notes.task.anchor);
  if ((ragged || (deploys && unmolested)) &&
      (plan.form(index, Formation::Line) || (ragged && plan.form(index, Formation::Column)))) {
    return;
  }
  if (unit.troops.cohesion != Cohesion::Formed && unmolested && plan.form(index, formation)) return;

  const bool is_held_back = notes.task.kind >= battle::TaskKind::Screen;
  // Far from the enemy, a line only fills the way.
  if (formation == Formation::Line && notes.gap > kHorsePloys &&
      !is_within(notes.task.post - unit.box.centre, kHorsePloys) && plan.form(index, Formation::Column))
    return;
  CavalryPosition best{.value = (is_held_back ? kWorthTheReserve : 0) - plan.style.aggression};
  if (!notes.task.occupies && strength_of(unit) > 0.6 && !(is_held_back && notes.task.is_given)) {
    for (const Index victim : plan.enemies) {
      const Vec at = plan.unit(victim).box.centre;
      if (is_within(at - notes.task.anchor, kCavalryLeash) || is_within(at - unit.box.centre, kHorseTempted))
        weigh_positions(plan, index, victim, best);
    }
  }
  if (best.victim != kNobody) {
    if (march_to(plan, index, best.at, best.facing) || face_enemy(plan, index, best.victim, degrees(15))) return;
  } else if ((!notes.task.occupies && stay_in_reserve(plan, index)) ||
             face_enemy(plan, index, notes.nearest, degrees(40))) {
    return;
  }
  if (unit.troops.fatigue > 0) plan.give(index, {.kind = MarkerKind::Rest});
}

}  // namespace vedette::aigles
