// What the ground is at each point, and what can be seen across it (A14).
#pragma once

#include <vector>

#include "games/aigles/rules/tables.hpp"

namespace vedette::aigles {

struct Area {
  GroundKind kind = GroundKind::Woods;
  std::vector<Vec> points;
  int height = 0;
  Bounds bounds;

  bool contains(Vec point) const { return bounds.contains(point) && polygon_contains(points, point); }
};

struct TerrainLine {
  GroundKind kind = GroundKind::Road;
  std::vector<Vec> points;
  Length width = 0;
};

// A straight piece of a line, or of a lake's shore.
struct Segment {
  Bounds bounds;
  Box box;
  GroundKind kind = GroundKind::Road;
};

struct Bridge {
  Vec at;
  Length half_span = 0;
  Vec road;  // its direction
};

class Terrain {
 public:
  Terrain() = default;
  Terrain(Vec size, std::vector<Area> areas, std::vector<TerrainLine> lines, const Tables::Terrain& rules);

  Vec size() const { return size_; }
  const std::vector<Area>& areas() const { return areas_; }
  const std::vector<TerrainLine>& lines() const { return lines_; }
  const std::vector<Bridge>& bridges() const { return bridges_; }

  bool holds(Vec point) const { return Bounds{{}, size_}.contains(point); }
  // How far the box sticks out over the table's edge.
  Length overhang(const Box& box) const;
  int height_at(Vec point) const;
  // Positive uphill.
  int slope_at(Vec point, Vec direction) const;
  Cover cover_at(Vec point) const;
  bool is_in(GroundKind kind, Vec point) const;
  bool is_on_road(Vec point) const;
  // The slowest ground under a unit's centre, or a stream that any of it meets while making `shift`; or null.
  const Ground* going(const Box& box, Vec shift) const;
  // Whether any of the box is in a river or on a shore.
  bool is_in_water(const Box& box) const;
  bool is_at_bridge(const Box& box) const;
  // How much of `shift` it can make before a river or a lake stops it.
  Fraction sweep_to_water(const Box& box, Vec shift, bool may_use_bridges) const;
  // Whether any river or lake lies in the way, bridged or not.
  bool meets_water(const Box& box, Vec shift) const;
  // Whether hills, woods and villages leave the line clear.
  bool is_clear(Vec from, Vec to) const;

 private:
  // A coarse grid says which kinds of ground come near each cell, so that open country costs almost nothing.
  using Kinds = std::uint16_t;
  Kinds kinds_near(const Bounds& bounds) const;
  Kinds kinds_near(Vec point) const { return kinds_near(Bounds{point, point}); }
  void note(GroundKind kind, const Bounds& bounds);
  void add_segment(GroundKind kind, Vec from, Vec to, Length half_width);
  void find_bridges(const TerrainLine& road, const TerrainLine& river);

  Vec size_;
  std::vector<Area> areas_;
  std::vector<TerrainLine> lines_;
  Tables::Terrain rules_{};
  std::vector<Segment> roads_, streams_, waters_;
  std::vector<Bridge> bridges_;
  int columns_ = 0;
  std::vector<Kinds> cells_;
};

}  // namespace vedette::aigles
