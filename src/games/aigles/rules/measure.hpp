// What a player could measure on the table: footprints, speeds, lines of fire. Nothing here changes the state.
#pragma once

#include <optional>

#include "games/aigles/rules/state.hpp"

namespace vedette::aigles {

// formation.cpp
// A1.3
Box footprint(const Tables& tables, const Troops& troops, Vec centre, Angle facing);
// The unit as a Form marker would find it: one that stops a forced march is unformed (A4).
Troops at_rest(const Unit& unit);
// Where it would stand in another formation, edging aside or back to find room; none if there is no room.
std::optional<Box> room_to_form(const Scenario& scenario, const State& state, Index unit, Formation formation);
// A2.2: the same for a Form marker, under which a unit that only recovers stays where it is.
std::optional<Box> room_to_change(const Scenario& scenario, const State& state, Index unit, Formation formation);
// Whether a unit could stand there, clear of enemies and water, and of friends unless it is among them already.
bool has_room(const Scenario& scenario, const State& state, Index unit, const Box& box);
// A14: guns cannot enter woods, but by a road.
inline bool is_barred_by_woods(const Terrain& terrain, const Troops& troops, Vec at) {
  return is_artillery(troops.arm) && terrain.is_in(GroundKind::Woods, at) && !terrain.is_on_road(at);
}

// steering.cpp
// A6.2: a period's move on open ground.
Length reach(const Tables& tables, const Troops& troops, MarkerKind kind);
// A5.3: the wheel that points a charger at its target.
Angle wheel_to_charge(const Unit& charger, const Box& target);
// A6.2: where it stands once it has made that wheel.
Box wheeled(const Unit& unit, Angle turn);
// A5.3: when a charge declared now would reach a target that stands still on open ground, and how long it ran straight.
struct Arrival {
  Time at = 0;
  Time straight = 0;
};
Arrival charge_arrival(const Tables& tables, const Unit& charger, const Box& target);

// fire.cpp
struct LineOfFire {
  Vec from;
  Vec to;
  Length range = 0;
};
// A10.1, A10.2: within arc and range, and clear of terrain and other units.
std::optional<LineOfFire> line_of_fire(const Scenario& scenario, const State& state, Index firer, Index target);
// A10.1: once movement is over, whether the target was in sight and in range between the halves too.
bool was_exposed(const Scenario& scenario, const State& state, Index firer, Index target);
// A10.2, A10.3: that fire, ready for its die.
Strike aimed_fire(const Scenario& scenario, const State& state, Index firer, Index target, const LineOfFire& line);
// A10.2: whether what it has done so far in the period leaves it a fire.
bool may_fire(const Tables& tables, const Unit& unit);
// A10.1: terrain and third units leave a line between the two.
bool can_see(const Scenario& scenario, const State& state, Index watcher, Index other);

// retreat.cpp
// Nobody if there is none on the table.
Index nearest_enemy(const State& state, Index unit);
// A12.3: the direction of the table's edge that is that army's rear.
Vec rear_of(const Scenario& scenario, Side side);

// command.cpp
// A13.1
bool may_command(const Scenario& scenario, Index officer, Index unit);
int orders_left(const Scenario& scenario, const State& state, Index officer);
// A12.2: that of the best officer in contact.
int charisma_with(const Scenario& scenario, const State& state, const Unit& unit);

// victory.cpp (A15)
struct ArmyScore {
  int objectives = 0;
  int units = 0;  // points for the enemy's
  int men = 0;
  int men_gone = 0;  // or running
  int breaks_at = 0;
};
ArmyScore army_score(const Scenario& scenario, const State& state, Side side);

}  // namespace vedette::aigles
