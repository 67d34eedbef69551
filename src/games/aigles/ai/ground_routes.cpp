// Following a field of distance.
#include "games/aigles/ai/ground_map.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

constexpr std::size_t kFieldsKept = 64;
// An objective's field serves for any point this near it.
constexpr Length kNearObjective = paces(500);
// A unit keeps to its own lane unless that is slower by this share.
constexpr double kWorthADetour = 0.18;
constexpr Length kShortWay = paces(200);

}  // namespace

const GroundMap::Field& GroundMap::field_of(int objective, Travel travel) const {
  Field& field = to_objectives_[objective][ordinal(travel)];
  if (field.way.empty()) field = make_field(objectives_[objective].first, objectives_[objective].second / 2, travel);
  return field;
}

const GroundMap::Field& GroundMap::field_to(Vec point, Travel travel) const {
  int cell = cell_at(point);
  // Of the cells about it, one on its own bank.
  Length least = kFarAway;
  for_cells_in(bounds_around(point, cell_), [&](int other) {
    const Length away = between(nodes_[other].at, point);
    if (away >= least || nodes_[other].cost[0] == 0 || is_cut_off(terrain_, point, nodes_[other].at)) return;
    least = away;
    cell = other;
  });
  if (const auto found = to_cells_.find({cell, travel}); found != to_cells_.end()) return found->second;
  if (to_cells_.size() == kFieldsKept) to_cells_.clear();
  return to_cells_[{cell, travel}] = make_field(nodes_[cell].at, 0, travel);
}

int GroundMap::objective_near(Vec point) const {
  int best = battle::kNone;
  Length least = kNearObjective;
  for (int at = 0; at < std::ssize(objectives_); ++at) {
    const Vec centre = objectives_[at].first;
    if (!is_within(centre - point, least) || is_cut_off(terrain_, point, centre)) continue;
    least = between(centre, point);
    best = at;
  }
  return best;
}

// The cell by which a unit joins the field. By the water, its own may be on the other bank.
int GroundMap::entry(const Field& field, Vec from) const {
  int best = cell_at(from);
  if (!nodes_[best].is_shore && field.way[best] < kFarAway) return best;
  Length least = kFarAway;
  for_cells_in(bounds_around(from, cell_), [&](int cell) {
    if (field.way[cell] >= least) return;
    const Length way = field.way[cell] + 2 * between(nodes_[cell].at, from);
    if (way >= least || is_cut_off(terrain_, from, nodes_[cell].at)) return;
    least = way;
    best = cell;
  });
  return best;
}

Length GroundMap::way_to(int objective, Vec from, Travel travel) const {
  const Field& field = field_of(objective, travel);
  const int cell = entry(field, from);
  if (field.way[cell] >= kFarAway) return kFarAway;
  const Vec next = point_of(field, field.next[cell]);
  return std::max(field.way[cell] + between(from, next) - between(nodes_[cell].at, next), 0);
}

const GroundMap::Field& GroundMap::field_for(Vec point, Travel travel) const {
  const int objective = objective_near(point);
  return objective >= 0 ? field_of(objective, travel) : field_to(point, travel);
}

// The better end of the bridge that it is on.
std::optional<int> GroundMap::end_of_deck(const Field& field, const Box& box) const {
  if (!terrain_.is_in_water(box)) return std::nullopt;
  for (int end = columns_ * rows_; end < std::ssize(nodes_); end += 2) {
    const Box deck = box_along(nodes_[end].at, nodes_[end + 1].at, kPace);
    if (distance(deck, box.centre) <= box.half_width + cell_)
      return field.way[end] < field.way[end + 1] ? end : end + 1;
  }
  return std::nullopt;
}

std::optional<int> GroundMap::crossing_for(const Box& box, Vec to) const {
  if (!terrain_.is_in_water(box) && !is_cut_off(terrain_, box.centre, to)) return std::nullopt;
  const Field& field = field_for(to, Travel::Across);
  const int cells = columns_ * rows_;
  if (const std::optional<int> end = end_of_deck(field, box)) return (*end - cells) ^ 1;
  for (int node = entry(field, box.centre); node != kGoal; node = field.next[node]) {
    if (node >= cells && field.next[node] == cells + ((node - cells) ^ 1)) return node - cells;
  }
  return std::nullopt;
}

Vec GroundMap::follow(const Field& field, const Box& box, Length stride) const {
  const Vec from = box.centre;
  if (const std::optional<int> end = end_of_deck(field, box)) return nodes_[*end].at;
  int node = entry(field, from);
  if (field.way[node] >= kFarAway) return field.goal;
  node = field.next[node];
  // A move ends at its destination, so it looks past a turning that is near, if the water lets it cut the corner.
  while (node != kGoal && is_within(nodes_[node].at - from, stride)) {
    const Vec way = point_of(field, field.next[node]) - from;
    Box lane = box;
    lane.forward = direction_of(way);
    const bool is_there = is_within(nodes_[node].at - from, cell_ / 2);
    if (!is_there && (terrain_.is_in_water(lane) ? is_cut_off(terrain_, from, from + way)
                                                 : terrain_.sweep_to_water(lane, way, true) < kOne))
      break;
    node = field.next[node];
  }
  return point_of(field, node);
}

Vec GroundMap::next_point(const Box& box, Vec to, Travel travel, Length stride) const {
  const Vec from = box.centre;
  const bool is_barred = terrain_.is_in_water(box) || is_cut_off(terrain_, from, to);
  if (!is_barred && is_within(to - from, kShortWay)) return to;
  if (is_barred) return follow(field_for(to, travel), box, stride);
  const int objective = objective_near(to);
  if (objective < 0) return to;
  const Vec centre = objectives_[objective].first;
  if (2 * between(to, centre) > between(to, from) || is_cut_off(terrain_, from, centre)) return to;
  const Length straight = straight_way(from, centre, travel, true);
  const double slack = travel == Travel::ByRoad ? 0.03 : kWorthADetour;
  if (straight <= way_to(objective, from, travel) * (1 + slack) + cell_) return to;
  return follow(field_of(objective, travel), box, stride);
}

}  // namespace vedette::aigles
