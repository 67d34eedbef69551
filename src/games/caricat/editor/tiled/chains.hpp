// Roads and rivers as chains of hexes, from the two ways to draw them in Tiled.
#pragma once

#include <set>

#include "games/caricat/rules/map.hpp"

namespace vedette::caricat::editor {

// In a space where hex 0101's centre is at the origin, and a hex's corners are 1 from its centre.
struct Spot {
  double x = 0;
  double y = 0;
};

// For a spot off the map, the nearest one that is on it.
Hex hex_at(const Grid& grid, Spot spot);

// Extends the chain to `goal` by the straightest way.
void extend_chain(const Grid& grid, Chain& chain, Hex goal);

// Joins painted hexes to their neighbours. Of three that all touch, only two pairs are joined.
std::vector<Chain> chains_through(const Grid& grid, const std::set<Hex>& painted);

}  // namespace vedette::caricat::editor
