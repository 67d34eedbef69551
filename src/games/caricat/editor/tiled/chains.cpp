#include "games/caricat/editor/tiled/chains.hpp"

#include <cmath>
#include <map>
#include <numbers>

namespace vedette::caricat::editor {
namespace {

using Links = std::map<Hex, std::set<Hex>>;

constexpr double kColumnWidth = 1.5;
constexpr double kRowHeight = std::numbers::sqrt3;

Spot centre_of(const Grid& grid, Hex hex) {
  const int column = grid.column(hex);
  return {(column - 1) * kColumnWidth, (grid.row(hex) - 1 + (column % 2 == 0 ? 0.5 : 0)) * kRowHeight};
}

int nearest_whole(double value, int most) { return static_cast<int>(std::lround(std::clamp<double>(value, 1, most))); }

Chain follow(Links& links, Hex start) {
  Chain chain{start};
  while (!links[chain.back()].empty()) {
    const Hex next = *links[chain.back()].begin();
    links[chain.back()].erase(next);
    links[next].erase(chain.back());
    chain.push_back(next);
  }
  return chain;
}

}  // namespace

Hex hex_at(const Grid& grid, Spot spot) {
  const Hex guess = grid.at(nearest_whole(spot.x / kColumnWidth + 1, grid.columns()),
                            nearest_whole(spot.y / kRowHeight + 1, grid.rows()));
  const auto distance = [&](Hex hex) {
    const Spot centre = centre_of(grid, hex);
    return std::hypot(centre.x - spot.x, centre.y - spot.y);
  };
  Hex nearest = guess;
  for (const Hex hex : grid.around(guess)) {
    if (grid.contains(hex) && distance(hex) < distance(nearest)) nearest = hex;
  }
  return nearest;
}

void extend_chain(const Grid& grid, Chain& chain, Hex goal) {
  if (chain.empty()) chain.push_back(goal);
  const Spot from = centre_of(grid, chain.back());
  const Spot to = centre_of(grid, goal);
  const auto detour = [&](Hex hex) {
    const Spot at = centre_of(grid, hex);
    const double aside = std::abs((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x));
    return std::tuple(!grid.contains(hex), grid.range(hex, goal), std::lround(aside * 100));
  };
  while (chain.back() != goal) chain.push_back(std::ranges::min(grid.around(chain.back()), {}, detour));
}

std::vector<Chain> chains_through(const Grid& grid, const std::set<Hex>& painted) {
  Links links;
  std::vector<Chain> chains;
  for (const Hex hex : painted) {
    for (const Hex next : grid.around(hex)) {
      if (next < hex || !painted.contains(next)) continue;
      if (std::ranges::any_of(links[hex], [&](Hex third) { return links[third].contains(next); })) continue;
      links[hex].insert(next);
      links[next].insert(hex);
    }
    if (links[hex].empty()) chains.push_back({hex});
  }
  // From the loose ends first, so that a plain road is one chain. Only loops are then left.
  for (const bool loops : {false, true}) {
    for (const Hex hex : painted) {
      while (loops ? !links[hex].empty() : links[hex].size() % 2 == 1) chains.push_back(follow(links, hex));
    }
  }
  return chains;
}

}  // namespace vedette::caricat::editor
