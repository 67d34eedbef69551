#include "games/caricat/ai/strategy.hpp"

#include <tuple>

namespace vedette::caricat {
namespace {

// A side's fighting power around a hex, fading with distance, and how far off its nearest unit is.
struct LocalStrength {
  float power = 0;
  int nearest = kInfinite;
};

LocalStrength local_strength(const Position& at, Side side, Hex hex) {
  constexpr int kHorizon = 8;
  const Distance* distances = at.map.distances_from(hex);
  LocalStrength found;
  for (const UnitId unit : at.scenario.sides[side].units) {
    if (at.draws_off(unit)) continue;
    const int distance = distances[at.hex_of(unit)];
    found.nearest = std::min(found.nearest, distance);
    if (distance < kHorizon)
      found.power += fighting_power(at, unit) * std::min(1.0F, static_cast<float>(kHorizon - distance) / 5);
  }
  return found;
}

int lead_of(const Position& at, Side side) {
  const Score held = projected_points(at);
  return held[side] - held[enemy_of(side)] +
         at.house().unit_points * (at.state.units_lost[enemy_of(side)] - at.state.units_lost[side]);
}

// C7: infantry gets to an exit by advancing on an enemy who is in the way, or else by single steps under Stand.
std::pair<float, Goal> way_to_exit(const Position& at, std::size_t index, Hex from, int pace) {
  constexpr int kTurnsToFileOut = 4;
  const Objective& exit = at.scenario.objectives[index];
  const Distance* distances = at.map.distances_from(exit.hex);
  const int turns_left = at.state.last_turn - at.state.turn + 1;
  const bool on_foot = pace == kInfantryPace;
  const bool is_barred = distances[nearest_enemy(at, at.state.acting, from)] < distances[from];
  const bool by_steps = on_foot && !is_barred;
  const int spare = turns_left - distances[from] / (by_steps ? 1 : pace);
  if (spare < 0 || (by_steps && at.state.holders[index] != at.state.acting)) return {};
  // There is time to hold other ground first.
  const float haste = is_barred || spare <= kTurnsToFileOut ? 1 : 0.2F;
  const auto points = static_cast<float>(exit.points * (on_foot ? 3 : 1));
  return {haste * points / static_cast<float>(is_barred ? distances[from] + 4 : 4), {exit.hex, is_barred, true}};
}

// What the brigade's attacks would bring from where it stands, under this order.
float attacks_worth(Play& play, const Style& style, LeaderId leader, Order order) {
  const Order held = std::exchange(play.state.leaders[leader].order, order);
  const Estimator estimate(play, style);
  float total = 0;
  for (const UnitId unit : play.scenario.leaders[leader].units) {
    if (play.hits(unit) >= kShaken || !play.next_to_enemy(unit)) continue;
    float best = order == Order::Attack ? -9 : 0;
    for (const Hex hex : play.map.around(play.hex_of(unit))) {
      if (!play.holds(hex, enemy_of(play.side_of(unit)))) continue;
      best = std::max(best, estimate.attack({AttackKind::Melee, unit, play.unit_at(hex), hex}));
      if (order != Order::Attack)
        best = std::max(best, estimate.attack({AttackKind::Fire, unit, play.unit_at(hex), hex}));
    }
    total += best;
  }
  play.state.leaders[leader].order = held;
  return total;
}

struct BrigadeCounts {
  float units = 0;
  float fit = 0;
  float engaged = 0;
};

BrigadeCounts count_brigade(const Position& at, LeaderId leader) {
  BrigadeCounts found;
  for (const UnitId unit : at.scenario.leaders[leader].units) {
    if (!at.state.units[unit].on_map()) continue;
    found.units += 1;
    found.fit += at.hits(unit) < kShaken ? 1 : 0;
    found.engaged += at.next_to_enemy(unit) && at.hits(unit) < kShaken ? 1 : 0;
  }
  return found;
}

}  // namespace

Hex nearest_enemy(const Position& at, Side side, Hex from) {
  const Distance* distances = at.map.distances_from(from);
  Hex nearest = from;
  Distance least = kInfinite;
  for (const UnitId unit : at.scenario.sides[enemy_of(side)].units) {
    if (distances[at.hex_of(unit)] < least) least = distances[nearest = at.hex_of(unit)];
  }
  return nearest;
}

Goal choose_goal(const Position& at, Hex from, int pace) {
  const Side side = at.state.acting;
  const int turns_left = at.state.last_turn - at.state.turn + 1;
  const float appetite = lead_of(at, side) <= 0 ? 1 : 0.35F;
  Goal goal;
  float best = 0;
  for (std::size_t index = 0; index < at.state.holders.size(); ++index) {
    const Objective& objective = at.scenario.objectives[index];
    const int distance = at.map.distance(objective.hex, from);
    if (distance > pace * turns_left + 2) continue;
    if (battle::is_exit_for(at.scenario.terms.objectives[index], side)) {
      if (const auto way = way_to_exit(at, index, from, pace); way.first > best) std::tie(best, goal) = way;
      continue;
    }
    float value = standing_worth(at, index, side) / static_cast<float>(distance + 4);
    if (value <= best) continue;
    const LocalStrength enemy = local_strength(at, enemy_of(side), objective.hex);
    const bool hostile = at.state.holders[index] != side;
    if (hostile) {
      // Cavalry takes only what is unguarded.
      value *= enemy.nearest > 2 ? 1 : pace > kInfantryPace ? 0.3F * appetite : appetite;
    } else if (enemy.nearest > kInfantryPace * turns_left + 2) {
      continue;
    } else if (appetite < 1) {
      value *= 6 / static_cast<float>(std::max(enemy.nearest, 2) + 4);
    } else {
      value *= 0.6F * enemy.power / (enemy.power + local_strength(at, side, objective.hex).power + 1);
    }
    if (value <= best) continue;
    best = value;
    goal = {objective.hex, hostile};
  }
  return goal.hex != kNoHex ? goal
                            : Goal{appetite < 1 ? from : nearest_enemy(at, at.state.acting, from), appetite == 1};
}

Hex centre_of(const Position& at, LeaderId leader) {
  const std::vector<UnitId>& units = at.scenario.leaders[leader].units;
  std::pair<int, Hex> best{std::numeric_limits<int>::max(), at.state.leaders[leader].hex};
  // A great brigade is judged by a sample of its units.
  for (std::size_t index = 0; index < units.size(); index += 1 + units.size() / 12) {
    const Hex hex = at.hex_of(units[index]);
    if (hex == kNoHex) continue;
    int spread = 0;
    for (const UnitId other : units) {
      if (at.state.units[other].on_map())
        spread += at.map.range(hex, at.hex_of(other)) * (at.hits(other) < kShaken ? 3 : 1);
    }
    best = std::min(best, {spread, hex});
  }
  return best.second;
}

Order wanted_order(Play& play, const Style& style, LeaderId leader) {
  const Side side = play.state.acting;
  const Hex centre = centre_of(play, leader);
  const Goal goal = choose_goal(play, centre, kInfantryPace);
  const BrigadeCounts brigade = count_brigade(play, leader);
  const LocalStrength enemy = local_strength(play, enemy_of(side), centre);
  const float odds = local_strength(play, side, centre).power / (enemy.power + 1);
  const bool last_chance = play.state.last_turn - play.state.turn < 2 && lead_of(play, side) <= 0;
  if (goal.is_exit && !goal.hostile) return Order::Stand;
  if (!goal.hostile) {
    // Stand covers a hex a turn, so a brigade far from the fight must Advance to join it.
    const int way = play.map.distance(goal.hex, centre);
    const int threat = local_strength(play, enemy_of(side), goal.hex).nearest;
    const bool needed = way > threat + 1 && way > 3 && enemy.nearest > 3 && enemy.nearest + 2 >= way - threat;
    const bool can_win = enemy.nearest <= 4 && odds > style.sally && brigade.engaged < style.dig_in * brigade.fit;
    return needed || can_win ? Order::Advance : Order::Stand;
  }
  if (brigade.fit < style.spent * brigade.units && !last_chance) return Order::Stand;
  if (brigade.engaged == 0) return Order::Advance;
  const float gain =
      attacks_worth(play, style, leader, Order::Attack) - attacks_worth(play, style, leader, Order::Advance);
  if (gain > style.assault) return Order::Attack;
  const bool locked = brigade.engaged >= style.dig_in * brigade.fit && odds < style.sally;
  return locked && !last_chance ? Order::Stand : Order::Advance;
}

}  // namespace vedette::caricat
