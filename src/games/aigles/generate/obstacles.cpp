// Tables on which the way to the objective is the whole problem.
#include <fmt/format.h>

#include "core/rng.hpp"
#include "games/aigles/generate/scenarios.hpp"

namespace vedette::aigles {
namespace {

constexpr int kCourseWidth = 2200;
constexpr int kCourseDepth = 1200;

std::string block_of(const char* kind, int left, int top, int right, int bottom) {
  return fmt::format("[[table.area]]\nkind = '{0}'\npoints = [[{1}, {2}], [{3}, {2}], [{3}, {4}], [{1}, {4}]]\n", kind,
                     left, top, right, bottom);
}

// From one edge of the table, leaving a gap at the other.
std::string long_lake(int x, bool from_north, Rng& rng) {
  const int length = rng.between(650, 900);
  return block_of("water", x, from_north ? 0 : kCourseDepth - length, x + rng.between(60, 140),
                  from_north ? length : kCourseDepth);
}

// Open towards the attacker.
std::string horseshoe_lake(int x, Rng& rng) {
  const int top = rng.between(220, 380);
  const int bottom = kCourseDepth - rng.between(220, 380);
  return fmt::format(
      "[[table.area]]\nkind = 'water'\npoints = [[{0}, {2}], [{1}, {2}], [{1}, {3}], [{0}, {3}], [{0}, {4}], [{6}, "
      "{4}], [{6}, {5}], [{0}, {5}]]\n",
      x - 60, x + 180, top, bottom, bottom - 50, top + 50, x + 130);
}

std::string bridged_river(int x, Rng& rng) {
  const int bend = x + rng.between(0, 120);
  const int bridge = rng.between(150, kCourseDepth - 150);
  return fmt::format(
      "[[table.line]]\nkind = 'river'\npoints = [[{0}, 0], [{1}, {2}], [{0}, {3}]]\n"
      "[[table.line]]\nkind = 'road'\npoints = [[{4}, {5}], [{6}, {5}]]\n",
      x, bend, kCourseDepth / 2, kCourseDepth, x - 110, bridge, x + 230);
}

std::string obstacle_at(int x, bool from_north, Rng& rng) {
  switch (rng.below(4)) {
    case 0: return long_lake(x, from_north, rng);
    case 1: return horseshoe_lake(x, rng);
    case 2: return bridged_river(x, rng);
    default: break;
  }
  const int top = rng.between(100, 400);
  return block_of("woods", x - 40, top, x + 220, top + 650);
}

std::string course_unit(const char* side, int number, const char* troops, int x, int y) {
  return fmt::format(
      "[[unit]]\nid = '{0}-{1}'\nside = '{0}'\nbrigade = '{0}-brigade'\n{2}\nat = [{3}, {4}]\nfacing = {5}\n", side,
      number, troops, x, y, x < kCourseWidth / 2 ? 90 : 270);
}

}  // namespace

std::string generate_obstacle_course(std::uint64_t seed) {
  Rng rng(stream_seed(seed, 7));
  std::string text =
      fmt::format("format = 1\nrules = 'aigles'\nname = 'Obstacles {}'\nturns = 40\n[table]\nwidth = {}\ndepth = {}\n",
                  seed, kCourseWidth, kCourseDepth);
  // The second lake of two is on the other side, so that they are staggered.
  const bool from_north = rng.one_in(2);
  text += obstacle_at(rng.between(500, 600), from_north, rng);
  text += obstacle_at(rng.between(1150, 1250), !from_north, rng);
  const int goal = rng.between(300, kCourseDepth - 300);
  text += fmt::format(
      "[[side]]\nid = 'blue'\n[[side]]\nid = 'red'\n[[brigade]]\nid = 'blue-brigade'\nside = 'blue'\n"
      "[[brigade]]\nid = 'red-brigade'\nside = 'red'\norder = 'defend'\n"
      "[[officer]]\nid = 'general'\nside = 'blue'\nat = [100, 600]\ncommand = 3\n"
      "[[objective]]\nid = 'goal'\nat = [1950, {}]\npoints = 10\nholder = 'red'\n",
      goal);
  const int battalions = rng.between(3, 5);
  for (int number = 0; number < battalions; ++number)
    text +=
        course_unit("blue", number, "arm = 'infantry'\nfigures = 16\nformation = 'column'", 250, 400 + 100 * number);
  if (rng.one_in(2))
    text += course_unit("blue", 8, "arm = 'foot-artillery'\nfigures = 8\nformation = 'limbered'", 130, 500);
  if (rng.one_in(2))
    text += course_unit("blue", 9, "arm = 'light-cavalry'\nfigures = 10\nformation = 'column'", 130, 700);
  return text + course_unit("red", 0, "arm = 'infantry'\nfigures = 12", 1950, goal);
}

}  // namespace vedette::aigles
