// A1: the table and the units.
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

// A1.2: a figure stays until its last man is gone.
int figures_of(const Tables& tables, int men) { return divided_up(men, tables.units.men_per_figure); }

// A1.3: the table of formations.
bool can_form(Arm arm, bool light, Formation formation) {
  if (is_artillery(arm)) return formation >= Formation::Limbered;
  if (is_cavalry(arm)) return formation <= Formation::MarchColumn;
  return formation <= Formation::Square || (light && formation == Formation::OpenOrder);
}

int front_rank(const Tables& tables, const Troops& troops) {
  const int figures = figures_of(tables, troops.men);
  switch (troops.formation) {
    case Formation::Column:
      return std::min(figures, is_cavalry(troops.arm) ? tables.units.cavalry_column : tables.units.infantry_column);
    case Formation::MarchColumn: return std::min(figures, tables.units.march_column);
    case Formation::Square: return divided_up(figures, 4);
    case Formation::Limbered: return std::min(figures, 1);
    case Formation::Unlimbered: return divided_up(figures, tables.units.crew);
    case Formation::Line:
    case Formation::OpenOrder: break;
  }
  return figures;
}

// A1.3: every face of a square is a front. A8: not if it was caught forming.
bool has_four_fronts(const Troops& troops) { return troops.formation == Formation::Square && !troops.caught; }

// A1.3: the width and depth of a foot figure, a rider or a gun model.
static Vec model_size(const Tables::Units& sizes, Arm arm) {
  if (is_cavalry(arm)) return at_paces(sizes.rider_width, sizes.rider_depth);
  if (is_artillery(arm)) return at_paces(sizes.gun_width, sizes.gun_depth);
  return at_paces(sizes.infantry_width, sizes.infantry_depth);
}

// A1.3: a unit covers a rectangle. A1.4: in open order it is twice as wide as in line.
Box footprint(const Tables& tables, const Troops& troops, Vec centre, Angle facing) {
  const Vec model = model_size(tables.units, troops.arm);
  const int figures = std::max(figures_of(tables, troops.men), 1);
  const int models = is_artillery(troops.arm) ? divided_up(figures, tables.units.crew) : figures;
  const int files = std::max(front_rank(tables, troops), 1);
  const Length width =
      files * model.x * (troops.formation == Formation::OpenOrder ? tables.units.open_order_spread : 1);
  const Length depth = troops.formation == Formation::Square ? width : divided_up(models, files) * model.y;
  return {centre, direction_of(facing), width / 2, depth / 2};
}

// A1.3: the rectangle shrinks with losses at the end of a period, unless the unit is in melee.
void shrink_footprints(Period& period) {
  for (Index index = 0; index < period.count(); ++index) {
    Unit& unit = period[index];
    if (!unit.present() || unit.in_melee()) continue;
    unit.troops.caught = false;  // A8: only until it is out of melee
    if (footprint(period.tables, unit.troops, unit.box.centre, unit.facing) == unit.box) continue;
    unit.box = room_to_form(period.scenario, period.state, index, unit.troops.formation).value_or(unit.box);
  }
}

// A1.4: when charged, open order must evade between the halves.
bool must_evade(const Unit& unit) {
  return unit.present() && unit.troops.formation == Formation::OpenOrder && !unit.in_melee() && !unit.compelled() &&
         !is_compelled(unit.marker.kind);
}

}  // namespace vedette::aigles
