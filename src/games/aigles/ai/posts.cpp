// The units that share a task are drawn up abreast, brigade beside brigade, in the order in which they already stand.
#include "games/aigles/ai/march.hpp"
#include "games/aigles/ai/script.hpp"

namespace vedette::aigles {
namespace {

using battle::TaskKind;

// From centre to centre: columns that attack, and lines that defend.
constexpr Length kAttackInterval = paces(230);
constexpr Length kDefenceInterval = paces(140);
constexpr int kMostAttackFiles = 6;
constexpr int kMostDefenceFiles = 3;
constexpr Length kBetweenLines = paces(140);
// Before the objective or, if negative, behind it.
constexpr Length kLineAhead = paces(15);
constexpr Length kScreenAhead = paces(220);
constexpr Length kReserveBehind = paces(300);
constexpr Length kHorseBehind = paces(200);
constexpr Length kHorseAside = paces(260);
// A reserve follows an attack at this distance from its objective.
constexpr Length kReserveFollows = paces(430);

// Towards the enemies that are nearest to the place.
Vec front_at(const SidePlan& plan, Vec place) {
  Vec pull;
  for (const Index enemy : plan.enemies) {
    const Vec way = plan.unit(enemy).box.centre - place;
    const int away = in_paces(length_of(way)) + 200;
    pull = pull + scaled(way, 4'000'000, std::int64_t{away} * away * away / 100);
  }
  return pull == Vec{} ? -rear_of(plan.scenario, plan.side) : direction_of(pull);
}

Vec centre_of(const SidePlan& plan, const UnitList& units) {
  Vec sum;
  for (const Index index : units) sum = sum + scaled(plan.unit(index).box.centre, 1, units.size());
  return sum;
}

// From left to right.
void sort_abreast(const SidePlan& plan, UnitList& units, const Box& frame) {
  std::array<std::pair<Length, Length>, kMaxUnits> keys;
  for (const Index index : units) {
    Length sum = 0;
    int count = 0;
    for (const Index other : units) {
      if (plan.scenario.units[other].command != plan.scenario.units[index].command) continue;
      sum += frame.local(plan.unit(other).box.centre).x;
      ++count;
    }
    keys[index] = {sum / count, frame.local(plan.unit(index).box.centre).x};
  }
  std::ranges::sort(units, {}, [&](Index index) { return std::pair(keys[index], index); });
}

// A post off the table, or over the water from its objective, is drawn in.
void give_post(SidePlan& plan, Index index, const Box& frame, Vec place) {
  Task& task = plan[index].task;
  task.front = bearing_of(frame.forward);
  for (const int quarters : {4, 3, 2, 1}) {
    const Box box{frame.world(scaled(place, quarters, 4)), frame.forward, paces(40), paces(40)};
    if (plan.terrain.overhang(box) > 0 || plan.terrain.is_in_water(box) ||
        is_cut_off(plan.terrain, box.centre, frame.centre))
      continue;
    task.post = box.centre;
    return;
  }
}

void draw_up(SidePlan& plan, const UnitList& group) {
  const Task task = plan[group.items[0]].task;
  const bool advances =
      task.attacks || (task.kind == TaskKind::Reserve && plan.state.holders[task.objective] != plan.side);
  const Box frame{task.anchor,
                  advances ? direction_of(task.anchor - centre_of(plan, group)) : front_at(plan, task.anchor)};
  const Length ahead = task.kind == TaskKind::Reserve  ? -(advances ? kReserveFollows : kReserveBehind)
                       : task.kind == TaskKind::Screen ? kScreenAhead
                                                       : kLineAhead;
  UnitList foot;
  for (const Index index : group) {
    const Unit& unit = plan.unit(index);
    const Length wing = frame.local(unit.box.centre).x < 0 ? -1 : 1;
    if (plan[index].task.occupies) {
      plan[index].task.front = bearing_of(frame.forward);
    } else if (plan[index].task.skirmishes) {
      give_post(plan, index, frame, {0, advances ? 0 : kScreenAhead});
    } else if (is_cavalry(unit.troops.arm)) {
      give_post(plan, index, frame, {wing * kHorseAside, task.kind == TaskKind::Hold ? -kHorseBehind : ahead});
    } else if (is_artillery(unit.troops.arm)) {
      give_post(plan, index, frame, {wing * kDefenceInterval * 2 / 3, ahead + paces(40)});
    }
    if (is_infantry(unit) && !plan[index].task.skirmishes) foot.add(index);
  }
  sort_abreast(plan, foot, frame);
  const bool in_line = task.kind == TaskKind::Hold || task.kind == TaskKind::Screen;
  const int files =
      std::min(foot.size(), task.kind == TaskKind::Hold ? kMostDefenceFiles + foot.size() / 6 * 2 : kMostAttackFiles);
  for (int at = 0; at < foot.size(); ++at) {
    const Index index = foot.items[at];
    const int file = at * files / foot.size();
    int rank = 0;
    for (int other = 0; other < foot.size(); ++other) {
      const auto forwardness = [&](int one) {
        return std::pair(frame.local(plan.unit(foot.items[one]).box.centre).y, one);
      };
      rank += other * files / foot.size() == file && forwardness(other) > forwardness(at) ? 1 : 0;
    }
    const Length aside = (2 * file + 1 - files) * (in_line ? kDefenceInterval : kAttackInterval) / 2;
    if (!plan[index].task.occupies) give_post(plan, index, frame, {aside, ahead - rank * kBetweenLines});
  }
}

}  // namespace

void choose_posts(SidePlan& plan) {
  UnitSet done;
  for (const Index first : plan.own) {
    Task& task = plan[first].task;
    if (task.objective < 0)
      task.front = task.attacks ? bearing_of(task.anchor - plan.unit(first).box.centre) : plan.unit(first).facing;
    if (done[first] || task.objective < 0) continue;
    UnitList group;
    for (const Index index : plan.own) {
      const Task& other = plan[index].task;
      if (other.objective != task.objective || other.kind != task.kind) continue;
      done[index] = true;
      if (index == first || (!plan.unit(index).routing() && !plan.unit(index).draws_off)) group.add(index);
    }
    draw_up(plan, group);
  }
}

}  // namespace vedette::aigles
