// The facts that each advised marker answers.
#include "games/aigles/advice/advice.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

using ai::Because;

// Two destinations so near are the same idea, and one so near an objective's ground is meant for it.
constexpr Length kSamePlace = paces(100);
// Nearer than this, an enemy matters to a marching column and to a unit that is hurt.
constexpr Length kOutOfTouch = paces(600);

// Each unit's marker or reaction, once these actions are played.
std::vector<Marker> markers_after(const State& state, std::span<const Action> actions) {
  std::vector<Marker> markers;
  markers.reserve(state.units.size());
  for (const Unit& unit : state.units) markers.push_back(state.phase == Phase::Reaction ? unit.reaction : unit.marker);
  const auto note = [&](const Command& command) {
    if (command.verb == Verb::Mark || command.verb == Verb::Clear) markers[command.who] = command.marker;
  };
  for (const Action& action : actions) {
    note(action.first);
    std::ranges::for_each(action.rest, note);
  }
  for (Marker& marker : markers) {
    if (marker.kind == MarkerKind::None)
      marker.kind = state.phase == Phase::Reaction ? MarkerKind::Continue : MarkerKind::Hold;
  }
  return markers;
}

bool are_alike(const Marker& one, const Marker& other) {
  return one.kind == other.kind && one.formation == other.formation &&
         (!is_charge(one.kind) || one.target == other.target) && is_within(one.to - other.to, kSamePlace);
}

bool goes_away(const Marker& marker) {
  return has_destination(marker.kind) || is_charge(marker.kind) || marker.kind == MarkerKind::Leave ||
         marker.kind == MarkerKind::Evade;
}

// A15: those that count for an objective.
bool is_fighting(const Unit& unit) { return unit.present() && !unit.routing() && !unit.draws_off; }

class MarkerReasons {
 public:
  MarkerReasons(const ai::Advised<Game>& advised, Index index, ai::Reasons& reasons)
      : advised_(advised),
        scenario_(in_force(advised.scenario, advised.state)),
        state_(advised.state),
        index_(index),
        unit_(state_.units[index]),
        reasons_(reasons) {}

  // `played` is null in a hint.
  void explain(const Marker& marker, const Marker* played) {
    for (int objective = 0; objective < std::ssize(scenario_.objectives); ++objective) {
      if (ai::is_worth_holding(scenario_.terms.objectives[objective])) weigh_objective(objective, marker, played);
    }
    if (is_charge(marker.kind)) explain_charge(marker.target);
    if (marker.kind == MarkerKind::Form) explain_change(marker.formation);
    if (marker.kind == MarkerKind::Hold) explain_holding(marker.target);
    if (marker.kind == MarkerKind::Rest && unit_.troops.fatigue > 0) add(Because::Tired);
    if (marker.kind == MarkerKind::ForcedMarch) note_clear_road();
    if (gives_ground(marker) && is_hurt()) add(Because::TooHurt);
    if (state_.phase == Phase::Reaction) {
      if (const Index charger = charger_of(state_, index_); charger != kNobody) add(Because::Charged, charger);
    }
    note_task(marker);
  }

 private:
  void add(Because code, Index enemy = kNobody, int objective = battle::kNone, std::optional<int> number = {}) {
    reasons_.push_back({code, index_, enemy == kNobody ? battle::kNone : enemy, objective, number});
  }
  void add_with_range(Because code, Index enemy) { add(code, enemy, battle::kNone, in_paces(gap_to(enemy))); }
  Length gap_to(Index other) const { return distance(unit_.box, state_.units[other].box); }

  // The nearest of the enemy's fighting units that is `wanted`, or nobody.
  template <class Wanted>
  Index nearest(Wanted wanted) const {
    Index found = kNobody;
    for (Index other = 0; other < state_.unit_count(); ++other) {
      if (state_.units[other].side == unit_.side || !is_fighting(state_.units[other])) continue;
      if ((found == kNobody || gap_to(other) < gap_to(found)) && wanted(other)) found = other;
    }
    return found;
  }
  Index enemy_within(Length limit) const {
    return nearest([&](Index other) { return gap_to(other) <= limit; });
  }

  // In two periods' march over open ground, with no water between.
  bool could_reach(const Unit& unit, const Objective& objective) const {
    const Length march = 2 * reach(scenario_.tables, unit.troops, MarkerKind::Advance);
    return !is_artillery(unit.troops.arm) && !unit.in_melee() &&
           lie_within(unit.box, objective.at, objective.radius + march) &&
           !is_cut_off(scenario_.terrain, unit.box.centre, objective.at);
  }

  int count_at(const Objective& objective, Side side) const {
    return static_cast<int>(std::ranges::count_if(state_.units, [&](const Unit& unit) {
      return unit.side == side && is_fighting(unit) && lie_within(unit.box, objective.at, objective.radius);
    }));
  }

  // It will be on that ground, or is marching straight for it.
  bool makes_for(const Marker& marker, const Objective& objective) const {
    if (!has_destination(marker.kind)) return false;
    const Length before = between(unit_.box.centre, objective.at);
    const Length after = between(marker.to, objective.at);
    const Length marched = between(unit_.box.centre, marker.to);
    return after <= objective.radius || (marched >= kSamePlace && 10 * (before - after) >= 9 * marched);
  }

  void weigh_objective(int number, const Marker& marker, const Marker* played) {
    const Objective& objective = scenario_.objectives[number];
    const bool heads_there = makes_for(marker, objective) && (played == nullptr || !makes_for(*played, objective));
    const int enemies = count_at(objective, enemy_of(unit_.side));
    if (state_.holders[number] != unit_.side) {
      if (heads_there && enemies == 0 && could_reach(unit_, objective)) add(Because::OpenToUs, kNobody, number);
      const bool strikes_there =
          is_charge(marker.kind) && lie_within(state_.units[marker.target].box, objective.at, objective.radius);
      if (strikes_there) add(Because::EnemyHolds, marker.target, number);
      return;
    }
    const Index raider = nearest([&](Index other) { return could_reach(state_.units[other], objective); });
    if (raider == kNobody) return;
    const int friends = count_at(objective, unit_.side);
    if (friends == 0 && heads_there) add(Because::OpenToEnemy, raider, number);
    const bool stays = !goes_away(marker) && (played == nullptr || goes_away(*played));
    if (friends == 1 && stays && is_fighting(unit_) && lie_within(unit_.box, objective.at, objective.radius)) {
      add(Because::Guards, raider, number);
    }
  }

  void explain_charge(Index enemy) {
    const Unit& target = state_.units[enemy];
    if (!has_four_fronts(target.troops) && face_towards(target.box, unit_.box) != Face::Front)
      add(Because::Flank, enemy);
    if (target.routing() || target.changing() || target.troops.cohesion >= Cohesion::Unformed ||
        target.troops.formation == Formation::MarchColumn || target.troops.formation == Formation::Limbered) {
      add(Because::WeakEnemy, enemy);
    }
  }

  void note_cavalry() {
    const Index horse = nearest([&](Index other) {
      const Troops& troops = state_.units[other].troops;
      return is_cavalry(troops.arm) && gap_to(other) <= 2 * reach(scenario_.tables, troops, MarkerKind::Charge);
    });
    if (horse != kNobody) add_with_range(Because::Cavalry, horse);
  }

  void note_clear_road() {
    if (enemy_within(kOutOfTouch) == kNobody) add(Because::ClearRoad, kNobody, battle::kNone, in_paces(kOutOfTouch));
  }

  void explain_change(Formation formation) {
    if (formation == Formation::Square) note_cavalry();
    if (formation == Formation::MarchColumn) note_clear_road();
    if (formation == unit_.troops.formation) return add(Because::Disorder);
    if (formation == Formation::Unlimbered) {
      Troops battery = unit_.troops;
      battery.formation = formation;
      const Index enemy = nearest([&, range = longest_range(scenario_.tables, battery)](Index other) {
        return gap_to(other) <= range && can_see(scenario_, state_, index_, other);
      });
      if (enemy != kNobody) add_with_range(Because::InRange, enemy);
    } else if (unit_.troops.formation == Formation::MarchColumn) {
      if (const Index enemy = enemy_within(2 * kOutOfTouch); enemy != kNobody) add_with_range(Because::InColumn, enemy);
    }
  }

  void explain_holding(Index named) {
    if (unit_.troops.formation == Formation::Square) note_cavalry();
    if (fire_bands(scenario_.tables, unit_.troops).empty()) return;
    const Index target = nearest([&](Index other) {
      return (named == kNobody || other == named) && line_of_fire(scenario_, state_, index_, other);
    });
    if (target != kNobody) add_with_range(Because::InRange, target);
  }

  bool is_hurt() const {
    return unit_.troops.cohesion == Cohesion::Disordered || 4 * unit_.troops.men <= 3 * unit_.troops.full_men;
  }

  bool gives_ground(const Marker& marker) const {
    if (marker.kind == MarkerKind::Leave || marker.kind == MarkerKind::Evade) return true;
    const Index enemy = enemy_within(kOutOfTouch);
    if (enemy == kNobody || !has_destination(marker.kind)) return false;
    const Box& threat = state_.units[enemy].box;
    return distance(threat, marker.to) > distance(threat, unit_.box.centre);
  }

  // A task is no reason for a march that goes against it.
  void note_task(const Marker& marker) {
    const std::optional<battle::Task> task = advised_.task_of(scenario_.units[index_].command);
    if (!task) return;
    if (task->objective != battle::kNone && task->kind == battle::TaskKind::Take) {
      if (marker.kind == MarkerKind::FallBack || marker.kind == MarkerKind::Evade) return;
      const bool is_exit = battle::is_exit_for(scenario_.terms.objectives[task->objective], unit_.side);
      const Objective& objective = scenario_.objectives[task->objective];
      if (is_exit && makes_for(marker, objective) && could_reach(unit_, objective)) {
        add(Because::Exit, kNobody, task->objective);
      }
    }
    reasons_.push_back({.code = Because::Task, .piece = index_, .objective = task->objective, .task = task});
  }

  const ai::Advised<Game>& advised_;
  const Scenario& scenario_;
  const State& state_;
  Index index_;
  const Unit& unit_;
  ai::Reasons& reasons_;
};

}  // namespace

ai::Reasons Advice::find_reasons(const ai::Advised<Game>& advised) {
  ai::Reasons reasons;
  const State& state = advised.state;
  if (state.phase == Phase::Deploy) return reasons;
  const std::vector<Marker> markers = markers_after(state, advised.actions);
  const std::vector<Marker> played = markers_after(state, advised.played);
  const bool is_review = !advised.played.empty();
  for (Index unit = 0; unit < state.unit_count(); ++unit) {
    if (state.units[unit].side != advised.side || !is_free(state, unit)) continue;
    if (is_review && are_alike(markers[unit], played[unit])) continue;
    MarkerReasons(advised, unit, reasons).explain(markers[unit], is_review ? &played[unit] : nullptr);
  }
  return reasons;
}

}  // namespace vedette::aigles
