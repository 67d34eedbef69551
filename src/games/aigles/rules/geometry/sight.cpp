// Lines of sight, and of fire.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

namespace {

const Box& box_at(const Unit& unit, Moment moment) {
  return moment == Moment::Now ? unit.box : unit.this_period.halfway;
}

// A10.1: units and terrain block sight. Open order does not (A1.4), nor does a unit below either end of the line (A14).
bool is_clear(const Scenario& scenario, const State& state, Index one, Index other, Vec from, Vec to, Moment moment) {
  const Terrain& terrain = scenario.terrain;
  const Bounds bounds = bounds_of(std::array{from, to});
  for (Index index = 0; index < state.unit_count(); ++index) {
    const Unit& unit = state.units[index];
    const Box& box = box_at(unit, moment);
    if (!bounds.meets(bounds_around(box.centre, box.radius())) || index == one || index == other || !unit.present() ||
        unit.troops.formation == Formation::OpenOrder || !crosses(box, from, to)) {
      continue;
    }
    if (terrain.height_at(box.centre) >= std::max(terrain.height_at(from), terrain.height_at(to))) return false;
  }
  return terrain.is_clear(from, to);
}

// A10.2: the arc opens from each end of the front.
struct Arc {
  Box face;
  Vec edge;  // the direction of its right side, were the face looking north
  Length range;

  // How far the point is beyond the ends of the front, and ahead of it.
  Vec offset_of(Vec point) const {
    const Vec local = face.local(point);
    return {std::max(std::abs(local.x) - face.half_width, 0), local.y - face.half_depth};
  }
  bool covers(Vec offset, Length margin) const {
    return offset.y >= -margin && component(offset, {-edge.y, -edge.x}) <= margin && is_within(offset, range + margin);
  }
};

Arc arc_towards(const Tables& tables, const Unit& firer, Vec target, Length range) {
  return {firing_face(firer, target), direction_of(tables.fire.arc), range};
}

using LinesOfFire = SmallList<LineOfFire, 7>;

// To the points of the target that lie within the arc, nearest first.
LinesOfFire lines_to(const Arc& arc, const Box& target) {
  LinesOfFire lines;
  const Vec from = arc.face.front();
  const auto [left, right, rear_right, rear_left] = target.corners();
  const Vec ahead = from + along(arc.face.forward, arc.offset_of(target.centre).y);
  for (const Vec to :
       {target.nearest_point(from), target.nearest_point(ahead), target.centre, left, right, rear_right, rear_left}) {
    const Vec offset = arc.offset_of(to);
    if (arc.covers(offset, 0))
      lines.insert_by({from, to, length_of(offset)}, [](const LineOfFire& line) { return line.range; });
  }
  return lines;
}

std::optional<LineOfFire> first_clear(const Scenario& scenario, const State& state, Index firer, Index target,
                                      const LinesOfFire& lines) {
  // Its nearest few points stand for the whole target.
  constexpr int kMostTried = 3;
  for (const LineOfFire& line : std::span(lines.begin(), std::min(lines.size(), kMostTried))) {
    if (is_clear(scenario, state, firer, target, line.from, line.to, Moment::Now)) return line;
  }
  return std::nullopt;
}

}  // namespace

// From the middle of its nearest face, to the other's nearest point or its centre.
bool can_see(const Scenario& scenario, const State& state, Index watcher, Index other, Moment moment) {
  const Box& box = box_at(state.units[watcher], moment);
  const Box& seen = box_at(state.units[other], moment);
  const Vec from = box.local(seen.centre).y >= box.half_depth ? box.front() : box.nearest_point(seen.centre);
  return is_clear(scenario, state, watcher, other, from, seen.nearest_point(from), moment) ||
         is_clear(scenario, state, watcher, other, from, seen.centre, moment);
}

bool is_hidden_by_terrain(const Terrain& terrain, const Box& watcher, const Box& other) {
  return !terrain.is_clear(watcher.front(), other.nearest_point(watcher.front()));
}

// A square fires from the face that looks most nearly at its target.
Box firing_face(const Unit& unit, Vec target) {
  if (unit.troops.formation != Formation::Square) return unit.box;
  const Vec local = unit.box.local(target);
  if (std::abs(local.x) > std::abs(local.y)) return unit.box.turned_to(local.x > 0 ? Face::Right : Face::Left);
  return unit.box.turned_to(local.y >= 0 ? Face::Front : Face::Rear);
}

std::optional<LineOfFire> line_of_fire(const Scenario& scenario, const State& state, Index firer, Index target) {
  const Length range = longest_range(scenario.tables, state.units[firer].troops);
  const Box& box = state.units[target].box;
  const Arc arc = arc_towards(scenario.tables, state.units[firer], box.centre, range);
  if (range == 0 || !arc.covers(arc.offset_of(box.centre), box.radius())) return std::nullopt;
  return first_clear(scenario, state, firer, target, lines_to(arc, box));
}

// Lines are dear to draw, so it tries the enemies in order of how near they could be, until none could be nearer.
Aim named_or_nearest_target(const Scenario& scenario, const State& state, Index index, Index named) {
  const Unit& firer = state.units[index];
  const Length range = longest_range(scenario.tables, firer.troops);
  struct Candidate {
    Length nearest;
    Index target;
  };
  std::array<Candidate, kMaxUnits> list;
  std::size_t count = 0;
  for (Index target = 0; target < state.unit_count(); ++target) {
    const Box& box = state.units[target].box;
    if (!is_target_for(firer, state.units[target]) ||
        !is_within(box.centre - firer.box.centre, range + box.radius() + firer.box.radius())) {
      continue;
    }
    const Arc arc = arc_towards(scenario.tables, firer, box.centre, range);
    const Vec offset = arc.offset_of(box.centre);
    if (!arc.covers(offset, box.radius())) continue;
    list[count++] = {target == named ? -kFarAway : length_of(offset) - box.radius(), target};
  }
  const std::span candidates(list.data(), count);
  std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::pair(one.nearest, one.target); });
  Aim best{.line = {.range = kFarAway}};
  for (const auto [nearest, target] : candidates) {
    if (nearest >= best.line.range) break;
    const Box& box = state.units[target].box;
    const LinesOfFire lines = lines_to(arc_towards(scenario.tables, firer, box.centre, range), box);
    if (lines.empty() || lines.begin()->range >= best.line.range) continue;
    const std::optional<LineOfFire> line = first_clear(scenario, state, index, target, lines);
    if (!line || line->range >= best.line.range || !was_exposed(scenario, state, index, target)) continue;
    best = {target, *line};
    if (target == named) break;
  }
  return best;
}

}  // namespace vedette::aigles
