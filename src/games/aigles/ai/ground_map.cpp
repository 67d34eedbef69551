// The grid, and the fields of distance over it.
#include "games/aigles/ai/ground_map.hpp"

#include <queue>

#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

constexpr Length kLeastCell = paces(40);
constexpr int kMostCellsAcross = 80;
constexpr std::size_t kMapsKept = 4;
// Percentages of open ground's cost. A road is a little better than open fields, and a shore leaves no room to wheel.
constexpr int kOpen = 100;
constexpr int kOffRoad = 112;
constexpr int kOnShore = 160;
// How far from the water a unit lines up for a bridge.
constexpr Length kBridgeHead = paces(60);
constexpr std::array<std::array<int, 2>, 8> kNeighbours{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

// Of all that a map is made from.
std::uint64_t fingerprint_of(const Scenario& scenario) {
  std::uint64_t sum = 0;
  const auto add = [&](auto... values) {
    ((sum = (sum ^ (sum >> 29U) ^ static_cast<std::uint32_t>(values)) * 0x9e3779b97f4a7c15U + 1), ...);
  };
  const auto add_shape = [&](const auto& shape) {
    add(shape.kind, shape.own, shape.points.size());
    for (const Vec point : shape.points) add(point.x, point.y);
  };
  const Tables::Terrain& rules = scenario.tables.terrain;
  add(scenario.terrain.size().x, scenario.terrain.size().y, rules.road_margin, rules.bridge_margin);
  for (const Area& area : scenario.terrain.areas()) add_shape(area);
  for (const TerrainLine& line : scenario.terrain.lines()) {
    add_shape(line);
    add(line.width);
  }
  for (const Objective& objective : scenario.objectives) add(objective.at.x, objective.at.y, objective.radius);
  for (const Ground& ground : rules.ground.values) add(ground.speed_percent, ground.disorganises);
  for (const OwnGround& own : rules.own) add(own.ground.speed_percent, own.ground.disorganises);
  return sum;
}

}  // namespace

Travel travel_of(const Troops& troops) {
  if (is_artillery(troops.arm)) return Travel::OnWheels;
  return troops.formation == Formation::MarchColumn ? Travel::ByRoad : Travel::Across;
}

std::shared_ptr<const GroundMap> GroundMap::of(const Scenario& scenario) {
  using Kept = std::pair<std::uint64_t, std::shared_ptr<const GroundMap>>;
  thread_local std::vector<Kept> kept;
  const std::uint64_t fingerprint = fingerprint_of(scenario);
  if (const auto found = std::ranges::find(kept, fingerprint, &Kept::first); found != kept.end()) return found->second;
  if (kept.size() == kMapsKept) kept.erase(kept.begin());
  return kept.emplace_back(fingerprint, std::make_shared<GroundMap>(scenario)).second;
}

GroundMap::GroundMap(const Scenario& scenario)
    : terrain_(scenario.terrain),
      cell_(std::max(kLeastCell, std::max(terrain_.size().x, terrain_.size().y) / kMostCellsAcross)),
      columns_(std::max((terrain_.size().x + cell_ / 2) / cell_, 1)),
      rows_(std::max((terrain_.size().y + cell_ / 2) / cell_, 1)),
      nodes_(static_cast<std::size_t>(columns_) * rows_),
      to_objectives_(scenario.objectives.size()) {
  for (const Objective& objective : scenario.objectives) objectives_.emplace_back(objective.at, objective.radius);
  for (int cell = 0; cell < columns_ * rows_; ++cell) {
    Node& node = nodes_[cell];
    node.at = {cell % columns_ * cell_ + cell_ / 2, cell / columns_ * cell_ + cell_ / 2};
    const Ground* ground = terrain_.going({.centre = node.at, .half_width = cell_ / 2, .half_depth = cell_ / 2}, {});
    const int cost = ground != nullptr ? kOpen * 100 / std::max(ground->speed_percent, 5) : kOpen;
    node.cost = {cost, cost * kOffRoad / 100, terrain_.is_in(GroundKind::Woods, node.at) ? 0 : cost};
  }
  lay_roads();
  for (const Area& area : terrain_.areas()) {
    for (std::size_t at = 0; at < area.points.size() && area.kind == GroundKind::Water; ++at)
      lay_water(box_along(area.points[at], area.points[(at + 1) % area.points.size()], kPace));
  }
  for (const TerrainLine& line : terrain_.lines()) {
    for (std::size_t at = 1; at < line.points.size() && line.kind == GroundKind::River; ++at)
      lay_water(box_along(line.points[at - 1], line.points[at], line.width / 2));
  }
  lay_bridges();
}

void GroundMap::lay_roads() {
  for (const TerrainLine& line : terrain_.lines()) {
    for (std::size_t at = 1; at < line.points.size() && line.kind == GroundKind::Road; ++at) {
      const Vec from = line.points[at - 1];
      const int steps = between(from, line.points[at]) * 3 / cell_ + 1;
      for (int step = 0; step <= steps; ++step) {
        const Vec point = from + scaled(line.points[at] - from, step, steps);
        if (!terrain_.holds(point)) continue;
        Node& node = nodes_[cell_at(point)];
        node.at = point;
        node.cost[ordinal(Travel::ByRoad)] = node.cost[ordinal(Travel::OnWheels)] = kOpen;
      }
    }
  }
}

void GroundMap::lay_water(const Box& water) {
  for_cells_in(bounds_of(water.grown(3 * cell_)), [&](int cell) {
    Node& node = nodes_[cell];
    const Length away = distance(water, node.at);
    if (away > 3 * cell_) return;
    // The shore is so wide that a straight way cannot step over it.
    const Vec middle{cell % columns_ * cell_ + cell_ / 2, cell / columns_ * cell_ + cell_ / 2};
    node.is_shore |= distance(water, middle) <= cell_ * 11 / 10;
    if (away <= 2 * kPace) node.cost = {};
    for (std::size_t at = 0; at < kNeighbours.size(); ++at) {
      const Vec beside = middle + Vec{kNeighbours[at][0] * cell_, kNeighbours[at][1] * cell_};
      if (crosses(water, node.at, nodes_[cell_at(beside)].at)) node.cut |= 1U << at;
    }
  });
}

void GroundMap::lay_bridges() {
  const auto link = [&](int one, int other) {
    nodes_[one].links.push_back(other);
    nodes_[other].links.push_back(one);
  };
  for (const Bridge& bridge : terrain_.bridges()) {
    for (const Vec way : {bridge.road, -bridge.road}) {
      const Vec end = bridge.at + along(way, bridge.half_span + kBridgeHead);
      const auto index = static_cast<int>(nodes_.size());
      nodes_.push_back({.at = end, .cost = {kOpen, kOpen, kOpen}});
      for_cells_in(bounds_around(end, cell_), [&](int cell) {
        if (nodes_[cell].cost[0] > 0 && !is_cut_off(terrain_, nodes_[cell].at, end)) link(cell, index);
      });
    }
    link(static_cast<int>(nodes_.size()) - 2, static_cast<int>(nodes_.size()) - 1);
  }
}

Length GroundMap::straight_way(Vec from, Vec to, Travel travel, bool may_pass_shore) const {
  const Length length = between(from, to);
  const int steps = length * 10 / (7 * cell_) + 1;
  const Vec step = scaled(to - from, 1, steps);
  Vec point = from + scaled(step, 1, 2);
  int costs = 0;
  for (int count = 0; count < steps; ++count, point = point + step) {
    const Node& node = nodes_[cell_at(point)];
    const int cost = node.cost[ordinal(travel)];
    if (node.is_shore ? !may_pass_shore : cost == 0) return kFarAway;
    costs += std::max(cost, kOpen);
  }
  return std::min(scaled(length, costs, std::int64_t{100} * steps), kFarAway);
}

GroundMap::Field GroundMap::make_field(Vec goal, Length radius, Travel travel) const {
  Field field{std::vector<Length>(nodes_.size(), kFarAway), std::vector<int>(nodes_.size(), kGoal), goal};
  using Entry = std::pair<Length, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](int node, Length way, int next) {
    if (way >= field.way[node]) return;
    field.way[node] = way;
    field.next[node] = next;
    open.emplace(way, node);
  };
  const auto cost_at = [&](int node) {
    return nodes_[node].cost[ordinal(travel)] * (nodes_[node].is_shore ? kOnShore : kOpen) / 100;
  };
  for_cells_in(bounds_around(goal, std::max(radius, cell_)), [&](int cell) {
    const Length away = between(nodes_[cell].at, goal);
    if (away <= radius || (away <= 2 * cell_ && !is_cut_off(terrain_, goal, nodes_[cell].at))) offer(cell, away, kGoal);
  });
  std::vector<bool> settled(nodes_.size());
  while (!open.empty()) {
    const int from = open.top().second;
    open.pop();
    if (settled[from]) continue;
    settled[from] = true;
    const Node& node = nodes_[from];
    if (field.next[from] != kGoal) {
      const int beyond = field.next[field.next[from]];
      const Length straight =
          straight_way(node.at, point_of(field, beyond), travel, false) + (beyond == kGoal ? 0 : field.way[beyond]);
      if (straight <= field.way[from] + cell_ / 2) {
        field.way[from] = std::min(straight, field.way[from]);
        field.next[from] = beyond;
      }
    }
    const auto reach_from_here = [&](int to) {
      if (settled[to] || cost_at(to) == 0) return;
      const int cost = cost_at(to) + std::max(cost_at(from), kOpen);
      offer(to, field.way[from] + scaled(between(node.at, nodes_[to].at), cost, 200), from);
    };
    std::ranges::for_each(node.links, reach_from_here);
    for (std::size_t at = 0; at < kNeighbours.size() && from < columns_ * rows_; ++at) {
      const int column = from % columns_ + kNeighbours[at][0];
      const int row = from / columns_ + kNeighbours[at][1];
      if ((node.cut >> at & 1U) == 0 && column >= 0 && column < columns_ && row >= 0 && row < rows_)
        reach_from_here(row * columns_ + column);
    }
  }
  return field;
}

}  // namespace vedette::aigles
