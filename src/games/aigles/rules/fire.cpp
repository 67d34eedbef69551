// A10: fire.
#include "games/aigles/rules/period.hpp"

namespace vedette::aigles {
namespace {

enum class Moment : std::uint8_t { Halfway, Now };

const Box& box_at(const Unit& unit, Moment moment) {
  return moment == Moment::Now ? unit.box : unit.this_period.halfway;
}

// A10.1: units and terrain block sight. Skirmishers hide nothing, nor does a unit below either end of the line.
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

// From the middle of its nearest face, to the other's nearest point or its centre.
bool sees(const Scenario& scenario, const State& state, Index watcher, Index other, Moment moment) {
  const Box& box = box_at(state.units[watcher], moment);
  const Box& seen = box_at(state.units[other], moment);
  const Vec front = box.front();
  const Vec from = box.local(seen.centre).y >= box.half_depth ? front : box.nearest_point(seen.centre);
  return is_clear(scenario, state, watcher, other, from, seen.nearest_point(from), moment) ||
         is_clear(scenario, state, watcher, other, from, seen.centre, moment);
}

// A square fires from the face that looks most nearly at its target.
Box firing_face(const Unit& unit, Vec target) {
  if (unit.troops.formation != Formation::Square) return unit.box;
  const Vec local = unit.box.local(target);
  if (std::abs(local.x) > std::abs(local.y)) return unit.box.turned_to(local.x > 0 ? Face::Right : Face::Left);
  return unit.box.turned_to(local.y >= 0 ? Face::Front : Face::Rear);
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

// Ranges are measured to the nearest pace.
Length longest_range(const Tables& tables, const Troops& troops) {
  const std::span<const Band> bands = fire_bands(tables, troops);
  return bands.empty() ? 0 : paces(bands.back().range) + kPace / 2 - 1;
}

using Aims = SmallList<LineOfFire, 7>;

// The points of the target that lie within the arc, nearest first.
Aims aims_at(const Arc& arc, const Box& target) {
  Aims aims;
  const Vec from = arc.face.front();
  const auto [left, right, rear_right, rear_left] = target.corners();
  const Vec ahead = from + along(arc.face.forward, arc.offset_of(target.centre).y);
  for (const Vec to :
       {target.nearest_point(from), target.nearest_point(ahead), target.centre, left, right, rear_right, rear_left}) {
    const Vec offset = arc.offset_of(to);
    if (!arc.covers(offset, 0)) continue;
    aims.add({from, to, length_of(offset)});
    for (LineOfFire* aim = aims.end() - 1; aim != aims.begin() && aim->range < aim[-1].range; --aim) {
      std::swap(*aim, aim[-1]);
    }
  }
  return aims;
}

std::optional<LineOfFire> first_clear(const Scenario& scenario, const State& state, Index firer, Index target,
                                      const Aims& aims) {
  // Its nearest few points stand for the whole target.
  constexpr int kMostTried = 3;
  for (const LineOfFire& aim : std::span(aims.begin(), std::min(aims.size(), kMostTried))) {
    if (is_clear(scenario, state, firer, target, aim.from, aim.to, Moment::Now)) return aim;
  }
  return std::nullopt;
}

struct Shot {
  Index target = kNobody;
  LineOfFire line;
};

// A4: at its named target if it can, or else the nearest.
Shot choose_shot(const Period& period, Index index) {
  const State& state = period.state;
  const Unit& firer = state.units[index];
  const Length range = longest_range(period.tables, firer.troops);
  const Index named = firer.marker.kind == MarkerKind::Hold ? firer.marker.target : kNobody;
  struct Candidate {
    Length nearest;  // no point of it can be nearer
    Index target;
  };
  std::array<Candidate, kMaxUnits> list;
  std::size_t count = 0;
  for (Index target = 0; target < state.unit_count(); ++target) {
    const Unit& enemy = state.units[target];
    if (enemy.side == firer.side || !enemy.present() || enemy.in_melee() ||
        !is_within(enemy.box.centre - firer.box.centre, range + enemy.box.radius() + firer.box.radius())) {
      continue;
    }
    const Arc arc = arc_towards(period.tables, firer, enemy.box.centre, range);
    const Vec offset = arc.offset_of(enemy.box.centre);
    if (!arc.covers(offset, enemy.box.radius())) continue;
    list[count++] = {target == named ? -kFarAway : length_of(offset) - enemy.box.radius(), target};
  }
  const std::span candidates(list.data(), count);
  std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::pair(one.nearest, one.target); });
  Shot best{.line = {.range = kFarAway}};
  for (const auto [nearest, target] : candidates) {
    if (nearest >= best.line.range) break;
    const Box& box = state.units[target].box;
    const Aims aims = aims_at(arc_towards(period.tables, firer, box.centre, range), box);
    if (aims.empty() || aims.begin()->range >= best.line.range) continue;
    const std::optional<LineOfFire> line = first_clear(period.scenario, state, index, target, aims);
    if (!line || line->range >= best.line.range || !was_exposed(period.scenario, state, index, target)) continue;
    best = {target, *line};
    if (target == named) break;
  }
  return best;
}

FireFacts facts_of(const Scenario& scenario, const Unit& firer, const Unit& target, const LineOfFire& line) {
  return {.firer = firer.troops,
          .target = target.troops,
          .range = in_paces(line.range),
          .moved = firer.this_period.moved,
          .flank = target.box.local(line.from).y < target.box.half_depth - kPace,
          .cover = scenario.terrain.cover_at(target.box.centre)};
}

// Returns the men that it costs the target.
int shoot(Period& period, Index index, const Shot& shot, bool closing) {
  Unit& firer = period[index];
  const Unit& target = period[shot.target];
  FireFacts facts = facts_of(period.scenario, firer, target, shot.line);
  facts.hurried = closing && period.now < kHalf;
  facts.flank &= !closing;
  const Strike strike = fire_strike(period.tables, facts);
  const int die = period.roll_for("fire", index, shot.target, strike);
  const int lost = std::min(men_lost(strike, die), target.troops.men);
  firer.this_period.fired = true;
  if (period.is_logged()) {
    const Weapon weapon = weapon_of(firer.troops, *band_at(period.tables, firer.troops, facts.range));
    period.report(closing ? "A10.1" : "A10.3", event::Fired{{index, shot.target, strike, die, target.troops.men, lost},
                                                            weapon,
                                                            facts.range,
                                                            closing,
                                                            shot.line.from,
                                                            shot.line.to});
  }
  return lost;
}

void suffer_fire(Period& period, Index index, int lost) {
  Unit& unit = period[index];
  unit.this_period.tests_due |= tests_after_fire(period.tables, unit.troops, lost, !unit.was_shot_at);
  unit.was_shot_at = true;
  lose_men(period, index, lost, "A10.3");
}

bool is_loaded(const Tables& tables, const Unit& unit) {
  const PeriodFlags& this_period = unit.this_period;
  const bool busy =
      this_period.fired || this_period.charged || this_period.changed || unit.changing() || this_period.force_marched;
  const bool running = unit.marker.kind == MarkerKind::Evade || unit.marker.kind >= MarkerKind::Retreat ||
                       unit.compulsion.kind != MarkerKind::None;
  const bool manhandled = is_artillery(unit.troops.arm) && this_period.moved;
  return unit.present() && !unit.in_melee() && !busy && !running && !manhandled &&
         !fire_bands(tables, unit.troops).empty();
}

}  // namespace

bool may_fire(const Tables& tables, const Unit& unit) {
  return unit.marker.kind != MarkerKind::Rest && is_loaded(tables, unit);
}

bool can_see(const Scenario& scenario, const State& state, Index watcher, Index other) {
  return sees(scenario, state, watcher, other, Moment::Now);
}

std::optional<LineOfFire> line_of_fire(const Scenario& scenario, const State& state, Index firer, Index target) {
  const Length range = longest_range(scenario.tables, state.units[firer].troops);
  const Box& box = state.units[target].box;
  const Arc arc = arc_towards(scenario.tables, state.units[firer], box.centre, range);
  if (range == 0 || !arc.covers(arc.offset_of(box.centre), box.radius())) return std::nullopt;
  return first_clear(scenario, state, firer, target, aims_at(arc, box));
}

bool was_exposed(const Scenario& scenario, const State& state, Index firer, Index target) {
  const Unit& one = state.units[firer];
  const Box& other = state.units[target].this_period.halfway;
  const Length range = longest_range(scenario.tables, one.troops);
  return (is_within(other.centre - one.this_period.halfway.centre, range) ||
          distance(one.this_period.halfway, other) <= range) &&
         sees(scenario, state, firer, target, Moment::Halfway);
}

Strike aimed_fire(const Scenario& scenario, const State& state, Index firer, Index target, const LineOfFire& line) {
  return fire_strike(scenario.tables, facts_of(scenario, state.units[firer], state.units[target], line));
}

// A10.1: a unit that is charged fires just before contact, if the charge comes at its front.
void fire_at_charger(Period& period, Index firer, Index charger) {
  Unit& unit = period[firer];
  const Box& box = period[charger].box;
  const bool faces_it = has_four_fronts(unit.troops) || face_towards(unit.box, box) == Face::Front;
  if (!faces_it || !is_loaded(period.tables, unit)) return;
  if (unit.marker.kind == MarkerKind::Rest) unit.marker.kind = MarkerKind::Hold;
  const Shot shot{charger, {firing_face(unit, box.centre).front(), box.centre, 0}};
  suffer_fire(period, charger, shoot(period, firer, shot, true));
}

// A10.2: all fire of a phase is simultaneous.
void fire_phase(Period& period) {
  period.stage = Stage::Fire;
  constexpr int kNotShotAt = -1;
  std::array<int, kMaxUnits> lost;
  std::fill_n(lost.begin(), period.count(), kNotShotAt);
  for (Index firer = 0; firer < period.count(); ++firer) {
    if (!may_fire(period.tables, period[firer])) continue;
    const Shot shot = choose_shot(period, firer);
    if (shot.target != kNobody) lost[shot.target] = std::max(lost[shot.target], 0) + shoot(period, firer, shot, false);
  }
  for (Index unit = 0; unit < period.count(); ++unit) {
    if (lost[unit] != kNotShotAt) suffer_fire(period, unit, lost[unit]);
  }
}

}  // namespace vedette::aigles
