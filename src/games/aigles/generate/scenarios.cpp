#include "games/aigles/generate/scenarios.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/rng.hpp"
#include "games/aigles/rules/terms.hpp"

namespace vedette::aigles {
namespace {

class ScenarioGenerator {
 public:
  explicit ScenarioGenerator(std::uint64_t seed) : rng_(seed) {}

  std::vector<std::string> parts() {
    const int columns = rng_.between(2, 6);
    width_ = columns * kSlot + 200;
    std::vector<std::string> parts{head()};
    for (const int side : {0, 1}) {
      parts.push_back(fmt::format("[[side]]\nid = \"{}\"\n", kSideIds[side]));
      parts.push_back(fmt::format("[[brigade]]\nid = \"{0}-brigade\"\nside = \"{0}\"\n", kSideIds[side]));
      parts.push_back(officer(side));
      for (int slot = 0; slot < 2 * columns; ++slot) {
        if (slot == 0 || !rng_.one_in(4)) parts.push_back(unit(side, slot % columns, slot / columns));
      }
    }
    return parts;
  }

 private:
  static constexpr int kSlot = 260;
  static constexpr int kDepth = 1200;
  static constexpr std::array<const char*, 2> kSideIds{"north", "south"};

  template <class List>
  auto pick(const List& list) {
    return list[rng_.below(static_cast<int>(list.size()))];
  }

  std::string point() {
    const int x = rng_.between(0, width_);
    return fmt::format("[{}, {}]", x, rng_.between(200, kDepth - 200));
  }

  std::string area() {
    const std::string_view kind = pick(words("woods", "village", "marsh", "vineyard", "water", "hill", "hill"));
    const Vec centre{rng_.between(0, width_), rng_.between(300, kDepth - 300)};
    std::string text = fmt::format("[[table.area]]\nkind = \"{}\"\npoints = [", kind);
    const int corners = rng_.between(3, 12);
    for (int corner = 0; corner < corners; ++corner) {
      const Vec at = centre + along(direction_of(kFullTurn * corner / corners), rng_.between(40, 140));
      text += fmt::format("[{}, {}], ", at.x, at.y);
    }
    return text + "]\n";
  }

  std::string watercourse() {
    std::string text = fmt::format("[[table.line]]\nkind = \"{}\"\npoints = [", rng_.one_in(3) ? "river" : "stream");
    for (int x = -50; x < width_ + 200; x += 200) text += fmt::format("[{}, {}], ", x, rng_.between(570, 630));
    const int north = rng_.between(100, width_ - 100);
    return text + fmt::format("]\n[[table.line]]\nkind = \"road\"\npoints = [[{}, 0], [{}, {}]]\n", north,
                              north + rng_.between(-100, 100), kDepth);
  }

  std::string head() {
    std::string text = fmt::format("format = 1\nrules = \"aigles\"\nturns = {}\n", rng_.between(4, 14));
    text += fmt::format("[options]\nreaction = \"{}\"\n", rng_.one_in(4) ? "all" : "charged");
    text += fmt::format("rider_ratio = \"{}\"\n", pick(kWords<RiderRatio>));
    if (rng_.one_in(2)) text += "[tables.victory]\nbreak_percent = 90\n";
    text += fmt::format("[table]\nwidth = {}\ndepth = {}\n", width_, kDepth);
    for (int areas = rng_.below(7); areas > 0; --areas) text += area();
    if (rng_.one_in(2)) text += watercourse();
    for (int objectives = rng_.below(4); objectives > 0; --objectives) {
      text += "[[objective]]\nat = " + point();
      text += fmt::format("\npoints = {}\n", rng_.between(1, 10));
    }
    return text;
  }

  std::string officer(int side) {
    std::string text = fmt::format("[[officer]]\nid = \"{0}-general\"\nside = \"{0}\"\nat = [{1}, {2}]\n",
                                   kSideIds[side], width_ / 2, side == 0 ? 300 : kDepth - 300);
    text += fmt::format("charisma = {}\n", rng_.below(3));
    return text + fmt::format("command = {}\n", rng_.below(6));
  }

  std::string troops() {
    const Arm arm = rng_.one_in(2) ? Arm::Infantry : pick(every<Arm>());
    std::string text = fmt::format("arm = \"{}\"\n", word_for(arm));
    if (is_artillery(arm)) {
      text += fmt::format("formation = \"{}\"\n", rng_.one_in(3) ? "limbered" : "unlimbered");
      return text + fmt::format("figures = {}\n", 4 * rng_.between(1, 3));
    }
    if (is_cavalry(arm)) {
      text += fmt::format("formation = \"{}\"\n", pick(words("line", "line", "column", "march-column")));
      return text + fmt::format("figures = {}\n", rng_.between(5, 12));
    }
    const std::string_view formation =
        pick(words("line", "line", "column", "column", "march-column", "square", "open-order"));
    text += fmt::format("formation = \"{}\"\n", formation);
    text += fmt::format("men = {}\n", rng_.between(260, formation == "open-order" ? 390 : 790));
    if (formation == "open-order" || rng_.one_in(4)) text += "light = true\n";
    if (rng_.one_in(5)) text += "drill = \"b\"\n";
    if (rng_.one_in(5)) text += fmt::format("traits = [\"{}\"]\n", pick(words("rifles", "two-rank-line")));
    return text;
  }

  std::string unit(int side, int column, int rank) {
    const int back = 150 + 200 * rank + rng_.below(60);
    std::string text = fmt::format("[[unit]]\nid = \"{0}-{1}-{2}\"\nside = \"{0}\"\nat = [{3}, {4}]\n", kSideIds[side],
                                   rank, column, 230 + column * kSlot, kDepth / 2 + (side == 0 ? -back : back));
    text += fmt::format("facing = {}\n", (side == 0 ? 180 : 0) + rng_.between(-30, 30));
    text += troops();
    if (rng_.one_in(2)) text += fmt::format("status = \"{}\"\n", pick(kWords<Status>));
    if (rng_.one_in(2)) text += fmt::format("brigade = \"{}-brigade\"\n", kSideIds[side]);
    if (rank == 1 && rng_.one_in(5)) text += fmt::format("arrives = {}\n", rng_.between(2, 4));
    if (rng_.one_in(5)) text += fmt::format("order = \"{}\"\n", rng_.one_in(4) ? "retire" : "defend");
    return text;
  }

  Rng rng_;
  int width_ = 0;
};

}  // namespace

std::vector<std::string> generate_scenario_parts(std::uint64_t seed) { return ScenarioGenerator(seed).parts(); }

std::string generate_scenario(std::uint64_t seed) {
  return fmt::format("{}", fmt::join(generate_scenario_parts(seed), "\n"));
}

}  // namespace vedette::aigles
