// C13: recovery, and C15's lines of communication.
#include "games/caricat/rules/rules.hpp"

namespace vedette::caricat {
namespace {

// C15: by hex, whether a free route runs from it to the side's base.
std::vector<bool> trace_communications(const Position& at, Side side) {
  const auto is_open = [&](Hex hex) {
    return at.map.passable(hex) && !at.holds(hex, enemy_of(side)) &&
           (!at.in_enemy_zone(hex, side) || at.holds(hex, side));
  };
  std::vector<bool> connected(at.map.cells());
  std::vector<Hex> open{at.scenario.sides[side].base};
  while (!open.empty()) {
    const Hex hex = open.back();
    open.pop_back();
    if (connected[hex] || !is_open(hex)) continue;
    connected[hex] = true;
    for (const Hex next : at.map.around(hex)) open.push_back(next);
  }
  return connected;
}

}  // namespace

void recover(Play& play) {
  std::array<std::vector<bool>, 2> connected;
  const auto is_isolated = [&](UnitId unit) {
    if (!play.scenario.options.lines_of_communication) return false;
    std::vector<bool>& lines = connected[play.side_of(unit)];
    if (lines.empty()) lines = trace_communications(play, play.side_of(unit));
    return !lines[play.hex_of(unit)];
  };
  for (std::size_t index = 0; index < play.state.units.size(); ++index) {
    const auto unit = static_cast<UnitId>(index);
    if (!play.state.units[unit].on_map() || play.hits(unit) == 0) continue;
    if (is_isolated(unit)) {
      play.report(event::Isolated{unit});
      continue;
    }
    const int morale = play.profile(unit).morale;
    const Test test =
        play.next_to_enemy(unit) ? play.test(2, 6, "recovery", play.by_unit(unit), morale) : Test{.needed = morale};
    if (test.success) --play.state.units[unit].hits;
    play.report(event::Recovery{unit, test, play.hits(unit)});
  }
}

}  // namespace vedette::caricat
