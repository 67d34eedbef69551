// Real routes over a table: round lakes, over bridges, along roads, and through woods only when that is quicker.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "games/aigles/rules/scenario.hpp"

namespace vedette::aigles {

// A14: a march column ignores the ground on a road. So do guns, which cannot enter woods otherwise.
enum class Travel : std::uint8_t { Across, ByRoad, OnWheels };
Travel travel_of(const Troops& troops);

// A grid over the table. For each goal that is asked for, it finds the way from every cell by Dijkstra's method, and
// straightens it as Lazy Theta* does (Nash, Koenig and Tovey). Lengths are those of an equal march on open ground.
class GroundMap {
 public:
  // Each thread keeps the maps of its last few tables, so a map must not be handed to another thread.
  static std::shared_ptr<const GroundMap> of(const Scenario& scenario);
  explicit GroundMap(const Scenario& scenario);

  // To the objective's centre, or kFarAway.
  Length way_to(int objective, Vec from, Travel travel = Travel::Across) const;
  // Where to head for now: `to` itself, unless the straight way is barred or much slower.
  Vec next_point(const Box& box, Vec to, Travel travel, Length stride) const;
  // The first bridge on the way, if there is one: twice its number, and 1 more if it is crossed along its road.
  std::optional<int> crossing_for(const Box& box, Vec to) const;

 private:
  static constexpr int kGoal = -1;
  // A cell, or after the cells an end of a bridge.
  struct Node {
    Vec at;                     // on the road, if one passes through
    std::array<int, 3> cost{};  // by Travel: a percentage of open ground's; 0 if it is barred
    std::uint8_t cut = 0;       // a bit for each neighbour that water parts it from
    bool is_shore = false;
    std::vector<int> links;  // to and over bridges
  };
  struct Field {
    std::vector<Length> way;
    std::vector<int> next;  // the furthest node on the way that can be reached in a straight line
    Vec goal;
  };

  // ground_map.cpp
  void lay_roads();
  void lay_water(const Box& water);
  void lay_bridges();
  int cell_at(Vec point) const;
  template <class Visit>
  void for_cells_in(const Bounds& bounds, Visit visit) const;
  Length straight_way(Vec from, Vec to, Travel travel, bool may_pass_shore) const;
  Field make_field(Vec goal, Length radius, Travel travel) const;

  // ground_routes.cpp
  const Field& field_of(int objective, Travel travel) const;
  const Field& field_to(Vec point, Travel travel) const;
  int objective_near(Vec point) const;
  const Field& field_for(Vec point, Travel travel) const;
  std::optional<int> end_of_deck(const Field& field, const Box& box) const;
  int entry(const Field& field, Vec from) const;
  Vec follow(const Field& field, const Box& box, Length stride) const;
  Vec point_of(const Field& field, int node) const { return node == kGoal ? field.goal : nodes_[node].at; }

  Terrain terrain_;
  std::vector<std::pair<Vec, Length>> objectives_;  // each with its radius
  Length cell_;
  int columns_;
  int rows_;
  std::vector<Node> nodes_;
  mutable std::vector<std::array<Field, 3>> to_objectives_;
  mutable std::map<std::pair<int, Travel>, Field> to_cells_;
};

inline int GroundMap::cell_at(Vec point) const {
  return std::clamp(point.y / cell_, 0, rows_ - 1) * columns_ + std::clamp(point.x / cell_, 0, columns_ - 1);
}

template <class Visit>
void GroundMap::for_cells_in(const Bounds& bounds, Visit visit) const {
  const int first = cell_at(bounds.low);
  const int last = cell_at(bounds.high);
  for (int row = first / columns_; row <= last / columns_; ++row) {
    for (int column = first % columns_; column <= last % columns_; ++column) visit(row * columns_ + column);
  }
}

}  // namespace vedette::aigles
