#include "games/caricat/rules/board.hpp"

#include <stdexcept>

namespace vedette::caricat {

void Board::move(UnitId unit, Side side, Hex to) {
  ++moves_[side];
  if (const Hex from = hexes_[unit]; from != kNoHex) {
    // While catching up, another unit may already have come here.
    if (cells_[from].unit == unit) {
      cells_[from].unit = kNobody;
      cells_[from].side = kNeither;
    }
    for (const int way : directions_) --cells_[from + way].zones[side];
  }
  hexes_[unit] = to;
  if (to == kNoHex) return;
  cells_[to].unit = unit;
  cells_[to].side = side;
  for (const int way : directions_) ++cells_[to + way].zones[side];
}

void Board::clear(const Scenario& scenario) {
  map_ = scenario.map;
  for (std::uint64_t& count : moves_) ++count;
  directions_ = scenario.map->directions();
  cells_.assign(scenario.map->cells(), {});
  hexes_.assign(scenario.units.size(), kNoHex);
}

Board::Cell* Board::acquire(const Scenario& scenario, const State& state) {
  if (in_use_) throw std::logic_error("two positions share a board");
  if (map_.owner_before(scenario.map) || scenario.map.owner_before(map_)) clear(scenario);
  const UnitState* units = state.units.data();
  const Hex* known = hexes_.data();
  const std::size_t count = hexes_.size();
  for (std::size_t unit = 0; unit < count; ++unit) {
    if (units[unit].hex != known[unit]) [[unlikely]]
      move(unit, scenario.units[unit].side, units[unit].hex);
  }
  in_use_ = true;
  return cells();
}

}  // namespace vedette::caricat
