#include "games/caricat/rules/board.hpp"

namespace vedette::caricat {
namespace {

// Only a cache: no result depends on what it held before.
struct Spares {
  std::vector<std::unique_ptr<Board>> boards;
  std::size_t in_use = 0;
};
thread_local Spares spares;

}  // namespace

Board& Board::borrow(const Scenario& scenario, const State& state) {
  if (spares.in_use == spares.boards.size()) spares.boards.push_back(std::make_unique<Board>());
  Board& board = *spares.boards[spares.in_use];
  board.catch_up(scenario, state);
  ++spares.in_use;
  return board;
}

void Board::give_back() { --spares.in_use; }

void Board::move(UnitId unit, Side side, Hex to) {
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

void Board::catch_up(const Scenario& scenario, const State& state) {
  if (map_.owner_before(scenario.map) || scenario.map.owner_before(map_)) {
    map_ = scenario.map;
    directions_ = scenario.map->directions();
    cells_.assign(scenario.map->cells(), {});
    hexes_.assign(state.units.size(), kNoHex);
  }
  const UnitState* units = state.units.data();
  const Hex* known = hexes_.data();
  const std::size_t count = hexes_.size();
  for (std::size_t unit = 0; unit < count; ++unit) {
    if (units[unit].hex != known[unit]) [[unlikely]]
      move(unit, scenario.units[unit].side, units[unit].hex);
  }
}

}  // namespace vedette::caricat
