#include "games/aigles/rules/geometry/collisions.hpp"

namespace vedette::aigles {
namespace {

// No corner swings further than this between checks, so a turn cannot pass over the thinnest unit.
constexpr Length kLongestSwing = paces(8);
// A smaller move off the table than this is rounding, in a march along its edge.
constexpr Length kEdgeDrift = kPace / 4;

Fraction sweep_to_edge(Length low, Length high, Length size, Length& shift) {
  const Length room = std::max(shift < 0 ? low : size - high, 0);
  if (std::abs(shift) <= room) return kOne;
  if (std::abs(shift) > room + kEdgeDrift) return scaled(room, kOne, std::abs(shift));
  shift = shift < 0 ? -room : room;
  return kOne;
}

}  // namespace

void Collisions::find_neighbours(std::span<const Length> travel) {
  struct Circle {
    Length x, y, radius;
    Index unit;
  };
  std::array<Circle, kMaxUnits> circles;
  std::size_t count = 0;
  for (Index unit = 0; unit < period_.count(); ++unit) {
    counts_[unit] = 0;
    if (!started_) last_crossed_[unit] = kNobody;
    if (!period_[unit].present()) continue;
    const Box& box = period_[unit].box;
    const Circle circle{box.centre.x, box.centre.y, box.radius() + travel[unit] + kTouching, unit};
    // Each is written down and then kept or not, since a branch here could not be predicted.
    std::uint8_t kept = 0;
    for (const Circle& other : std::span(circles.data(), count)) {
      neighbours_[unit][kept] = other.unit;
      kept += is_within({circle.x - other.x, circle.y - other.y}, circle.radius + other.radius) ? 1 : 0;
    }
    counts_[unit] = kept;
    for_neighbours(unit, [&](Index other) { neighbours_[other][counts_[other]++] = unit; });
    circles[count++] = circle;
  }
  started_ = true;
}

Relation Collisions::relation_to(Index index, Index other_index, AtFriends at_friends) const {
  const Unit& unit = period_[index];
  const Unit& other = period_[other_index];
  if (!other.present()) return Relation::Ignored;
  if (other.side != unit.side) return Relation::Enemy;
  // Friends that are already among each other may draw apart.
  if (overlap(unit.box.grown(-2 * kElbowRoom), other.box)) return Relation::Ignored;
  return relation_to_friend(period_.tables, unit, other, other.in_melee() || attacking_[other_index], at_friends);
}

Blockage Collisions::blockage_by(Relation relation, Index other) {
  if (relation == Relation::Enemy) return {Obstacle::Enemy, other};
  return {relation == Relation::Refuses ? Obstacle::Refusal : Obstacle::Friend, other};
}

void Collisions::cross(Index index, Index other) {
  if (last_crossed_[index] == other) return;
  last_crossed_[index] = other;
  cross_friend(period_, index, other);
}

Fraction Collisions::sweep_table(const Unit& unit, Vec& shift, Blockage& blockage) const {
  const Terrain& terrain = period_.terrain;
  Fraction clear = kOne;
  const auto limit = [&](Fraction fraction, Obstacle obstacle) {
    if (fraction >= clear) return;
    clear = fraction;
    blockage = {obstacle};
  };
  const Bounds bounds = bounds_of(unit.box);
  limit(sweep_to_edge(bounds.low.x, bounds.high.x, terrain.size().x, shift.x), Obstacle::Edge);
  limit(sweep_to_edge(bounds.low.y, bounds.high.y, terrain.size().y, shift.y), Obstacle::Edge);
  limit(terrain.sweep_to_water(unit.box, shift, may_use_bridges(unit)), Obstacle::Water);
  if (would_enter_barred_woods(terrain, unit, unit.box.centre + shift)) limit(0, Obstacle::Woods);
  return clear;
}

Vec Collisions::shift(Index index, Vec shift, AtFriends at_friends, Blockage& blockage) {
  Unit& unit = period_[index];
  Fraction clear = sweep_table(unit, shift, blockage);
  const Length around = unit.box.radius() + std::abs(shift.x) + std::abs(shift.y) + kPace;
  const Box slim = unit.box.grown(-kElbowRoom);
  struct Near {
    Index unit;
    Fraction at;
  };
  std::array<Near, kMaxUnits> crossed;
  std::array<Index, kMaxUnits> enemies;
  int crossings = 0;
  int enemies_near = 0;
  for_neighbours(index, [&](Index other) {
    const Unit& them = period_[other];
    if (!is_within(them.box.centre - unit.box.centre, around + them.box.radius())) return;
    if (them.side != unit.side && them.present()) enemies[enemies_near++] = other;
    const Fraction meets = sweep(them.side == unit.side ? slim : unit.box, shift, them.box);
    if (meets >= clear) return;
    const Relation relation = relation_to(index, other, at_friends);
    if (relation == Relation::Crossed) {
      crossed[crossings++] = {other, meets};
    } else if (relation != Relation::Ignored) {
      // It may brush past a friend, but one that stops it stops it edge to edge.
      clear = period_.tables.corrections.friends_end_clear ? std::min(meets, sweep(unit.box, shift, them.box)) : meets;
      blockage = blockage_by(relation, other);
    }
  });
  if (clear < kOne) shift = scaled(shift, clear, kOne);
  // A6.2: enemies never overlap, even by the drift of a march along one's flank.
  for (const Index enemy : std::span(enemies.data(), enemies_near)) {
    if (!overlap(unit.box.moved(shift), period_[enemy].box)) continue;
    blockage = {Obstacle::Enemy, enemy};
    return {};
  }
  unit.box.centre = unit.box.centre + shift;
  for (const Near& met : std::span(crossed.data(), crossings)) {
    if (met.at < clear) cross(index, met.unit);
  }
  return shift;
}

Blockage Collisions::try_facing(Index index, Angle facing, AtFriends at_friends) {
  Unit& unit = period_[index];
  Box turned = unit.box;
  turned.forward = direction_of(facing);
  const Terrain& terrain = period_.terrain;
  if (terrain.is_in_water(turned) && !(may_use_bridges(unit) && terrain.is_at_bridge(turned)) &&
      (!terrain.is_in_water(unit.box) || terrain.is_at_bridge(unit.box))) {
    return {Obstacle::Water};
  }
  Blockage blockage;
  Index crossed = kNobody;
  for_neighbours(index, [&](Index other) {
    const Unit& them = period_[other];
    if (!overlap(them.side == unit.side ? turned.grown(-kElbowRoom) : turned, them.box)) return;
    const Relation relation = relation_to(index, other, at_friends);
    if (relation == Relation::Crossed) {
      crossed = other;
    } else if (relation != Relation::Ignored) {
      blockage = blockage_by(relation, other);
    }
  });
  if (blockage.obstacle != Obstacle::None) return blockage;
  unit.face(facing);
  if (crossed != kNobody) cross(index, crossed);
  return {};
}

Progress Collisions::take(Index index, Step step, AtFriends at_friends) {
  Progress progress;
  if (step.shift != Vec{}) progress.made.shift = shift(index, step.shift, at_friends, progress.ahead);
  if (step.turn == 0 || progress.ahead.obstacle == Obstacle::Enemy) return progress;
  const Angle most = std::max(angle_of_arc(period_[index].box.radius(), kLongestSwing), 1);
  while (progress.made.turn != step.turn && progress.turning.obstacle == Obstacle::None) {
    const Angle swing = std::clamp(step.turn - progress.made.turn, -most, most);
    progress.turning = try_facing(index, period_[index].facing + swing, at_friends);
    if (progress.turning.obstacle == Obstacle::None) progress.made.turn += swing;
  }
  return progress;
}

void pivot_alone(Period& period, Index unit, Angle turn) {
  Collisions collisions(period);
  collisions.find_neighbours(std::array<Length, kMaxUnits>{});
  collisions.take(unit, {{}, turn}, AtFriends::StopShort);
}

}  // namespace vedette::aigles
