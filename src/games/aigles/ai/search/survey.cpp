#include "games/aigles/ai/search/survey.hpp"

#include <cmath>

#include "games/aigles/ai/side_plan.hpp"

namespace vedette::aigles {
namespace {

// Units whose centres are further apart than this cannot charge each other.
constexpr float kClose = 520;
// An officer this far short of contact (A12.2) is as good as there.
constexpr int kShortRide = 20;

float hypotenuse(float x, float y) { return std::sqrt(x * x + y * y); }

// One footprint in the frame of another.
struct RelativePosition {
  float ahead;  // of the centre
  float aside;  // the clear ground between them, across and along
  float beyond;
};

RelativePosition bearing(const UnitShape& from, const UnitShape& to) {
  const float x = to.x - from.x;
  const float y = to.y - from.y;
  const float along = std::abs(from.forward_x * to.forward_x + from.forward_y * to.forward_y);
  const float across = std::abs(from.forward_x * to.forward_y - from.forward_y * to.forward_x);
  const float ahead = x * from.forward_x + y * from.forward_y;
  const float right = y * from.forward_x - x * from.forward_y;
  return {ahead, std::max(std::abs(right) - from.half_width - along * to.half_width - across * to.half_depth, 0.0F),
          std::max(std::abs(ahead) - from.half_depth - across * to.half_width - along * to.half_depth, 0.0F)};
}

class Surveyor {
 public:
  Surveyor(const Scenario& scenario, const State& state) : scenario_(scenario), state_(state) {}

  Survey survey() {
    bodies_.reserve(state_.units.size());
    for (Index index = 0; index < state_.unit_count(); ++index) muster(index);
    surroundings_.resize(state_.units.size());
    for (auto one = bodies_.begin(); one != bodies_.end(); ++one) {
      for (auto other = one + 1; other != bodies_.end(); ++other) relate(*one, *other);
    }
    for (const UnitShape& body : bodies_) aim(body);
    return {std::move(bodies_), std::move(surroundings_)};
  }

 private:
  int charisma_with(const Unit& unit) const {
    const Length reach = unit.box.half_depth + paces(scenario_.tables.command.contact + kShortRide);
    int best = 0;
    for (std::size_t at = 0; at < state_.officers.size(); ++at) {
      const OfficerSpec& spec = scenario_.officers[at];
      if (spec.side == unit.side && state_.officers[at].present &&
          is_within(state_.officers[at].at - unit.box.centre, reach)) {
        best = std::max(best, spec.charisma);
      }
    }
    return best;
  }

  void muster(Index index) {
    const Unit& unit = state_.units[index];
    const Tables& tables = scenario_.tables;
    const Troops& troops = unit.troops;
    if (!unit.present()) return;
    const Cover cover = scenario_.terrain.cover_at(unit.box.centre);
    const int morale =
        sum_of(morale_modifiers(tables, {.troops = troops, .in_cover = cover != Cover::None})) + charisma_with(unit);
    const bool free = is_free(state_, index);
    const bool charges = free && !unit.halted && can_charge(troops);
    bodies_.push_back({.index = index,
                       .unit = &unit,
                       .x = real_paces(unit.box.centre.x),
                       .y = real_paces(unit.box.centre.y),
                       .forward_x = real(unit.box.forward.x) / kOne,
                       .forward_y = real(unit.box.forward.y) / kOne,
                       .half_width = real_paces(unit.box.half_width),
                       .half_depth = real_paces(unit.box.half_depth),
                       .power = unit.routing() ? 0 : std::min(power_of(tables, troops), 3.0F),
                       .morale = real(std::clamp(morale - tables.morale.steady + 2, -8, 5)) / 3,
                       .stride = std::max(real_paces(reach(tables, troops, MarkerKind::Advance)), 1.0F),
                       .charge_reach = charges ? real_paces(reach(tables, troops, MarkerKind::Charge)) : 0,
                       .range = free ? real_paces(long_range(tables, troops)) : 0,
                       .cover = static_cast<int>(cover)});
  }

  void relate(const UnitShape& one, const UnitShape& other) {
    const float apart = hypotenuse(one.x - other.x, one.y - other.y);
    if (one.unit->side == other.unit->side) {
      surroundings_[one.index].friends += other.power * nearness(apart);
      surroundings_[other.index].friends += one.power * nearness(apart);
      if (apart > kClose / 2) return;
      note_friend(one, other);
      note_friend(other, one);
      return;
    }
    const RelativePosition there = bearing(one, other);
    const RelativePosition back = bearing(other, one);
    const float gap = std::max(hypotenuse(there.aside, there.beyond), hypotenuse(back.aside, back.beyond));
    confront(one, other, there, gap, apart);
    confront(other, one, back, gap, apart);
    if (apart > kClose) return;
    weigh_charge(one, other, there, back, gap);
    weigh_charge(other, one, back, there, gap);
  }

  void note_friend(const UnitShape& body, const UnitShape& other) {
    const RelativePosition there = bearing(body, other);
    if (there.ahead < 0 && there.aside <= 0 && there.beyond < 90) surroundings_[body.index].friends_behind = 1;
  }

  void confront(const UnitShape& body, const UnitShape& enemy, const RelativePosition& there, float gap, float apart) {
    if (enemy.unit->routing()) return;
    Surroundings& surroundings = surroundings_[body.index];
    surroundings.enemies += enemy.power * nearness(gap);
    if (is_cavalry(enemy.unit->troops.arm)) surroundings.horse_near += enemy.power * nearness(gap * 0.7F);
    if (gap < surroundings.gap) {
      surroundings.gap = gap;
      surroundings.facing = there.ahead / std::max(apart, 1.0F);
    }
    const bool in_arc = has_four_fronts(body.unit->troops) || (there.ahead > 0 && there.aside <= there.beyond * 0.45F);
    if (is_artillery(body.unit->troops.arm) && there.ahead > 0 && there.aside <= 2 * there.beyond)
      surroundings_[enemy.index].guns_near += body.power * nearness(gap * 0.7F);
    if (in_arc && gap < std::min(body.range, surroundings.target_gap) && !enemy.unit->in_melee()) {
      surroundings.target = enemy.index;
      surroundings.target_gap = gap;
    }
  }

  void weigh_charge(const UnitShape& charger, const UnitShape& target, const RelativePosition& there,
                    const RelativePosition& back, float gap) {
    // A wheel is paid for out of the move.
    const float run = gap + (there.aside > there.beyond * 0.45F ? charger.half_width : 0);
    if (there.ahead <= 0 || run >= charger.charge_reach) return;
    const Troops& troops = target.unit->troops;
    const bool mounted = is_cavalry(charger.unit->troops.arm);
    const bool flank = back.ahead < target.half_depth && !has_four_fronts(troops);
    const float force = (0.5F + charger.power / 2) * std::clamp(1 + charger.morale / 2, 0.2F, 1.3F);
    Surroundings& theirs = surroundings_[target.index];
    (mounted ? theirs.horse_threat : theirs.foot_threat) += force;
    theirs.flank_threat += flank ? force : 0;
    theirs.sudden_threat += 2 * run < charger.charge_reach ? force : 0;
    if (mounted ? is_unbroken_square(troops) : is_cavalry(troops.arm)) return;
    const float weakness = 1.5F - target.morale / 2 - target.power / 2 - real(target.cover) / 3 +
                           (target.unit->changing() || target.unit->compulsion.kind != MarkerKind::None ? 0.5F : 0);
    Surroundings& ours = surroundings_[charger.index];
    ours.best_prey = std::max(ours.best_prey, weakness);
    ours.flank_prey = std::max(ours.flank_prey, flank ? weakness : 0);
  }

  void aim(const UnitShape& body) {
    const Index target = surroundings_[body.index].target;
    if (target == kNobody) return;
    const std::optional<LineOfFire> line = line_of_fire(scenario_, state_, body.index, target);
    if (!line) return;
    const float men = real(std::min(men_lost(aimed_fire(scenario_, state_, body.index, target, *line), 4), 150));
    surroundings_[body.index].fire_given = men;
    surroundings_[target].fire_taken += men;
  }

  const Scenario& scenario_;
  const State& state_;
  std::vector<UnitShape> bodies_;
  std::vector<Surroundings> surroundings_;
};

}  // namespace

Survey survey_of(const Scenario& scenario, const State& state) { return Surveyor(scenario, state).survey(); }

float gap_to(const UnitShape& body, Vec point) {
  const float x = real_paces(point.x) - body.x;
  const float y = real_paces(point.y) - body.y;
  return hypotenuse(std::max(std::abs(y * body.forward_x - x * body.forward_y) - body.half_width, 0.0F),
                    std::max(std::abs(x * body.forward_x + y * body.forward_y) - body.half_depth, 0.0F));
}

float power_of(const Tables& tables, const Troops& troops) {
  const float figures = real(troops.men) / real(tables.units.men_per_figure);
  if (is_artillery(troops.arm)) return figures / 10;
  return figures * real(std::max(tables.melee.factor[troops.arm] + 2, 1)) / 80;
}

}  // namespace vedette::aigles
