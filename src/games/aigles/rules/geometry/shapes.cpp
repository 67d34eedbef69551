#include "games/aigles/rules/geometry/shapes.hpp"

#include <cmath>
#include <limits>

namespace vedette::aigles {
namespace {

// A mover stops this far from an obstacle, so that rounding never carries it inside.
constexpr Length kClearance = 6;
// A smaller approach than this is rounding, in a move that runs along the obstacle.
constexpr Length kDrift = 2;

// Taylor's series in 30-bit fixed point, for the first quadrant.
constexpr int sine_of(Angle angle) {
  constexpr std::int64_t kWhole = std::int64_t{1} << 30;
  constexpr std::int64_t kPi = 3373259426;
  const std::int64_t radians = kPi * angle / kHalfTurn;
  std::int64_t term = radians;
  std::int64_t sum = 0;
  for (int power = 1; power < 16; power += 2) {
    sum += term;
    term = -term * radians / kWhole * radians / kWhole / ((power + 1) * (power + 2));
  }
  return static_cast<int>((sum * kOne + kWhole / 2) / kWhole);
}

constexpr auto kSines = [] {
  std::array<std::int16_t, kRightAngle + 1> sines{};
  for (Angle angle = 0; angle <= kRightAngle; ++angle) sines[angle] = static_cast<std::int16_t>(sine_of(angle));
  return sines;
}();

constexpr auto kDirections = [] {
  std::array<Vec, kFullTurn> directions{};
  for (Angle angle = 0; angle < kFullTurn; ++angle) {
    directions[angle] = angle < kRightAngle ? Vec{kSines[angle], -kSines[kRightAngle - angle]}
                                            : right_of(directions[angle - kRightAngle]);
  }
  return directions;
}();

constexpr int kSlopes = 2048;
// The angle nearest to each slope from 0 to 1.
constexpr auto kArctangents = [] {
  std::array<std::int16_t, kSlopes + 1> angles{};
  Angle angle = 0;
  for (int slope = 0; slope <= kSlopes; ++slope) {
    while ((kSines[angle] + kSines[angle + 1]) * kSlopes <
           slope * (kSines[kRightAngle - angle] + kSines[kRightAngle - angle - 1])) {
      ++angle;
    }
    angles[slope] = static_cast<std::int16_t>(angle);
  }
  return angles;
}();

// Two boxes seen along one of the four directions that could part them.
struct Shadow {
  Vec axis;
  Length reach;  // the distance between centres at which they touch
};

std::array<Shadow, 4> shadows(const Box& a, const Box& b) {
  const std::int64_t cosine = std::abs(dot(a.forward, b.forward)) / kOne;
  const std::int64_t sine = std::abs(cross(a.forward, b.forward)) / kOne;
  const auto blend = [&](Length parallel, Length across) {
    return static_cast<Length>((parallel * cosine + across * sine) / kOne);
  };
  return {{{a.forward, a.half_depth + blend(b.half_depth, b.half_width)},
           {a.right(), a.half_width + blend(b.half_width, b.half_depth)},
           {b.forward, b.half_depth + blend(a.half_depth, a.half_width)},
           {b.right(), b.half_width + blend(a.half_width, a.half_depth)}}};
}

std::int64_t squared_distance(const Box& box, Vec point) {
  const Vec local = box.local(point);
  const Vec outside{std::max(std::abs(local.x) - box.half_width, 0), std::max(std::abs(local.y) - box.half_depth, 0)};
  return dot(outside, outside);
}

// IEEE 754 rounds square roots exactly, so this is the same on every processor.
Length root_of(std::int64_t square) { return static_cast<Length>(std::sqrt(static_cast<double>(square))); }

}  // namespace

Length length_of(Vec vector) { return root_of(dot(vector, vector)); }

Vec direction_of(Angle angle) { return kDirections[angle >= 0 && angle < kFullTurn ? angle : normalised(angle)]; }

Vec direction_of(Vec vector) {
  if (vector == Vec{}) return {0, -kOne};
  // A short vector's length is too coarse to divide by.
  while (is_within(vector, kOne)) vector = scaled(vector, 16, 1);
  return scaled(vector, kOne, length_of(vector));
}

Angle bearing_of(Vec vector) {
  if (vector == Vec{}) return 0;
  const Length east = std::abs(vector.x);
  const Length north = std::abs(vector.y);
  Angle angle = east <= north ? kArctangents[scaled(east, kSlopes, north)]
                              : kRightAngle - kArctangents[scaled(north, kSlopes, east)];
  if (vector.y > 0) angle = kHalfTurn - angle;
  return normalised(vector.x < 0 ? -angle : angle);
}

Vec rotated(Vec vector, Angle angle) { return Box{{}, direction_of(angle)}.world({vector.x, -vector.y}); }

Length Box::extent(Vec direction) const {
  return static_cast<Length>(
      (std::abs(dot(forward, direction)) * half_depth + std::abs(cross(forward, direction)) * half_width) / kOne /
      kOne);
}

Box Box::turned_to(Face face) const {
  switch (face) {
    case Face::Right: return {centre, right(), half_depth, half_width};
    case Face::Rear: return {centre, -forward, half_width, half_depth};
    case Face::Left: return {centre, -right(), half_depth, half_width};
    case Face::Front: break;
  }
  return *this;
}

std::array<Vec, 4> Box::corners() const {
  const Vec ahead = along(forward, half_depth);
  const Vec aside = along(right(), half_width);
  return {centre + ahead - aside, centre + ahead + aside, centre - ahead + aside, centre - ahead - aside};
}

Vec Box::nearest_point(Vec point) const {
  const Vec inside = local(point);
  return world({std::clamp(inside.x, -half_width, half_width), std::clamp(inside.y, -half_depth, half_depth)});
}

Box box_along(Vec from, Vec to, Length half_width) {
  return {from + scaled(to - from, 1, 2), direction_of(to - from), half_width, length_of(to - from) / 2 + half_width};
}

bool overlap(const Box& a, const Box& b) {
  const Vec between = b.centre - a.centre;
  if (!is_within(between, a.radius() + b.radius())) return false;
  return std::ranges::all_of(
      shadows(a, b), [&](const Shadow& shadow) { return std::abs(component(between, shadow.axis)) < shadow.reach; });
}

Length distance(const Box& box, Vec point) { return root_of(squared_distance(box, point)); }

Length distance(const Box& a, const Box& b) {
  if (overlap(a, b)) return 0;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Vec corner : a.corners()) least = std::min(least, squared_distance(b, corner));
  for (const Vec corner : b.corners()) least = std::min(least, squared_distance(a, corner));
  return root_of(least);
}

bool crosses(const Box& box, Vec from, Vec to) {
  const Vec start = box.local(from);
  const Vec end = box.local(to);
  if (std::min(start.x, end.x) >= box.half_width || std::max(start.x, end.x) <= -box.half_width) return false;
  if (std::min(start.y, end.y) >= box.half_depth || std::max(start.y, end.y) <= -box.half_depth) return false;
  const Vec run = end - start;
  return std::abs(cross(start, end)) < dot({std::abs(run.y), std::abs(run.x)}, {box.half_width, box.half_depth});
}

// They meet when their shadows have met on all four axes, unless they have parted on one by then.
Fraction sweep(const Box& mover, Vec shift, const Box& obstacle) {
  const Vec between = obstacle.centre - mover.centre;
  Fraction meets = -1;
  Fraction parts = kOne;
  Length widest_gap = std::numeric_limits<Length>::min();
  Length closing_on_widest = 0;
  for (const Shadow& shadow : shadows(mover, obstacle)) {
    const Length offset = component(between, shadow.axis);
    const Length closing = component(offset < 0 ? -shift : shift, shadow.axis);
    const Length gap = std::abs(offset) - shadow.reach - kClearance;
    if (gap > 0 && closing <= gap) return kOne;
    if (gap > 0) meets = std::max(meets, scaled(gap, kOne, closing));
    const Length way_out = closing < 0 ? -gap : gap + 2 * (shadow.reach + kClearance);
    if (std::abs(closing) > way_out) parts = std::min(parts, scaled(way_out, kOne, std::abs(closing)));
    if (gap > widest_gap) {
      widest_gap = gap;
      closing_on_widest = closing;
    }
  }
  if (meets < 0) return closing_on_widest > kDrift ? 0 : kOne;
  return meets < parts ? meets : kOne;
}

Face face_towards(const Box& box, const Box& other) {
  const Vec local = box.local(other.centre);
  const bool beside = std::abs(local.x) > box.half_width;
  const bool level = std::abs(local.y) <= box.half_depth;
  // Off a corner, it depends on which way the other is heading.
  const bool crosswise = std::abs(cross(box.forward, other.forward)) > std::abs(dot(box.forward, other.forward));
  if (beside && (level || crosswise)) return local.x > 0 ? Face::Right : Face::Left;
  return local.y >= 0 ? Face::Front : Face::Rear;
}

Bounds bounds_of(std::span<const Vec> points) {
  Bounds bounds{points.front(), points.front()};
  for (const Vec point : points) {
    bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)};
    bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)};
  }
  return bounds;
}

Bounds bounds_of(const Box& box) {
  const Vec slant{std::abs(box.forward.x), std::abs(box.forward.y)};
  const Vec half{component({box.half_depth, box.half_width}, slant),
                 component({box.half_width, box.half_depth}, slant)};
  return {box.centre - half, box.centre + half};
}

// The outline counts as inside, whichever way the polygon lies.
bool polygon_contains(std::span<const Vec> polygon, Vec point) {
  bool inside = false;
  Vec last = polygon.back() - point;
  for (const Vec corner : polygon) {
    const Vec next = corner - point;
    if (std::min(last.y, next.y) <= 0 && std::max(last.y, next.y) >= 0) {
      const std::int64_t side = cross(last, next);
      if (side == 0 && dot(last, next) <= 0) return true;
      if ((last.y > 0) != (next.y > 0) && (side > 0) == (next.y > last.y)) inside = !inside;
    }
    last = next;
  }
  return inside;
}

// Each edge that cuts the endless line opens or closes a stretch inside, so their signed places add up to its length.
Length length_inside(std::span<const Vec> polygon, Vec from, Vec to) {
  const Vec run = to - from;
  std::int64_t inside = 0;
  Vec last = polygon.back() - from;
  bool last_is_left = cross(run, last) > 0;
  for (const Vec corner : polygon) {
    const Vec next = corner - from;
    const bool is_left = cross(run, next) > 0;
    if (is_left != last_is_left) {
      const std::int64_t at = std::clamp<std::int64_t>(cross(last, next) * kOne / cross(run, next - last), 0, kOne);
      inside += is_left ? at : -at;
    }
    last = next;
    last_is_left = is_left;
  }
  return inside == 0 ? 0 : scaled(length_of(run), std::abs(inside), kOne);
}

Fraction cut_at(Vec from, Vec to, Vec other_from, Vec other_to) {
  const std::int64_t slant = cross(to - from, other_to - other_from);
  if (slant == 0) return -1;
  const std::int64_t on_first = cross(other_from - from, other_to - other_from) * kOne / slant;
  const std::int64_t on_second = cross(other_from - from, to - from) * kOne / slant;
  const bool cuts = on_first >= 0 && on_first <= kOne && on_second >= 0 && on_second <= kOne;
  return cuts ? static_cast<Fraction>(on_first) : -1;
}

}  // namespace vedette::aigles
