// A battalion that does not charge: it recovers, fires, holds its ground or marches to a station facing an enemy.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/odds.hpp"
#include "games/aigles/ai/outline.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

// A battalion goes for enemies that are this near its objective.
constexpr Length kSector = paces(450);
// A defender that is this near its post stays where it is.
constexpr Length kNearPost = paces(110);
// An attacker picks its enemy from this far off, and turns aside for any that is this near.
constexpr Length kPicksFoe = paces(480);
constexpr Length kBlocksWay = paces(320);
// A defender that is not needed at its own post goes for an enemy who is this near.
constexpr Length kGoesToHelp = paces(500);
// A screen gives ground to an enemy who is this near.
constexpr Length kScreenYields = paces(170);
// An attack that lacks these odds waits, between these distances from the enemy, for friends who are coming up.
constexpr double kOddsToGoIn = 1.3;
constexpr Length kWaitsFrom = paces(240);
constexpr Length kWaitsTo = paces(300);
constexpr double kPeriodsToFight = 6.5;
// In paces of marching, for the choice of an enemy.
constexpr Length kForEachCaller = paces(34);
constexpr Length kForFreshFoe = paces(150);
constexpr Length kForMountedFoe = paces(560);
constexpr double kForDistantFoe = 0.5;
constexpr Length kForTakenGround = paces(390);
// A defending column forms line when the enemy is this near.
constexpr Length kStandTo = paces(380);
constexpr Length kAllStandTo = paces(340);
// Far enough behind the first line not to be swept away by its retreat.
constexpr Length kSecondLine = paces(140);
// Below this share of its men a battalion is worth more alive than fighting.
constexpr double kSpent = 0.48;

struct InfantryPosition {
  Index foe = kNobody;
  Box box;
  Angle facing = 0;
  Length cost = kFarAway;
  bool taken = false;  // by a friend
};

// A10.1: a charge from within half its reach meets only a hurried volley, and no reaction.
Length striking_distance(const SidePlan& plan, const Troops& troops) {
  const Length half_charge = reach(plan.tables, troops, MarkerKind::Charge) / 2 - paces(13);
  return troops.formation == Formation::Column ? half_charge : std::min(half_charge, short_range(plan.tables, troops));
}

// Whether a friend has that ground already, or the ground between it and the foe.
bool is_taken(const SidePlan& plan, Index index, const Box& box, Length gap) {
  const Box lane{box.centre + along(box.forward, gap / 2), box.forward, box.half_width + paces(4),
                 box.half_depth + gap / 2};
  return std::ranges::any_of(plan.own, [&](Index other) {
    const Box& there = plan[other].station;
    return other != index && plan.unit(other).troops.formation != Formation::OpenOrder &&
           is_within(there.centre - lane.centre, there.radius() + lane.radius()) && overlap(lane, there);
  });
}

// Before its front, alone or beside another battalion, and on each flank.
void weigh_infantry_positions(const SidePlan& plan, Index index, Index foe, Length base, InfantryPosition& best) {
  const Unit& unit = plan.unit(index);
  const Unit& enemy = plan.unit(foe);
  const Length gap = striking_distance(plan, unit.troops);
  const auto weigh = [&](Face face, Length aside) {
    const Box side = enemy.box.turned_to(face);
    const Angle facing = normalised(enemy.facing + static_cast<int>(face) * kRightAngle + kHalfTurn);
    const Box box{side.world({aside, side.half_depth + gap + unit.box.half_depth}), -side.forward, unit.box.half_width,
                  unit.box.half_depth};
    const Angle turn = turn_between(unit.facing, facing);
    Length cost = base + between(box.centre, unit.box.centre) + 2 * arc_of(unit.box.half_width, turn);
    if (face != Face::Front && enemy.troops.formation != Formation::Square) cost -= paces(plan.style.flank_bias);
    // The way to the far side leads round the enemy.
    if (side.local(unit.box.centre).y < 0) cost += paces(150);
    if (cost >= best.cost) return;
    if (!is_standing_room(plan, box) || is_cut_off(plan.terrain, box.centre, enemy.box.centre)) return;
    const bool taken = is_taken(plan, index, box, gap);
    if (taken) cost += kForTakenGround;
    if (cost < best.cost) best = {foe, box, facing, cost, taken};
  };
  const Length beside = unit.box.half_width + paces(6);
  const Length most = std::max(enemy.box.half_width - paces(10), beside);
  const Length opposite = std::clamp(enemy.box.local(unit.box.centre).x, -most, most);
  for (const Length aside : {opposite, beside, -beside, most, -most}) weigh(Face::Front, aside);
  for (const Face face : {Face::Right, Face::Left, Face::Rear}) weigh(face, 0);
}

InfantryPosition choose_station(const SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const Task& task = plan[index].task;
  InfantryPosition best;
  for (const Index foe : plan.enemies) {
    const Unit& enemy = plan.unit(foe);
    const Length from_anchor = distance(enemy.box, task.anchor);
    const Vec way = enemy.box.centre - unit.box.centre;
    const bool is_in_sector = from_anchor <= kSector && is_within(way, kPicksFoe);
    const bool is_in_the_way = is_within(way, task.attacks    ? kBlocksWay
                                              : task.is_given ? 0
                                                              : kGoesToHelp) &&
                               !enemy.draws_off;
    if (!is_in_sector && !is_in_the_way) continue;
    Length base = static_cast<Length>(std::max(from_anchor - paces(100), 0) * kForDistantFoe) +
                  plan[foe].callers * kForEachCaller + static_cast<Length>(strength_of(enemy) * kForFreshFoe);
    if (is_cavalry(enemy.troops.arm)) base += from_anchor <= paces(100) ? kForMountedFoe / 4 : kForMountedFoe;
    if (enemy.compelled()) base += paces(100);
    base -= component(direction_of(way), unit.box.right()) * paces(plan.style.wing) / kOne;
    if (!is_within(way, best.cost - base + paces(plan.style.flank_bias + 120) + enemy.box.radius())) continue;
    weigh_infantry_positions(plan, index, foe, base, best);
  }
  return best;
}

// A point in the middle of the danger, so that it does not turn to one enemy and show its flank to another.
Vec centre_of_danger(const SidePlan& plan, Index index) {
  const Box& box = plan.unit(index).box;
  Vec pull;
  for (const Index enemy : plan.enemies) {
    const Unit& other = plan.unit(enemy);
    const Vec way = other.box.centre - box.centre;
    if (!is_within(way, 2 * kStandTo) || is_artillery(other.troops.arm)) continue;
    const int gap = std::max(in_paces(distance(box, other.box.centre)), 60);
    // One that is before its front needs no turning to.
    const Vec local = box.local(other.box.centre);
    const bool ahead = local.y > 0 && std::abs(local.x) <= box.half_width;
    pull = pull +
           along(ahead ? box.forward : direction_of(way), paces(1000000 / (gap * gap)) / (other.in_melee() ? 3 : 1));
  }
  return box.centre + along(pull == Vec{} ? box.forward : direction_of(pull), paces(1000));
}

bool deploy(SidePlan& plan, Index index, Index foe) {
  const Unit& unit = plan.unit(index);
  if (unit.troops.formation == Formation::Line || plan.periods_left() < 2 || foe == kNobody ||
      is_cavalry(plan.unit(foe).troops.arm) || is_masked(plan, index, foe) ||
      !plan.terrain.is_clear(unit.box.front(), plan.unit(foe).box.nearest_point(unit.box.front())) ||
      is_cut_off(plan.terrain, unit.box.centre, plan[index].task.anchor)) {
    return false;
  }
  // A8: not under the nose of an enemy who would catch it changing.
  const auto would_catch_it = [&](Index enemy) {
    const std::optional<ChargeRun> run = run_at(plan, enemy, index);
    return run && plan.style.caution * charge_value(plan, {&*run, 1}, index,
                                                    forming_defence(plan, index, Formation::Line, 0, *run)) >
                      1.5;
  };
  return std::ranges::none_of(plan.enemies, would_catch_it) &&
         (face_point(plan, index, centre_of_danger(plan, index), degrees(40)) || plan.form(index, Formation::Line));
}

// It does not go in against the odds while its neighbours are still coming up.
bool waits_for_the_line(const SidePlan& plan, Index index) {
  const UnitNotes& notes = plan[index];
  if (notes.gap < kWaitsFrom || notes.gap > kWaitsTo) return false;
  const Unit& unit = plan.unit(index);
  const double march =
      static_cast<double>(between(unit.box.centre, notes.task.anchor)) / marching_stride(plan.tables, unit.troops);
  if (plan.periods_left() - march < kPeriodsToFight) return false;
  double level = 0;
  bool is_followed = false;
  for (const Index other : plan.own) {
    const Unit& comrade = plan.unit(other);
    if (!is_infantry(comrade) || plan[other].task.objective != notes.task.objective || comrade.compelled() ||
        comrade.draws_off)
      continue;
    const Length lag = plan[other].gap - notes.gap;
    level += lag <= paces(80) ? comrade.troops.men : 0;
    is_followed |=
        lag > paces(80) && lag <= paces(400) && plan[other].task.attacks && has_destination(comrade.last.kind);
  }
  double against = 0;
  for (const Index enemy : plan.enemies) {
    const Unit& other = plan.unit(enemy);
    if (is_within(other.box.centre - plan.unit(notes.nearest).box.centre, kSector)) against += other.troops.men;
  }
  return is_followed && level < kOddsToGoIn * against;
}

// A column loses a period under fire by deploying, so it does so only if no charge is in prospect, even with help.
bool must_shoot_its_way_in(const SidePlan& plan, Index index, Index foe) {
  const Unit& unit = plan.unit(index);
  if (plan.periods_left() <= 3 || face_towards(plan.unit(foe).box, unit.box) != Face::Front) return false;
  if (!plan[index].task.attacks || plan.unit(foe).troops.formation == Formation::Square) return true;
  const auto will_help = [&](Index other) {
    return other != index && plan.unit(other).troops.formation == Formation::Column && is_infantry(plan.unit(other)) &&
           distance(plan.unit(foe).box, plan.unit(other).box.centre) < paces(300);
  };
  const ChargeRun run{.unit = index, .arrives = kHalf - kTick, .end = unit.box};
  return std::ranges::none_of(plan.own, will_help) && charge_value(plan, {&run, 1}, foe) < -0.3;
}

bool engage(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const InfantryPosition station = choose_station(plan, index);
  if (station.foe == kNobody) {
    const Task& task = plan[index].task;
    return task.attacks && !waits_for_the_line(plan, index) && go_to(plan, index, task.post, task.front);
  }
  if (station.taken) {
    // There is no room for it yet, so it follows in the second line.
    const Vec in_support = station.box.world({0, -kSecondLine});
    return plan[index].task.attacks && unit.box.local(in_support).y > 0 &&
           go_to(plan, index, in_support, station.facing);
  }
  ++plan[station.foe].callers;
  plan[index].station = station.box;
  const Box& foe = plan.unit(station.foe).box;
  const Length gap = distance(unit.box, foe);
  if (gap <= paces(plan.style.deploy_at) && must_shoot_its_way_in(plan, index, station.foe) &&
      deploy(plan, index, station.foe)) {
    return true;
  }
  if (plan[index].task.attacks && waits_for_the_line(plan, index)) return false;
  // A line that is nearly in place loses more by shuffling than it gains.
  if (unit.troops.formation == Formation::Line && gap <= paces(130) &&
      face_enemy(plan, index, station.foe, degrees(30))) {
    return true;
  }
  return go_to(plan, index, station.box.centre, station.facing) || face_enemy(plan, index, station.foe, degrees(20));
}

Angle towards_enemy(const SidePlan& plan, Index index, Vec from) {
  const Index enemy = plan[index].nearest;
  return enemy == kNobody ? plan.unit(index).facing : bearing_of(plan.unit(enemy).box.centre - from);
}

bool occupy(SidePlan& plan, Index index) {
  const Task& task = plan[index].task;
  const Box& box = plan.unit(index).box;
  const Length radius = plan.scenario.objectives[task.objective].radius;
  const Length away = distance(box, task.anchor);
  // With time in hand it goes on into any cover there.
  const bool seeks_cover = plan[index].gap > paces(200) && plan.terrain.cover_at(task.anchor) > plan[index].cover;
  if (away <= radius * 9 / 10 && !seeks_cover) return false;
  const Vec to = task.anchor + along(direction_of(box.centre - task.anchor), radius / 3);
  return go_to(plan, index, to, towards_enemy(plan, index, to));
}

// A defender with an enemy coming at it stays put; one without goes to help.
bool is_pinned(const SidePlan& plan, Index index) {
  const Box& box = plan.unit(index).box;
  return std::ranges::any_of(plan.enemies, [&](Index enemy) {
    const Unit& other = plan.unit(enemy);
    const Vec local = box.local(other.box.centre);
    return is_infantry(other) && !other.in_melee() && local.y > 0 && local.y < paces(240) &&
           std::abs(local.x) < box.half_width + other.box.half_width + local.y / 3 && !is_masked(plan, index, enemy);
  });
}

bool defend(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const battle::TaskKind kind = notes.task.kind;
  if (kind == battle::TaskKind::Screen && notes.gap < kScreenYields && draw_off(plan, index)) return true;
  if (kind == battle::TaskKind::Reserve && (notes.task.is_given || !is_pinned(plan, index)))
    return wait_in_reserve(plan, index) || face_enemy(plan, index, notes.nearest, degrees(60));
  const bool stays = notes.task.occupies || is_pinned(plan, index);
  if (!stays && kind == battle::TaskKind::Hold && engage(plan, index)) return true;
  const bool is_placed =
      is_within(unit.box.centre - notes.task.post, notes.gap > kStandTo ? kNearPost : 2 * kNearPost) ||
      (kind == battle::TaskKind::Hold && keeps_its_line(plan, index));
  if (!stays && !is_placed && notes.gap > paces(200) && go_to(plan, index, notes.task.post, notes.task.front))
    return true;
  if (notes.gap > kStandTo)
    return unit.troops.formation != Formation::Line && face_enemy(plan, index, notes.nearest, degrees(60));
  return ((stays || notes.gap < kAllStandTo) && deploy(plan, index, notes.nearest)) ||
         face_point(plan, index, centre_of_danger(plan, index), degrees(35));
}

// Out of a formation that it cannot fight or march in, or back into order.
bool recover(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const Formation formation = unit.troops.formation;
  const bool ragged = at_rest(unit).cohesion >= Cohesion::Unformed;
  if (!ragged && formation <= Formation::Column) return false;
  if (plan.periods_left() == 1 && formation != Formation::Square) return false;
  const bool to_fire = notes.gap <= (notes.task.attacks ? paces(50) : kStandTo) && notes.nearest != kNobody &&
                       !is_cavalry(plan.unit(notes.nearest).troops.arm) && !is_masked(plan, index, notes.nearest);
  return (to_fire && plan.form(index, Formation::Line)) || plan.form(index, Formation::Column) ||
         plan.form(index, formation);
}

}  // namespace

void handle_infantry(SidePlan& plan, Index index) {
  const Unit& unit = plan.unit(index);
  const UnitNotes& notes = plan[index];
  const bool last_chance = notes.task.occupies && plan.periods_left() <= 2;
  if (last_chance && occupy(plan, index)) return;
  if (guard_against_cavalry(plan, index) || skirmish(plan, index) || march_up(plan, index) || recover(plan, index))
    return;
  const bool spent = strength_of(unit) < kSpent && !notes.task.occupies && (plan.lead > 0 || plan.periods_left() > 3);
  if (spent && notes.gap < paces(220) && draw_off(plan, index)) return;
  if (notes.task.occupies && occupy(plan, index)) return;

  const Shot shot = best_shot(plan, index);
  const bool in_close_action = shot.target != kNobody && unit.troops.formation == Formation::Line &&
                               (shot.range <= short_range(plan.tables, unit.troops) || !notes.task.attacks) &&
                               notes.task.kind != battle::TaskKind::Screen;
  if (in_close_action) {
    ++plan[shot.target].callers;
  } else if (!spent && (notes.task.attacks && !notes.task.occupies ? engage(plan, index) : defend(plan, index))) {
    return;
  }
  if (shot.target != kNobody) {
    plan.give(index, {.kind = MarkerKind::Hold, .target = shot.target});
  } else if (unit.troops.cohesion != Cohesion::Formed && notes.gap > paces(100)) {
    plan.form(index, unit.troops.formation);
  } else if (unit.troops.fatigue > 0 && notes.gap > paces(220)) {
    plan.give(index, {.kind = MarkerKind::Rest});
  }
}

}  // namespace vedette::aigles
