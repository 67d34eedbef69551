// A14: terrain. What the ground is at a point, and what it hides, is measured by geometry/terrain_map.hpp.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// Roads: a march column or a limbered battery on a road ignores the ground.
static bool goes_by_road(const Terrain& terrain, const Unit& unit) {
  const Formation formation = unit.troops.formation;
  return (formation == Formation::MarchColumn || formation == Formation::Limbered) &&
         terrain.is_on_road(unit.box.centre);
}

// Hills: guns go uphill at half speed, even on a road.
static bool hauls_guns_uphill(const Terrain& terrain, const Unit& unit, Vec shift) {
  return is_artillery(unit.troops.arm) && terrain.slope_at(unit.box.centre, direction_of(shift)) > 0;
}

// The table of ground gives the speed. A1.4: open order has its own over any ground.
Going going_for(const Scenario& scenario, const Unit& unit, Vec shift) {
  const Terrain& terrain = scenario.terrain;
  if (unit.troops.formation == Formation::OpenOrder || shift == Vec{}) return {};
  const bool by_road = goes_by_road(terrain, unit);
  if (by_road && !scenario.tables.corrections.hills_slow_guns_on_roads) return {};
  const Ground* ground = by_road ? nullptr : terrain.going(unit.box, shift);
  const int percent = ground != nullptr ? ground->speed_percent : 100;
  const int uphill = hauls_guns_uphill(terrain, unit, shift) ? scenario.tables.terrain.uphill_guns_percent : 100;
  return {percent * uphill / 100, ground};
}

// Rough ground disorganises. Hills: so does a slope, for cavalry that charges on it.
void disorganise_by_ground(Period& period, Index index, const Ground* ground, Vec shift) {
  const Unit& unit = period[index];
  if (unit.troops.cohesion != Cohesion::Formed) return;
  if (ground != nullptr && ground->disorganises)
    return upset(period, index, Cohesion::Disorganised, CohesionCause::Ground, "A14");
  const bool cavalry_charge = is_cavalry(unit.troops.arm) && is_charge(unit.marker.kind);
  if (cavalry_charge && period.terrain.slope_at(unit.box.centre - shift, unit.box.forward) != 0) {
    upset(period, index, Cohesion::Disorganised, CohesionCause::Slope, "A14");
  }
}

// A river is crossed only by a bridge, and not in line or square. A router has no formation to keep.
bool fits_on_bridges(Formation formation) { return formation != Formation::Line && formation != Formation::Square; }

bool may_use_bridges(const Unit& unit) { return unit.routing() || fits_on_bridges(unit.troops.formation); }

// Woods: guns cannot enter them, but by a road.
bool is_barred_by_woods(const Terrain& terrain, const Troops& troops, Vec at) {
  return is_artillery(troops.arm) && terrain.is_in(GroundKind::Woods, at) && !terrain.is_on_road(at);
}

// Guns that are in a wood already may find their way out.
bool would_enter_barred_woods(const Terrain& terrain, const Unit& unit, Vec to) {
  return is_barred_by_woods(terrain, unit.troops, to) && !is_barred_by_woods(terrain, unit.troops, unit.box.centre);
}

}  // namespace vedette::aigles
