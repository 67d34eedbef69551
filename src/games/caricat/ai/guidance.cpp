#include "games/caricat/ai/guidance.hpp"

#include "games/caricat/ai/network/surroundings.hpp"
#include "games/caricat/ai/strategy.hpp"

namespace vedette::caricat {
namespace {

using battle::Task;
using battle::TaskKind;

constexpr float kBindingWeight = 1.2F;
// The distances from the enemy that a screen and a reserve keep.
constexpr int kScreenGap = 3;
constexpr int kReserveGap = 5;
// Infantry that has drawn off this far halts.
constexpr int kOutOfReach = 7;

// The nearest way out, or failing that the base.
Hex rear_from(const Position& at, Side side, Hex from) {
  const SideSpec& spec = at.scenario.sides[side];
  const Distance* distances = at.map.distances_from(from);
  return spec.ways_out.empty() ? spec.base
                               : std::ranges::min(spec.ways_out, {}, [&](Hex hex) { return distances[hex]; });
}

// kNoHex if the task names no place.
Hex goal_of(const Position& at, const Task& task, Side side, Hex from) {
  if (task.kind == TaskKind::DrawOff) return rear_from(at, side, from);
  return task.objective < 0 ? kNoHex : at.scenario.objectives[task.objective].hex;
}

// How near to its goal a brigade's centre must be for it to have arrived.
int radius_of(const Position& at, const Task& task, Side side) {
  if (task.kind == TaskKind::DrawOff || is_to_leave(at.scenario, task)) return -1;
  if (task.kind == TaskKind::Take) return at.state.holders[task.objective] == side ? 2 : -1;
  return task.kind == TaskKind::Hold ? 2 : 4;
}

enum class Way : std::uint8_t { Stay, TowardEnemy, ByStepping, AfterLeader };

// C7: infantry marches only toward the enemy, steps only toward what its side holds, and otherwise can only trail after
// a leader who has left it out of command.
Way way_for(const Position& at, const Task& task, LeaderId leader) {
  const Side side = at.scenario.leaders[leader].side;
  const Hex centre = centre_of(at, leader);
  const Hex goal = goal_of(at, task, side, centre);
  if (goal == kNoHex) return task.kind == TaskKind::Take ? Way::TowardEnemy : Way::Stay;
  const int way = at.map.distance(goal, centre);
  if (way <= radius_of(at, task, side) || way == kInfinite) return Way::Stay;
  const Hex enemy = nearest_enemy(at, side, centre);
  const int gap = at.map.distance(centre, enemy);
  if (task.kind == TaskKind::DrawOff && gap > kOutOfReach) return Way::Stay;
  const bool avoids = task.kind != TaskKind::Take && task.kind != TaskKind::Hold;
  const bool is_beyond = at.map.distance(goal, enemy) < std::max(way, gap);
  const bool is_in_the_way = task.kind == TaskKind::Take && at.map.distance(goal, enemy) <= 2;
  if (task.kind != TaskKind::DrawOff && (is_beyond || is_in_the_way))
    return avoids && gap <= kReserveGap + 1 ? Way::Stay : Way::TowardEnemy;
  for (std::size_t index = 0; index < at.state.holders.size(); ++index) {
    const Hex held = at.scenario.objectives[index].hex;
    if (at.state.holders[index] == side && at.map.distance(goal, held) + 1 < way &&
        (held == goal || at.map.distance(held, centre) > 2)) {
      return Way::ByStepping;
    }
  }
  return Way::AfterLeader;
}

bool commands_fit_unit(const Position& at, LeaderId leader, Hex from) {
  const LeaderSpec& spec = at.scenario.leaders[leader];
  return std::ranges::any_of(spec.units, [&](UnitId unit) {
    return at.state.units[unit].on_map() && at.hits(unit) < kShaken &&
           at.map.range(from, at.hex_of(unit)) <= spec.radius;
  });
}

// In goes of marching.
float cost_of(const Position& at, const Marches& marches, const Task& task, const Choice& choice) {
  const Side side = at.side_of(choice.unit);
  const Hex home = at.hex_of(choice.unit);
  const Hex hex = choice.last_hex();
  const bool is_cavalry = at.spec(choice.unit).cavalry;
  const auto pace = static_cast<float>(is_cavalry ? kCavalryPace : kInfantryPace);
  const int allowance = std::max(is_cavalry ? at.house().cavalry_allowance : at.house().infantry_allowance, 2);
  const int gap = std::min<int>(enemy_distance(at, side, hex), kFarOff);
  const auto short_of = [&](int wanted) { return static_cast<float>(std::max(wanted - gap, 0)) / 2; };
  const Hex goal = goal_of(at, task, side, home);
  const float hexes = static_cast<float>(std::min<int>(at.map.distance(goal == kNoHex ? home : goal, hex), 200)) / pace;
  const float goes = task.objective < 0 || task.kind == TaskKind::DrawOff
                         ? hexes
                         : static_cast<float>(marches.cost(task.objective, hex)) / static_cast<float>(allowance);
  const float on_it = hex == goal ? 0.5F : 0;
  const float sally = choice.attack.verb == Verb::Charge ? 0.5F : 0;
  switch (task.kind) {
    case TaskKind::Take: return goal == kNoHex ? static_cast<float>(gap) / pace - sally : std::max(goes, 0.5F) - on_it;
    case TaskKind::Hold: return goal == kNoHex ? goes + sally : std::max(goes, 0.7F) - on_it;
    case TaskKind::Reserve: return std::max(goes, goal == kNoHex ? 0 : 1.5F) + short_of(kReserveGap) + sally;
    case TaskKind::DrawOff: return goes + short_of(kScreenGap) + sally;
    case TaskKind::Screen: break;
  }
  const Hex covered = goal == kNoHex ? at.scenario.sides[side].base : goal;
  const Hex enemy = nearest_enemy(at, side, covered);
  const int detour = at.map.distance(covered, hex) + at.map.distance(enemy, hex) - at.map.distance(covered, enemy);
  return static_cast<float>(std::clamp(detour, 1, 100)) / pace + 0.3F * std::abs(hexes - 1) + 2 * short_of(kScreenGap) +
         sally;
}

}  // namespace

bool is_to_leave(const Scenario& scenario, const Task& task) {
  return task.kind == TaskKind::Take && task.objective >= 0 &&
         battle::is_exit_for(scenario.terms.objectives[task.objective], scenario.terms.commands[task.command].side);
}

void Guidance::bind(const Task& task) { duties_[task.command] = {task, kBindingWeight, true}; }

void Guidance::post_guards(const Position& at, const Marches& marches, Side side) {
  guards_ = choose_guards(at, marches, side);
  std::erase_if(guards_, [&](const Guard& guard) { return is_bound(at.spec(guard.unit).command); });
}

std::vector<Task> Guidance::binding_tasks() const {
  std::vector<Task> tasks;
  for (const Duty& duty : duties_) {
    if (duty.is_binding) tasks.push_back(duty.task);
  }
  return tasks;
}

float Guidance::favour(const Position& at, const Marches& marches, const Choice& choice) const {
  if (const auto guard = std::ranges::find(guards_, choice.unit, &Guard::unit); guard != guards_.end())
    return -cost_of_guard_in(at, marches, *guard, choice.last_hex());
  const Duty& duty = duties_[at.spec(choice.unit).command];
  // A unit that is badly hurt is left to save itself.
  const bool is_excused = at.hits(choice.unit) >= kShaken && duty.task.kind != TaskKind::DrawOff;
  return duty.weight == 0 || is_excused ? 0 : -duty.weight * cost_of(at, marches, duty.task, choice);
}

float Guidance::favour_of_guards(const Position& at, const Marches& marches) const {
  float favour = 0;
  for (const Guard& guard : guards_) favour -= cost_of_guard_in(at, marches, guard, at.hex_of(guard.unit));
  return favour;
}

bool Guidance::allows(const Position& at, LeaderId leader, Order order) const {
  const Task& task = duties_[leader].task;
  switch (way_for(at, task, leader)) {
    case Way::TowardEnemy: return order == Order::Advance || (order == Order::Attack && task.kind == TaskKind::Take);
    case Way::AfterLeader:
      return order == (commands_fit_unit(at, leader, at.state.leaders[leader].hex) ? Order::Stand : Order::Advance);
    default: return order == Order::Stand;
  }
}

std::optional<Hex> Guidance::leader_hex(const Position& at) const {
  const LeaderId leader = at.state.active_leader;
  if (!is_bound(leader) || !at.in_play(leader) || way_for(at, duties_[leader].task, leader) != Way::AfterLeader)
    return std::nullopt;
  const Mover mover = leader_mover(at, leader);
  const Hex centre = centre_of(at, leader);
  const Hex goal = goal_of(at, duties_[leader].task, mover.side, centre);
  HexList hexes;
  if (!at.state.leaders[leader].moved) find_reach(at, mover, hexes);
  hexes.push_back(mover.from);
  // He stands out of their reach, and either on their way to the goal or beyond it.
  const auto detour = [&](Hex hex) {
    const int on_the_way = at.map.distance(centre, hex) + at.map.distance(goal, hex) - at.map.distance(goal, centre);
    const int beyond = at.map.range(centre, goal) + at.map.range(goal, hex) - at.map.range(centre, hex);
    return std::min(on_the_way, beyond);
  };
  hexes.keep_if([&](Hex hex) { return detour(hex) <= 1 && !commands_fit_unit(at, leader, hex); });
  if (hexes.empty()) return std::nullopt;
  return std::ranges::min(hexes, {}, [&](Hex hex) { return std::tuple(detour(hex), at.map.range(centre, hex), hex); });
}

bool Guidance::sends_off(const Position& at, UnitId unit) const {
  const Duty& duty = duties_[at.spec(unit).command];
  if (!duty.is_binding || !at.scenario.terms.changes_play || why_not_leave(at, unit) != Why::None) return false;
  const Side side = at.side_of(unit);
  if (is_to_leave(at.scenario, duty.task)) return at.hex_of(unit) == at.scenario.objectives[duty.task.objective].hex;
  // It stays in reach of its owner until the enemy comes near.
  return duty.task.kind == TaskKind::DrawOff && enemy_distance(at, side, at.hex_of(unit)) <= kScreenGap;
}

}  // namespace vedette::caricat
